#include "ListingModel.h"

namespace glassbox::inside {

ListingModel::ListingModel(Player &player, const Printout &printout)
    : m_player(player)
    , m_printout(printout)
{
}

int ListingModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_printout.lines().size());
}

QVariant ListingModel::data(const QModelIndex &index, int role) const
{
    const Printout::Line line = m_printout.lines().value(index.row());
    switch (role) {
    case Code: return joined(line.tokens);
    case Markup: return markup(line.tokens);
    case Depth: return line.depth;
    case Runs: return line.id != noLine;
    case Breakpoint: return m_player.hasBreakpoint(line.id);
    case Lighting: return static_cast<int>(lightOf(line.id));
    case Truth: {
        const std::optional<bool> condition = m_passed.value(line.id.value);
        return condition && lightOf(line.id) != Light::Asked ? int{*condition} : -1;
    }
    default: return {};
    }
}

QHash<int, QByteArray> ListingModel::roleNames() const
{
    return {{Code, "code"},   {Markup, "markup"},         {Depth, "depth"},   {Runs, "runs"},
            {Truth, "truth"}, {Breakpoint, "breakpoint"}, {Lighting, "light"}};
}

void ListingModel::setColours(const QStringList &colours)
{
    m_colours = colours;
    changeAll({Markup});
    Q_EMIT coloursChanged();
}

int ListingModel::focusIndex() const
{
    const auto &question = m_player.quiz().question();
    return static_cast<int>(m_printout.indexOf(question ? question->line : m_lit));
}

void ListingModel::toggleBreakpoint(int row)
{
    m_player.toggleBreakpoint(m_printout.lines().value(row).id);
    changeAll({Breakpoint});
}

void ListingModel::reload()
{
    beginResetModel();
    endResetModel();
    relight();
}

void ListingModel::relight()
{
    const Recording &recording = *m_player.recording();
    const Moment now = recording.momentAt(recording.position());
    m_lit = now.line;
    m_passed.clear();
    for (Position at = now.eventBegin + 1; at <= recording.position(); ++at) {
        const Moment moment = recording.momentAt(at);
        m_passed.insert(moment.line.value, moment.condition);
    }
    changeAll({Lighting, Truth});
    Q_EMIT lightsChanged();
}

ListingModel::Light ListingModel::lightOf(LineId line) const
{
    const auto &question = m_player.quiz().question();
    if (question && question->line == line) {
        return Light::Asked;
    }
    if (!m_passed.contains(line.value)) {
        return Light::Off;
    }
    return line == m_lit && !question ? Light::Lit : Light::Passed;
}

QString ListingModel::markup(const Tokens &tokens) const
{
    QString markup;
    bool afterSpace = true;
    for (const Token &token : tokens) {
        // Styled text would drop spaces that lead or follow one another.
        const bool space = token.text == u" ";
        const QString text =
            space && afterSpace ? QStringLiteral("&nbsp;") : token.text.toHtmlEscaped();
        afterSpace = space || (afterSpace && text.isEmpty());
        if (token.kind == Token::Kind::Plain) {
            markup += text;
        } else {
            markup += QStringLiteral("<font color=\"%1\">%2</font>")
                          .arg(m_colours.value(static_cast<int>(token.kind)), text);
        }
    }
    return markup;
}

void ListingModel::changeAll(const QList<int> &roles)
{
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1), roles);
    }
}

} // namespace glassbox::inside
