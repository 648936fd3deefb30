#include "HandInModel.h"

#include "Gathering.h"
#include "Places.h"
#include "SaveDialog.h"
#include "SaveFolder.h"
#include "SetList.h"
#include "WriteSave.h"

#include <QApplication>

namespace glassbox::classroom {

namespace {

SaveReader readerOfRun(SaveFolder &saves)
{
    return [&saves](const QString &name, int version, const SaveCheck &check) {
        return saves.current(name, version, [&](const QJsonObject &fields) {
            return check(fields) ? std::optional(fields) : std::nullopt;
        });
    };
}

} // namespace

HandInModel::HandInModel(SaveFolder &saves, QObject *parent)
    : PageModel(parent)
    , m_saves(saves)
{
    connect(&saves, &SaveFolder::pupilChanged, this, &HandInModel::changed);
    // The file lacks whatever is done after it, so the word that it is written must go.
    connect(&saves, &SaveFolder::saved, this, [this](const QString &, const QJsonObject &fields) {
        if (write::WriteSave::decode(fields)) {
            forget();
        }
    });
}

bool HandInModel::hasPathWork(SaveFolder &saves)
{
    return Gathering::hasPathWork(readerOfRun(saves));
}

QString HandInModel::pupilName() const
{
    return m_saves.pupil().name;
}

void HandInModel::handIn(const QString &typedName)
{
    if (pupilName().isEmpty()) {
        const Result<Pupil> named = m_saves.pupil().named(typedName);
        if (!named) {
            report({}, named.error());
            return;
        }
        m_saves.setPupil(*named);
    }
    forget();
    auto *dialog =
        new SaveDialog(QApplication::activeWindow(), tr("Hand in"),
                       QDir(likelyFolder()).filePath(Gathering::fileNameOf(m_saves.pupil())));
    connect(dialog, &SaveDialog::chosen, this, &HandInModel::writeTo);
    dialog->open();
}

QString HandInModel::likelyFolder() const
{
    const bool runsFromStick = m_saves.path().startsWith(programFolder() + u'/');
    const QStringList folders{m_saves.current<SetList>().value_or(SetList()).folder,
                              runsFromStick ? programFolder() : QString()};
    const auto found = std::ranges::find_if(folders, [](const QString &folder) {
        return QFileInfo(folder).isDir() && QFileInfo(folder).isWritable();
    });
    return found == folders.end() ? SaveDialog::usualFolder() : *found;
}

void HandInModel::writeTo(const QString &path)
{
    m_saves.flush(); // For what was typed last. Work that the disk refuses is handed in too.
    const Result<void> written =
        Gathering::write(Gathering::of(m_saves.pupil(), readerOfRun(m_saves)), path);
    if (!written) {
        report({}, written.error());
        return;
    }
    SetList list = m_saves.current<SetList>().value_or(SetList());
    list.folder = QFileInfo(path).absolutePath();
    m_saves.save(list);
    report(QDir::toNativeSeparators(path), {});
}

void HandInModel::report(const QString &writtenTo, const QString &problem)
{
    m_writtenTo = writtenTo;
    m_problem = problem;
    Q_EMIT changed();
}

} // namespace glassbox::classroom
