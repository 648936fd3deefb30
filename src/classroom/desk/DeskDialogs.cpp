#include "DeskDialogs.h"

#include "Numbers.h"
#include "OpenDialog.h"
#include "SaveDialog.h"

#include <QMenu>
#include <QMessageBox>

namespace glassbox::classroom {

void DeskDialogs::askForFile(QObject *owner, const QString &title, const QString &folder,
                             const QString &patterns, const TakePath &take)
{
    auto *dialog = new OpenDialog(title, folder);
    dialog->offerFirst(patterns);
    QObject::connect(dialog, &OpenDialog::chosen, owner, take, Qt::QueuedConnection);
    dialog->open();
}

void DeskDialogs::askForFolder(QObject *owner, const QString &title, const QString &folder,
                               const TakePath &take)
{
    auto *dialog = new OpenDialog(title, folder, QFileDialog::Directory);
    QObject::connect(dialog, &OpenDialog::chosen, owner, take, Qt::QueuedConnection);
    dialog->open();
}

void DeskDialogs::askWhereToSave(QObject *owner, const QString &title, const QString &suggestion,
                                 const TakePath &take)
{
    auto *dialog = new SaveDialog(mainWindow(), title, suggestion);
    QObject::connect(dialog, &SaveDialog::chosen, owner, take);
    dialog->open();
}

void DeskDialogs::offerMenu(QObject *owner, QPointF onScreen, const QList<Shelved> &entries)
{
    auto *menu = new QMenu(mainWindow());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto *removals = new QMenu(tr("Take off this list"), menu);
    for (const Shelved &entry : entries) {
        const QString label = entry.title.simplified().left(80).replace(u'&', "&&");
        menu->addAction(label, owner, entry.open);
        if (entry.remove) {
            removals->addAction(label, owner, [owner, entry] { confirmRemoval(owner, entry); });
        }
    }
    if (!removals->isEmpty()) {
        menu->addSeparator();
        menu->addMenu(removals);
    }
    menu->setActiveAction(menu->actions().value(0));
    menu->popup(onScreen.toPoint());
}

void DeskDialogs::confirmRemoval(QObject *owner, const Shelved &entry)
{
    auto *box = new QMessageBox(
        QMessageBox::Question, "Glassbox",
        tr("Take “%1” off this list? Its file stays, and you need that file to mark it.")
            .arg(excerpt(entry.title)),
        QMessageBox::Yes | QMessageBox::No, mainWindow());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, owner, [remove = entry.remove](int answer) {
        if (answer == QMessageBox::Yes) {
            remove();
        }
    });
    box->open();
}

} // namespace glassbox::classroom
