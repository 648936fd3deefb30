#pragma once

#include "EditHistory.h"
#include "FileCommands.h"
#include "PageModel.h"
#include "Runner.h"

namespace glassbox::workshop {

/// Any program: its text and file, how it reads, and its run.
class WorkshopModel : public glassbox::PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)
    Q_PROPERTY(int notation READ notation WRITE setNotation NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString stem READ stem NOTIFY changed)
    Q_PROPERTY(bool modified READ isModified NOTIFY changed)
    Q_PROPERTY(bool hasRecent READ hasRecent NOTIFY changed)
    Q_PROPERTY(glassbox::workshop::FileCommands *files READ files CONSTANT)
    Q_PROPERTY(glassbox::workshop::Runner *runner READ runner CONSTANT)
    Q_PROPERTY(glassbox::editor::LiveProgram *program READ liveProgram CONSTANT)
    Q_PROPERTY(glassbox::editor::EditHistory *history READ history CONSTANT)

public:
    WorkshopModel(SaveFolder &saves, std::optional<Seed> seed);

    [[nodiscard]] QString pageName() override { return QStringLiteral("WorkshopPage"); }
    bool handleKey(const KeyPress &press) override;
    void openFile(const QString &path) override { m_files.openFile(path); }

    [[nodiscard]] QString text() const { return m_piece.text(); }
    void setText(const QString &text) { m_piece.setText(text); }
    [[nodiscard]] int notation() const { return int(m_piece.dialect()); }
    void setNotation(int notation) { m_piece.setDialect(program::Dialect(notation)); }
    [[nodiscard]] QString name() const { return m_files.name(); }

    /// The file's name without its ending, for a chart's.
    [[nodiscard]] QString stem() const;
    [[nodiscard]] bool isModified() const { return m_piece.isModified(); }
    [[nodiscard]] bool hasRecent() const { return !m_piece.recent().isEmpty(); }

    FileCommands *files() { return &m_files; }
    Runner *runner() { return &m_runner; }
    editor::LiveProgram *liveProgram() { return &m_program; }
    editor::EditHistory *history() { return &m_history; }

Q_SIGNALS:
    void textChanged();
    void changed();

private:
    bool handleShortcut(const KeyPress &press);
    void takeAnother();
    void follow();

    Workpiece m_piece;
    FileCommands m_files{m_piece, this};
    editor::LiveProgram m_program{this};
    editor::EditHistory m_history{this};
    Runner m_runner;
};

} // namespace glassbox::workshop
