#pragma once

#include "DelayedSave.h"
#include "Result.h"
#include "SaveFolder.h"
#include "WorkshopSave.h"

namespace glassbox::workshop {

/// The program in the Workshop, and its file. It asks nothing: see FileCommands. Every change goes
/// to the save folder within half a second, so it outlives a crash with or without a file.
class Workpiece : public QObject {
    Q_OBJECT

public:
    explicit Workpiece(SaveFolder &saves, QObject *parent = nullptr);

    [[nodiscard]] const QString &text() const { return m_state.text; }
    void setText(const QString &text);
    [[nodiscard]] program::Dialect dialect() const { return m_state.dialect; }

    /// A starter that is still untouched changes with it.
    void setDialect(program::Dialect dialect);
    void retranslate() { setDialect(dialect()); }

    [[nodiscard]] const QString &path() const { return m_state.path; }
    [[nodiscard]] const QStringList &recent() const { return m_state.recent; }
    [[nodiscard]] bool isModified() const { return m_state.text != m_state.savedText; }

    /// Whether this text is nowhere else: it is modified, or its file has gone or changed.
    [[nodiscard]] bool wouldBeLost() const;

    /// Whether the file is there, and no longer holds what was last opened or saved.
    [[nodiscard]] bool isChangedOnDisk() const;

    void startNew();
    Result<void> open(const QString &path);
    Result<void> saveAs(const QString &path);

    /// Takes up what another program wrote to the file, unless there are changes here too.
    void followFile();

Q_SIGNALS:
    void changed();

    /// It is another program now. `changed` follows.
    void replaced();

private:
    static Result<QString> textOfFile(const QString &path);

    void remember(const QString &path);
    void publish();

    WorkshopSave m_state;
    DelayedSave m_saving;
};

} // namespace glassbox::workshop
