#pragma once

#include <QFileDialog>

namespace glassbox {

/// For a dialog's parent. Not the active window: that may be a dialog that is closing, or nothing.
QWidget *mainWindow();

/// Asks for a file, or a folder, that exists. It deletes itself.
class OpenDialog : public QFileDialog {
    Q_OBJECT

public:
    OpenDialog(const QString &title, const QString &folder, FileMode mode = ExistingFile);

    /// Shows the files of this name filter at first, and all files on request.
    void offerFirst(const QString &filter);

Q_SIGNALS:
    /// Connect to it queued, if the answer may be another dialog.
    void chosen(const QString &path);
};

} // namespace glassbox
