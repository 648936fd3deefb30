#pragma once

#include "ChangesSave.h"
#include "DelayedSave.h"
#include "Listing.h"
#include "Player.h"

namespace glassbox::inside {

/// Change it: makes a game's listing editable, and runs the program that results.
class ListingEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("An Inspector has one")

    Q_PROPERTY(bool editing READ isEditing NOTIFY changed)
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)
    /// Whether the text is other than the game's own.
    Q_PROPERTY(bool edited READ isEdited NOTIFY changed)
    /// A Dialect.
    Q_PROPERTY(int notation READ notation NOTIFY changed)
    /// Why the text last failed to run, and the place in it. Empty after the next edit.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(int problemStart READ problemStart NOTIFY changed)
    Q_PROPERTY(int problemEnd READ problemEnd NOTIFY changed)

public:
    ListingEditor(Player &player, const Listing &listing);

    /// Takes up the texts that were saved for that game, and saves them from now on.
    void keepIn(SaveFolder &saves, const QString &game);

    bool isEditing() const { return m_isEditing; }
    QString text() const { return m_open.text; }
    bool isEdited() const { return m_open.text != m_unedited; }
    void setText(const QString &text);
    int notation() const { return int(m_key.second); }
    QString problem() const { return m_problem ? m_problem->messageWithPlace() : QString(); }
    int problemStart() const { return problemPlace().start; }
    int problemEnd() const { return problemPlace().end; }

    Q_INVOKABLE void begin();
    /// Plays the changed program from the start, or has a `problem`.
    Q_INVOKABLE void apply();
    /// The text is kept for the next `begin`.
    Q_INVOKABLE void cancel();
    /// Drops the text, and brings the game's own program back.
    Q_INVOKABLE void reset();
    /// Brings it back, and keeps the text.
    void showOriginal();

Q_SIGNALS:
    void changed();
    void textChanged();

private:
    void keepText();
    program::Span problemPlace() const;
    void followSource();

    Player &m_player;
    const Listing &m_listing;
    std::optional<SourceCode> m_original;
    ChangesSave m_changes; ///< Only edited texts, so that the others follow the language.
    ChangesSave::Key m_key;
    ChangesSave::Draft m_open;
    QString m_unedited;
    std::optional<program::Problem> m_problem;
    bool m_isEditing = false;
    std::optional<DelayedSave> m_saving;
};

} // namespace glassbox::inside
