#pragma once

#include "Player.h"
#include "Printout.h"

#include <QAbstractListModel>

namespace glassbox::inside {

/// The lines of the listing, and how the present event has lit them.
class ListingModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("An Inspector has one")

    /// For plain text, names, keywords, numbers, quoted text and comments.
    Q_PROPERTY(QStringList colours READ colours WRITE setColours NOTIFY coloursChanged)
    /// The line to keep in view: the one asked about, or else the lit one, or -1.
    Q_PROPERTY(int focusIndex READ focusIndex NOTIFY lightsChanged)

public:
    enum class Light { Off, Passed, Lit, Asked };
    Q_ENUM(Light)

    enum Role { Code = Qt::UserRole, Markup, Depth, Runs, Breakpoint, Lighting, Truth };

    ListingModel(Player &player, const Printout &printout);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    QStringList colours() const { return m_colours; }
    void setColours(const QStringList &colours);
    int focusIndex() const;

    Q_INVOKABLE void toggleBreakpoint(int row);

    /// Call when the printout is another, and when the player has moved.
    void reload();
    void relight();

Q_SIGNALS:
    void coloursChanged();
    void lightsChanged();

private:
    Light lightOf(LineId line) const;
    QString markup(const Tokens &tokens) const;
    void changeAll(const QList<int> &roles);

    Player &m_player;
    const Printout &m_printout;
    QStringList m_colours;
    QHash<int, std::optional<bool>> m_passed; ///< The lines of this event so far, by id.
    LineId m_lit;
};

} // namespace glassbox::inside
