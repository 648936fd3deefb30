#pragma once

#include "NightAttempt.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace glassbox::annalyn {

/// The id of a fact, a rule or an action, which is never translated.
template <class Named>
QString idText(Named named)
{
    const std::string_view id = idOf(named);
    return QString::fromLatin1(id.data(), static_cast<qsizetype>(id.size()));
}

/// The id of a rule as a name in code: `fast_attack`.
QString codeNameOf(Rule rule);

/// The name of a rule's function: `can_signal_prisoner`.
QString functionNameOf(Rule rule);

QJsonObject toJson(Facts facts);

/// The camp and its rules in the current language.
class CampWording {
    Q_DECLARE_TR_FUNCTIONS(CampWording)

public:
    static QString name(Fact fact);
    static QString name(Rule rule);
    static QString name(Action action);

    //: The operators of logic.
    static QString andWord() { return tr("AND"); }
    static QString orWord() { return tr("OR"); }
    static QString notWord() { return tr("NOT"); }

    /// "awake", "asleep", "here" or "away".
    static QString state(Fact fact, bool value);
    /// "Knight: awake".
    static QString describe(Fact fact, bool value);
    static QString describe(Facts facts);

    /// When a rule allows its action.
    static QString condition(Rule rule);
    static QString possibility(bool possible);
    /// Why an action is possible with these facts, or why it is not.
    static QString reason(Rule rule, Facts facts);

    /// "Spy: possible." and its reason.
    static QString verdict(Rule rule, Facts facts);

private:
    static QString whyPossible(Rule rule, Facts facts);
    static QString obstacle(Rule rule, Fact fact);
};

} // namespace glassbox::annalyn
