#pragma once

#include "Mistake.h"
#include "Progress.h"
#include "Task.h"
#include "WrongRun.h"

#include <QJsonObject>

#include <any>

namespace glassbox::task {

struct Verdict {
    bool solved = false;

    /// A sentence or two. It is asked for again whenever the language changes.
    std::function<QString()> summary = {};

    /// `verdict`, `cases` and `counterexample`, never translated.
    QJsonObject json = {};

    /// What the judge found, for the page that shows it.
    std::any details = {};

    /// It is not solved, and yet no fault of the answer's was found.
    bool isUndecided = false;

    /// One sentence on the case that goes wrong, where `summary` does not begin with one.
    std::function<QString()> wrongCase = {};
};

/// A verdict, or why the answer cannot be read or run.
using Outcome = program::Checked<Verdict>;

/// Judges answers to one task. It never changes, so threads can share it.
class Judge {
public:
    virtual ~Judge() = default;

    /// Those that an answer may be in, the usual one first.
    virtual QList<Notation> notations() const = 0;

    /// Reads the answer without running it, and gives its first warning if it has one.
    virtual program::Checked<std::optional<program::Problem>>
    proofread(const Submission &answer) const = 0;

    virtual Outcome check(const Submission &answer, const Progress &progress) const = 0;

    /// The same, with details that only a page needs and that take more time.
    virtual Outcome checkToShow(const Submission &answer, const Progress &progress) const
    {
        return check(answer, progress);
    }

    /// An answer that is a whole program, for its chart.
    virtual program::Checked<program::Tree> treeOf(const Submission &answer) const;

    /// The small slip behind a verdict of this judge, if there is just one.
    virtual std::optional<Mistake> mistakeIn(const Submission & /*answer*/,
                                             const Verdict & /*verdict*/,
                                             const Progress & /*progress*/) const
    {
        return std::nullopt;
    }

    /// For a verdict of `check` on a short answer, if some calls of it show the fault.
    virtual std::optional<WrongRun> wrongRunOf(const Submission & /*answer*/,
                                               const Verdict & /*verdict*/) const
    {
        return std::nullopt;
    }

    /// The task's text, and whatever the judge adds about its terms.
    virtual QString withTerms(const QString &text) const { return text; }
};

using JudgePointer = std::shared_ptr<const Judge>;

/// Gives the judge of one of a game's own kinds of task. It may throw a `TaskError`.
using JudgeMaker = std::function<JudgePointer(const Task &)>;

/// A program's judge is the same in every game. `threads` is as in `CheckOptions`.
Result<JudgePointer> judgeFor(const Task &task, const JudgeMaker &ofGame, int threads = 0);

/// The JSON of a game's judge. A counterexample there reads and draws nothing.
QJsonObject verdictJson(const char *verdict, qint64 cases);
QJsonObject wrongJson(qint64 cases, const QJsonObject &given, const QString &expected,
                      const QString &got);

} // namespace glassbox::task
