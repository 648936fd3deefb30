#pragma once

#include "Mistake.h"

#include <QJsonObject>

namespace glassbox::task {

/// The checker's findings, in the current language.
class CaseWording {
    Q_DECLARE_TR_FUNCTIONS(CaseWording)

public:
    /// For a task's card: what is compared, and how inputs come.
    static QString compared(const CaseRules &rules);
    static QString reads();

    /// What was covered; or what was given, what should have happened and what did.
    static QString verdict(const CaseRules &rules, const CaseReport &report);

    /// Two hints: the idea, and then the line.
    static QStringList hints(const Mistake &mistake);

    /// `verdict`, `cases` and `counterexample`, never translated.
    static QJsonObject json(const CaseRules &rules, const CaseReport &report);

private:
    static QString caseOf(const CaseRules &rules, const Case &given);
    static QString faultOf(const CaseRules &rules, const Counterexample &found);
    static QString coverageOf(const CaseRules &rules, const CaseReport &report);
};

} // namespace glassbox::task
