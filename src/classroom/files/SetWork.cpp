#include "SetWork.h"

#include "Catalogue.h"
#include "Numbers.h"
#include "Read.h"
#include "SaveField.h"
#include "SharedFile.h"
#include "TaskFile.h"
#include "WriteFile.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUuid>

namespace glassbox::classroom {

namespace {

constexpr auto setFormat = "glassbox-set";

Result<SetTask> setTaskIn(const QJsonObject &fields)
{
    if (fields["file"].isString()) {
        return SetTask::ofFile(fields["file"].toString());
    }
    const QString id = fields["id"].toString();
    std::optional<task::Task> builtIn = task::builtInTask(id);
    if (!builtIn) {
        return refuse(SetWork::tr("This Glassbox has no task “%1”.").arg(excerpt(id)));
    }
    return SetTask{*std::move(builtIn)};
}

} // namespace

Result<SetTask> SetTask::ofFile(const QString &text)
{
    return task::TaskFile::read(text.toUtf8()).map([&](const task::Task &task) {
        return SetTask{task, text};
    });
}

Result<SetTask> SetTask::load(const QString &path)
{
    return SharedFile::bytesOf(path).and_then([&](const QByteArray &bytes) {
        return task::TaskFile::read(bytes)
            .map([&](const task::Task &task) {
                return SetTask{task, program::decodeProgram(bytes).value()};
            })
            .map_error([&](const QString &cause) -> QString { return path + ": " + cause; });
    });
}

QString SetWork::freshId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

SetWork SetWork::ofOne(const SetTask &only)
{
    return {"task-" + only.task.id, only.task.title.left(longestTitle), false, {only}};
}

Result<SetWork> SetWork::load(const QString &path)
{
    return path.endsWith(task::TaskFile::suffix, Qt::CaseInsensitive)
               ? SetTask::load(path).map(ofOne)
               : SharedFile::load<SetWork>(path);
}

Result<SetWork> SetWork::read(const QByteArray &bytes)
{
    return SharedFile::fieldsIn(bytes, setFormat, version).and_then(decode);
}

QByteArray SetWork::bytes() const
{
    return SharedFile::encode(setFormat, version, encode());
}

Result<void> SetWork::write(const QString &path) const
{
    if (title.trimmed().isEmpty() || title.size() > longestTitle) {
        return refuse(
            tr("A set needs a title, of at most %1 characters.").arg(formatDigits(longestTitle)));
    }
    if (tasks.isEmpty() || tasks.size() > mostTasks) {
        return refuse(
            tr("A set needs at least one task, and at most %1.").arg(formatDigits(mostTasks)));
    }
    const QByteArray made = bytes();
    return read(made).and_then([&](const SetWork &) { return writeFile(path, made); });
}

Result<SetWork> SetWork::decode(const QJsonObject &fields)
{
    static const QRegularExpression idShape(
        QRegularExpression::anchoredPattern(R"([\p{L}\p{M}\p{N}_-]{1,80})"));
    const SaveField in(fields);
    SetWork set{in["id"].text(), in["title"].text(longestTitle), in["test"].truth()};
    in["id"].require(idShape.match(set.id).hasMatch());
    const qsizetype count = in["tasks"].items().size();
    in["tasks"].require(count >= 1 && count <= mostTasks);
    if (const std::optional<QString> &field = in.firstUnsound()) {
        return refuse(SharedFile::damaged(*field));
    }

    QSet<QString> ids;
    for (const QJsonValue each : fields["tasks"].toArray()) {
        const Result<SetTask> next = setTaskIn(each.toObject());
        if (!next) {
            return refuse(tr("Task %1: %2").arg(formatDigits(set.tasks.size() + 1), next.error()));
        }
        if (ids.contains(next->task.id)) {
            return refuse(tr("Two of the tasks have the id “%1”.").arg(next->task.id));
        }
        ids << next->task.id;
        set.tasks << *next;
    }
    return set;
}

QJsonObject SetWork::encode() const
{
    QJsonArray list;
    for (const SetTask &each : tasks) {
        list << (each.file.isEmpty() ? QJsonObject{{"id", each.task.id}}
                                     : QJsonObject{{"file", each.file}});
    }
    return {{"id", id}, {"title", title}, {"test", isTest}, {"tasks", list}};
}

} // namespace glassbox::classroom
