#include "Shelf.h"

#include "SaveField.h"
#include "SaveFiles.h"
#include "SaveFolder.h"

#include <QJsonArray>

namespace glassbox::classroom {

Shelf::Shelf(SaveFolder &saves, QObject *parent)
    : QObject(parent)
    , m_saves(saves)
    , m_contents(saves.load<Contents>().value_or(Contents()))
{
}

QStringList Shelf::taskTitles() const
{
    QStringList titles;
    for (const SetTask &each : tasks()) {
        const QString title = each.task.shown(each.task.title).simplified();
        titles << (titles.contains(title) ? tr("%1 (older)").arg(title) : title);
    }
    return titles;
}

Shelf::Contents Shelf::peek(const QString &folder)
{
    const auto isSound = [](const QJsonObject &fields) {
        return Contents::decode(fields).has_value();
    };
    const std::optional<QJsonObject> fields =
        SaveFiles(folder).load(Contents::fileName, Contents::version, isSound, false).fields;
    return fields ? Contents::decode(*fields).value() : Contents();
}

void Shelf::put(SetTask task)
{
    m_contents.tasks.removeIf([&](const SetTask &each) { return each.task.id == task.task.id; });
    m_contents.tasks.prepend(std::move(task));
    save();
}

void Shelf::put(SetWork set)
{
    m_contents.sets.removeIf([&](const SetWork &each) { return each.id == set.id; });
    m_contents.sets.prepend(std::move(set));
    save();
}

void Shelf::removeTask(const QString &id)
{
    m_contents.tasks.removeIf([id](const SetTask &each) { return each.task.id == id; });
    save();
}

void Shelf::removeSet(const QString &id)
{
    m_contents.sets.removeIf([id](const SetWork &each) { return each.id == id; });
    save();
}

void Shelf::save()
{
    m_saves.save(m_contents);
    Q_EMIT changed();
}

QJsonObject Shelf::Contents::encode() const
{
    QJsonArray taskFiles;
    for (const SetTask &each : tasks) {
        taskFiles << each.file;
    }
    QJsonArray setList;
    for (const SetWork &each : sets) {
        setList << each.encode();
    }
    return {{"tasks", taskFiles}, {"sets", setList}};
}

std::optional<Shelf::Contents> Shelf::Contents::decode(const QJsonObject &fields)
{
    const SaveField in(fields);
    Contents contents;
    for (const SaveField &file : in["tasks"].items()) {
        if (const Result<SetTask> task = SetTask::ofFile(file.text());
            in.require(task.has_value())) {
            contents.tasks << *task;
        }
    }
    in.require(fields["sets"].isArray());
    for (const QJsonValue each : fields["sets"].toArray()) {
        if (const Result<SetWork> set = SetWork::decode(each.toObject());
            in.require(set.has_value())) {
            contents.sets << *set;
        }
    }
    return in.ifSound(contents);
}

} // namespace glassbox::classroom
