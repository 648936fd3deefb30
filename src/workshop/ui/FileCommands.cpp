#include "FileCommands.h"

#include "OpenDialog.h"
#include "Read.h"
#include "SaveDialog.h"

#include <QMenu>
#include <QPushButton>

namespace glassbox::workshop {

FileCommands::FileCommands(Workpiece &piece, QObject *parent)
    : QObject(parent)
    , m_piece(piece)
{
}

QString FileCommands::name() const
{
    return m_piece.path().isEmpty() ? tr("New program") : QFileInfo(m_piece.path()).fileName();
}

QString FileCommands::folder() const
{
    const QFileInfo last(m_piece.recent().value(0));
    return !m_piece.recent().isEmpty() && last.dir().exists() ? last.absolutePath()
                                                              : SaveDialog::usualFolder();
}

void FileCommands::startNew()
{
    dropAnd([this] { m_piece.startNew(); });
}

void FileCommands::open()
{
    auto *dialog = new OpenDialog(tr("Open a program"), folder());
    dialog->offerFirst(tr("Programs") + " (*.txt *.py *.c *.cpp)");
    connect(dialog, &OpenDialog::chosen, this, &FileCommands::openFile, Qt::QueuedConnection);
    dialog->open();
}

void FileCommands::openFile(const QString &path)
{
    dropAnd([this, path] { read(path); });
}

void FileCommands::read(const QString &path)
{
    if (const Result<void> opened = m_piece.open(path); !opened) {
        ask(opened.error(), {});
    }
}

void FileCommands::offerRecent(QPointF onScreen)
{
    auto *menu = new QMenu(mainWindow());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString &path : m_piece.recent()) {
        const QFileInfo file(path);
        QString label = QStringLiteral("%1 (%2)").arg(file.fileName(), file.dir().dirName());
        menu->addAction(label.replace(u'&', "&&"), this, [this, path] { openFile(path); });
    }
    menu->setActiveAction(menu->actions().value(0));
    menu->popup(onScreen.toPoint());
}

void FileCommands::dropAnd(const Next &next)
{
    if (!m_piece.wouldBeLost()) {
        next();
        return;
    }
    ask(tr("“%1” is not saved. Save it first?").arg(name()),
        {{tr("Save"), QMessageBox::AcceptRole, [this, next] { saveAnd(next); }},
         {tr("Do not save"), QMessageBox::DestructiveRole, next}});
}

void FileCommands::saveAnd(const Next &next)
{
    const QString path = m_piece.path();
    if (path.isEmpty() || program::dialectOfFile(path) != m_piece.dialect()) {
        saveAsAnd(next);
    } else if (m_piece.isChangedOnDisk()) {
        ask(tr("Something else has changed “%1” since you opened it. Saving over it would lose "
               "those changes.")
                .arg(name()),
            {{tr("Save as…"), QMessageBox::AcceptRole, [this, next] { saveAsAnd(next); }},
             {tr("Save over it"), QMessageBox::DestructiveRole,
              [this, path, next] { writeAnd(path, next); }}});
    } else {
        writeAnd(path, next);
    }
}

void FileCommands::saveAsAnd(const Next &next)
{
    const QFileInfo file(m_piece.path().isEmpty() ? "program" : m_piece.path());
    const bool endingFits =
        !file.suffix().isEmpty() && program::dialectOfFile(file.fileName()) == m_piece.dialect();
    const QString ending =
        endingFits ? file.suffix() : QStringList{"txt", "py", "c"}.at(int(m_piece.dialect()));
    auto *dialog = new SaveDialog(mainWindow(), tr("Save the program"),
                                  QDir(folder()).filePath(file.completeBaseName() + u'.' + ending));
    connect(dialog, &SaveDialog::chosen, this,
            [this, next](const QString &path) { writeAnd(path, next); });
    dialog->open();
}

void FileCommands::writeAnd(const QString &path, const Next &next)
{
    if (const Result<void> written = m_piece.saveAs(path); !written) {
        ask(written.error(),
            {{tr("Save as…"), QMessageBox::AcceptRole, [this, next] { saveAsAnd(next); }}});
        return;
    }
    Q_EMIT announced(tr("Saved: %1").arg(name()));
    if (next) {
        next();
    }
}

void FileCommands::ask(const QString &question, const QList<Answer> &answers)
{
    auto *box =
        new QMessageBox(QMessageBox::Warning, "Glassbox", question,
                        answers.isEmpty() ? QMessageBox::Ok : QMessageBox::Cancel, mainWindow());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    for (const Answer &answer : answers) {
        QPushButton *button = box->addButton(answer.text, answer.role);
        connect(button, &QPushButton::clicked, this, answer.act, Qt::QueuedConnection);
        if (&answer == &answers.first()) {
            box->setDefaultButton(button);
        }
    }
    box->open();
}

} // namespace glassbox::workshop
