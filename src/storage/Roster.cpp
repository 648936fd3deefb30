#include "Roster.h"

#include "FolderLock.h"
#include "Numbers.h"
#include "SaveFiles.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

#include <algorithm>
#include <array>

namespace glassbox {

namespace {

constexpr auto othersFolder = "pupils";

Pupil pupilIn(SaveFiles &files, bool mayMend)
{
    const auto isSound = [](const QJsonObject &found) { return Pupil::decode(found).has_value(); };
    const auto fields = files.load(Pupil::fileName, Pupil::version, isSound, mayMend).fields;
    return Pupil::decode(fields.value_or(QJsonObject())).value_or(Pupil());
}

Roster::Entry entryIn(const QString &folder, bool isFirst)
{
    SaveFiles files(folder);
    return {folder, pupilIn(files, false), isFirst};
}

QStringList savesIn(const QString &folder)
{
    return QDir(folder).entryList({"*.json"}, QDir::Files);
}

/// A copy of the folder gets another, as it is made at another time.
QString idOfFolder(const QString &folder)
{
    const QFileInfo info(folder);
    const QStringList marks{QSysInfo::machineHostName(), info.canonicalFilePath(),
                            info.birthTime().toUTC().toString(Qt::ISODateWithMs)};
    return QUuid::createUuidV5({}, marks.join(u'\n')).toString(QUuid::Id128);
}

QString labelsOf(const QList<Roster::Entry> &entries)
{
    QStringList labels;
    for (const Roster::Entry &entry : entries) {
        labels << entry.label();
    }
    return labels.join(", ");
}

} // namespace

QString Roster::Entry::label() const
{
    const QString name = !pupil.name.isEmpty() ? pupil.name
                         : isFirst             ? tr("First pupil")
                                               : tr("No name");
    return number == 0 ? name : QStringLiteral("%1 (%2)").arg(name, formatDigits(number));
}

Roster::Roster(const QString &root)
    : m_root(QDir(root).absolutePath())
{
    read();
}

void Roster::read()
{
    m_entries = {entryIn(m_root, true)};
    const QDir others(QDir(m_root).filePath(othersFolder));
    for (const QString &name : others.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        // Any save will do: work whose pupil's name is lost must still be found.
        if (!savesIn(others.filePath(name)).isEmpty()) {
            m_entries << entryIn(others.filePath(name), false);
        }
    }
    std::ranges::stable_sort(m_entries, {}, [](const Entry &entry) { return entry.pupil.namedAt; });
    numberNamesakes();
}

// Those who are removed keep their numbers, so that nobody else's changes.
void Roster::numberNamesakes()
{
    QHash<QString, QList<Entry *>> byName;
    for (Entry &entry : m_entries) {
        byName[Pupil::keyOf(entry.label())] << &entry;
    }
    for (const QList<Entry *> &namesakes : std::as_const(byName)) {
        int number = 0;
        for (Entry *entry : namesakes) {
            do {
                entry->number = ++number;
            } while (byName.contains(Pupil::keyOf(entry->label())));
        }
        if (std::ranges::all_of(namesakes.mid(1), [](Entry *e) { return e->pupil.removed; })) {
            namesakes.first()->number = 0;
        }
    }
}

QList<Roster::Entry> Roster::present() const
{
    QList<Entry> entries = m_entries;
    entries.removeIf([](const Entry &entry) { return entry.pupil.removed; });
    return entries;
}

std::optional<Roster::Entry> Roster::at(const QString &folder) const
{
    const auto found = std::ranges::find(m_entries, folder, &Entry::folder);
    return found == m_entries.end() ? std::nullopt : std::optional(*found);
}

QList<Roster::Entry> Roster::called(const QString &name) const
{
    const QString key = Pupil::keyOf(name);
    const auto among = [&](QList<Entry> entries) {
        entries.removeIf([&](const Entry &entry) {
            return key.isEmpty()
                   || (key != Pupil::keyOf(entry.pupil.name) && key != Pupil::keyOf(entry.label()));
        });
        return entries;
    };
    const QList<Entry> found = among(present());
    return found.isEmpty() ? among(m_entries) : found;
}

Result<Roster::Entry> Roster::find(const QString &name) const
{
    const Result<Pupil> typed = Pupil().named(name);
    const QList<Entry> everyone = present();
    const bool nobodyIsNamed = everyone.size() == 1 && everyone.first().pupil.name.isEmpty();
    QList<Entry> found = called(name);
    if (found.isEmpty() && !typed) {
        return refuse(typed.error());
    }
    if (found.isEmpty() && nobodyIsNamed) {
        found = everyone;
    }
    if (found.isEmpty()) {
        return refuse(tr("There is no pupil “%1” here. The pupils are: %2")
                          .arg(excerpt(name), labelsOf(everyone)));
    }
    if (found.size() > 1) {
        return refuse(
            tr("Several pupils have that name. Give one of these: %1").arg(labelsOf(found)));
    }
    Entry entry = found.first();
    if (entry.pupil.removed) {
        return refuse(tr("This pupil was removed, and can be brought back in the window: %1")
                          .arg(entry.label()));
    }
    if (entry.pupil.name.isEmpty()) {
        entry.pupil.name = typed.value_or(entry.pupil).name;
        entry.pupil.id = idOfFolder(entry.folder);
    }
    return entry;
}

bool Roster::isFirstVacant() const
{
    return std::ranges::all_of(savesIn(m_root),
                               [](const QString &file) { return file.startsWith(u"settings."); });
}

int Roster::rarestPicture() const
{
    std::array<int, Pupil::pictureCount> uses{};
    for (const Entry &entry : present()) {
        uses.at(entry.pupil.picture) += entry.isFirst && isFirstVacant() ? 0 : 1;
    }
    return int(std::ranges::min_element(uses) - uses.begin());
}

Result<Roster::Entry> Roster::add(const QString &name, int picture)
{
    Result<Pupil> pupil = Pupil{.id = {}, .picture = picture}.named(name);
    if (!pupil) {
        return refuse(pupil.error());
    }
    read();
    // An old computer's clock may be years behind.
    pupil->namedAt = std::max(pupil->namedAt, m_entries.last().pupil.namedAt + 1);
    if (isFirstVacant() && change(*at(m_root), *pupil)) {
        return *at(m_root);
    }
    // Not `mkpath`: a folder that has gone would be made on this computer, where the stick was.
    const QString others = QDir(m_root).filePath(othersFolder);
    const QString folder = QDir(others).filePath(pupil->id);
    QDir().mkdir(others);
    QDir().mkdir(folder);
    if (!change({folder, {}}, *pupil)) {
        QDir().rmdir(folder);
        return refuse(
            tr("No pupil can be added, because this folder is missing, read-only or full: %1")
                .arg(QDir::toNativeSeparators(m_root)));
    }
    return at(folder).value_or(Entry{folder, *pupil});
}

Result<void> Roster::change(const Entry &entry, const Pupil &changed)
{
    FolderLock lock(entry.folder);
    if (!lock.take()) {
        return refuse(tr("This pupil is playing in another window. Close that one first."));
    }
    SaveFiles files(entry.folder);
    // Another stick may have taken this one's place.
    if (pupilIn(files, true) != entry.pupil || !files.mayWrite(Pupil::fileName)
        || !files.write(Pupil::fileName, encodeSave(Pupil::version, changed.encode()))) {
        return refuse(
            tr("Nothing was changed, because this folder is missing, read-only or full: %1")
                .arg(QDir::toNativeSeparators(entry.folder)));
    }
    read();
    return {};
}

} // namespace glassbox
