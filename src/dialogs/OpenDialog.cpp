#include "OpenDialog.h"

#include <QApplication>
#include <QMainWindow>

namespace glassbox {

QWidget *mainWindow()
{
    for (QWidget *window : QApplication::topLevelWidgets()) {
        if (qobject_cast<QMainWindow *>(window) != nullptr) {
            return window;
        }
    }
    return nullptr;
}

OpenDialog::OpenDialog(const QString &title, const QString &folder, FileMode mode)
    : QFileDialog(mainWindow(), title, folder)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFileMode(mode);
    // Not `fileSelected`: as a path is typed, Qt 6.4 selects its parent too, and then emits
    // nothing.
    connect(this, &QDialog::accepted, this, [this] {
        const QStringList paths = selectedFiles();
        Q_EMIT chosen(paths.value(paths.size() - 1));
    });
}

void OpenDialog::offerFirst(const QString &filter)
{
    setNameFilters({filter, tr("All files") + " (*)"});
}

} // namespace glassbox
