#include "HandInCommand.h"

#include "Gathering.h"
#include "Places.h"
#include "Roster.h"
#include "SaveFiles.h"

#include <QDir>
#include <QUuid>

namespace glassbox::classroom {

namespace {

/// The roster makes an id for a nameless folder from its place. It is kept in the folder if it can
/// be, so that it holds when a stick goes to another computer. The folder stays nameless, and each
/// name that is given to it is another pupil.
Pupil withLastingId(Roster &roster, const Roster::Entry &found)
{
    const Roster::Entry saved = roster.at(found.folder).value_or(found);
    if (!saved.pupil.name.isEmpty()) {
        return found.pupil;
    }
    Pupil kept = saved.pupil;
    if (kept.id.isEmpty()) {
        kept.id = found.pupil.id;
        if (!roster.isFirstVacant()) {
            std::ignore = roster.change(saved, kept);
        }
    }
    const QString both = kept.id + Pupil::keyOf(found.pupil.name);
    return {QUuid::createUuidV5({}, both).toString(QUuid::Id128), found.pupil.name};
}

} // namespace

Command HandInCommand::make()
{
    return {"hand-in",
            tr("Put one pupil's work into a file for the teacher."),
            {{"pupil", "NAME", tr("Whose work it is."), true},
             {"data-dir", "DIR", tr("Read the saves in this folder.")},
             {"output", "OUT", tr("The file to write, or a folder for it."), true}},
            {},
            run};
}

Result<ExitStatus> HandInCommand::run(const Arguments &arguments, Console &console)
{
    const bool hasFolder = arguments.has("data-dir");
    const QString root = hasFolder ? arguments.text("data-dir") : usualSaveFolder();
    if (hasFolder && !QFileInfo(root).isDir()) {
        return refuse(aboutOption("data-dir", tr("“%1” is not a folder.").arg(root)));
    }
    Roster roster(root);
    const Result<Roster::Entry> found = roster.find(arguments.text("pupil"));
    if (!found) {
        return refuse(found.error());
    }
    const Pupil pupil = withLastingId(roster, *found);

    SaveFiles files(found->folder);
    const auto read = [&](const QString &name, int version, const SaveCheck &check) {
        const SaveFiles::Loaded loaded = files.load(name, version, check, false);
        if (!loaded.fields && !loaded.notices.isEmpty()) {
            console.err
                << tr("This save is damaged, unreadable or of a newer Glassbox, so its work is left out: %1")
                       .arg(QDir::toNativeSeparators(loaded.notices.first().path))
                << Qt::endl;
        }
        return loaded.fields;
    };
    const HandIn handIn = Gathering::of(pupil, read);

    QString path = arguments.text("output");
    if (QFileInfo(path).isDir()) {
        path = QDir(path).filePath(Gathering::fileNameOf(pupil));
    }
    return Gathering::write(handIn, path).map([&] {
        console.out << tr("The work on %Ln task(s) is in this file: %1", nullptr,
                          int(handIn.work.size()))
                           .arg(QDir::toNativeSeparators(path))
                    << '\n';
        return ExitStatus::Done;
    });
}

} // namespace glassbox::classroom
