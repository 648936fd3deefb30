#include "Pupils.h"

#include "EngineSingleton.h"
#include "SaveFolder.h"
#include "Shell.h"
#include "UnsavedWork.h"

#include <QCollator>
#include <QDir>

#include <algorithm>

namespace glassbox {

namespace {

PupilSummary summaryOf(const Roster::Entry &entry)
{
    return {entry.folder, entry.pupil.name, entry.label(), entry.pupil.picture};
}

QString noLongerHere()
{
    return Pupils::tr("That pupil is no longer here. If you use a USB stick, put it in.");
}

} // namespace

QString Pupils::soleFolder(const Roster &roster, const QString &wantedName)
{
    const QList<Roster::Entry> present = roster.present();
    return wantedName.isEmpty() && present.size() == 1 ? present.first().folder : QString();
}

Pupils::Pupils(Roster roster, SaveFolder &saves, UnsavedWork &unsavedWork, Shell &shell)
    : m_roster(std::move(roster))
    , m_saves(saves)
    , m_unsavedWork(unsavedWork)
    , m_shell(shell)
{
    // Now, while the stick is still the one that was opened.
    saves.pupil();
    connect(&saves, &SaveFolder::opened, this, [this] {
        m_saves.pupil();
        notify();
    });
    connect(&saves, &SaveFolder::pupilChanged, this, &Pupils::notify);
    connect(&shell, &Shell::languageChanged, this, [this] {
        succeeds({});
        notify();
    });
}

Pupils *Pupils::create(QQmlEngine *engine, QJSEngine * /*scripts*/)
{
    return providedSingleton<Pupils>(*engine);
}

void Pupils::startAs(const QString &name)
{
    if (name.isEmpty()) {
        return;
    }
    if (m_roster.called(name).isEmpty()) {
        QDir().mkpath(m_roster.root());
        add(name, rarestPicture());
    }
    const QList<Roster::Entry> called = m_roster.called(name);
    if (called.size() == 1 && !called.first().pupil.removed) {
        m_saves.open(called.first().folder);
    } else if (!called.isEmpty()) {
        m_wantedName = name;
    }
}

// For the one who is playing, the disk may be behind or gone.
Result<Roster::Entry> Pupils::entryAt(const QString &folder) const
{
    std::optional<Roster::Entry> entry = m_roster.at(folder);
    if (!folder.isEmpty() && folder == m_saves.path()
        && (!entry || entry->pupil != m_saves.pupil())) {
        entry = {folder, m_saves.pupil(), folder == m_roster.root()};
    }
    if (!entry) {
        return refuse(noLongerHere());
    }
    return *entry;
}

PupilSummary Pupils::playing() const
{
    return entryAt(m_saves.path()).map(summaryOf).value_or(PupilSummary());
}

QString Pupils::unnamed() const
{
    const Roster::Entry first = entryAt(m_roster.root()).value();
    const bool isUnnamed = first.pupil.name.isEmpty() && !first.pupil.removed;
    return isUnnamed && !m_roster.isFirstVacant() ? first.label() : QString();
}

QList<PupilSummary> Pupils::matching(const QString &part, bool removed) const
{
    QList<PupilSummary> found;
    for (const Roster::Entry &entry : m_roster.entries()) {
        const PupilSummary pupil = entry.folder == m_saves.path() ? playing() : summaryOf(entry);
        if (entry.pupil.removed == removed
            && Pupil::keyOf(pupil.label).contains(Pupil::keyOf(part))) {
            found << pupil;
        }
    }
    QCollator alphabet;
    alphabet.setNumericMode(true);
    std::ranges::stable_sort(found, [&](const PupilSummary &a, const PupilSummary &b) {
        return a.name.isEmpty() != b.name.isEmpty() ? a.name.isEmpty()
                                                    : alphabet.compare(a.name, b.name) < 0;
    });
    return found;
}

bool Pupils::isTaken(const QString &name, const QString &exceptFolder) const
{
    return std::ranges::any_of(m_roster.called(name), [&](const Roster::Entry &entry) {
        return entry.folder != exceptFolder;
    });
}

void Pupils::refresh()
{
    m_saves.flush();
    m_roster.read();
    notify();
}

QString Pupils::add(const QString &name, int picture)
{
    refresh();
    if (m_saves.path() == m_roster.root() && !m_saves.trouble() && m_roster.isFirstVacant()) {
        return rename(m_saves.path(), name, picture) ? m_saves.path() : QString();
    }
    QString folder;
    succeeds(m_roster.add(name, picture).map([&](const Roster::Entry &added) {
        folder = added.folder;
    }));
    notify();
    return folder;
}

bool Pupils::rename(const QString &folder, const QString &name, int picture)
{
    const Result<void> outcome = entryAt(folder).and_then([&](const Roster::Entry &entry) {
        return entry.pupil.named(name).and_then([&](Pupil pupil) -> Result<void> {
            pupil.picture = picture;
            if (folder != m_saves.path()) {
                return m_roster.change(entry, pupil);
            }
            m_saves.setPupil(pupil);
            return {};
        });
    });
    refresh();
    return succeeds(outcome);
}

bool Pupils::bringBack(const QString &folder)
{
    return setRemoved(folder, false);
}

void Pupils::choose(const QString &folder)
{
    QMetaObject::invokeMethod(
        this, [this, folder] { chooseNow(folder); }, Qt::QueuedConnection);
}

void Pupils::remove(const QString &folder)
{
    QMetaObject::invokeMethod(
        this, [this, folder] { removeNow(folder); }, Qt::QueuedConnection);
}

void Pupils::chooseNow(const QString &folder)
{
    if (folder == m_saves.path()) {
        m_shell.setSheet(Shell::Sheet::None);
        return;
    }
    const std::optional<Roster::Entry> shown = m_roster.at(folder);
    if (!m_unsavedWork.mayChangePupil()) {
        return;
    }
    // The stick may have been pulled, or swapped, since the tile was drawn.
    refresh();
    const std::optional<Roster::Entry> found = m_roster.at(folder);
    if (!shown || !found || found->pupil.id != shown->pupil.id || found->pupil.removed
        || !QFileInfo(folder).isDir()) {
        succeeds(refuse(noLongerHere()));
        return;
    }
    m_wantedName.clear();
    succeeds({});
    m_shell.closeActivities();
    m_saves.open(folder);
    m_shell.start();
}

void Pupils::removeNow(const QString &folder)
{
    const QString label = entryAt(folder).map(summaryOf).value_or(PupilSummary()).label;
    if (folder == m_saves.path()) {
        if (!m_unsavedWork.mayChangePupil()) {
            return;
        }
        m_shell.closeActivities();
        m_saves.open({});
    }
    if (setRemoved(folder, true)) {
        Q_EMIT removed(folder, label);
    }
}

bool Pupils::setRemoved(const QString &folder, bool isRemoved)
{
    const Result<void> outcome = entryAt(folder).and_then([&](const Roster::Entry &entry) {
        Pupil pupil = entry.pupil;
        pupil.removed = isRemoved;
        return m_roster.change(entry, pupil);
    });
    refresh();
    return succeeds(outcome);
}

bool Pupils::succeeds(const Result<void> &outcome)
{
    m_problem = outcome ? QString() : outcome.error();
    Q_EMIT problemChanged();
    return outcome.has_value();
}

void Pupils::notify()
{
    ++m_revision;
    Q_EMIT changed();
}

} // namespace glassbox
