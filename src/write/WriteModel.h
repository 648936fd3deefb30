#pragma once

#include "AnswerPalette.h"
#include "CheckRunner.h"
#include "DelayedSave.h"
#include "Draft.h"
#include "EditHistory.h"
#include "Errand.h"
#include "LessonTasks.h"
#include "LineBoard.h"
#include "MistakeHints.h"
#include "Playback.h"
#include "Trial.h"
#include "WriteSave.h"

namespace glassbox {
class GameModel;
class SaveFolder;
} // namespace glassbox

namespace glassbox::write {

/// A task, as Write your own offers it.
struct Challenge {
    task::Task task;
    task::JudgePointer judge;
};

/// The built-in tasks of a game, with their judges.
QList<Challenge> challengesOf(const QString &game, const task::JudgeMaker &makeJudge);

/// How challenges are worked on, and where that work is kept.
struct Terms {
    SaveFolder *saves = nullptr; ///< Null if nothing is saved.
    QString saveName = {};
    path::Errand *errand = nullptr; ///< For a task that is no game's, and so is not on the path.
    bool isTest = false;            ///< No hints and no verdicts. It needs an errand.
};

/// The Write your own view of one game: its challenges, drafts, hints and checks.
/// A game derives from it, and adds what its result panel shows of `verdict()`.
class WriteModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each game derives its own.")
    Q_PROPERTY(glassbox::write::Draft *draft READ draft CONSTANT)
    Q_PROPERTY(glassbox::write::CheckRunner *runner READ runner CONSTANT)
    Q_PROPERTY(glassbox::editor::EditHistory *history READ history CONSTANT)
    Q_PROPERTY(glassbox::write::AnswerPalette *wordKeys READ wordKeys CONSTANT)
    Q_PROPERTY(glassbox::write::AnswerPalette *digitKeys READ digitKeys CONSTANT)
    Q_PROPERTY(glassbox::write::MistakeHints *mistake READ mistake CONSTANT)
    Q_PROPERTY(glassbox::write::LineBoard *board READ board CONSTANT)
    Q_PROPERTY(glassbox::write::Playback *playback READ playback CONSTANT)
    Q_PROPERTY(glassbox::path::Errand *errand READ errand CONSTANT)
    Q_PROPERTY(bool inTest READ isTest CONSTANT)
    Q_PROPERTY(glassbox::write::OpenLesson lesson READ lesson NOTIFY challengeChanged)
    Q_PROPERTY(bool onlyHarderLeft READ isOnlyHarderLeft NOTIFY progressChanged)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY challengeChanged)
    Q_PROPERTY(QStringList titles READ titles NOTIFY challengeChanged)
    Q_PROPERTY(QString task READ taskText NOTIFY challengeChanged)
    Q_PROPERTY(bool wholeProgram READ isWholeProgram NOTIFY challengeChanged)
    Q_PROPERTY(QString starter READ starter NOTIFY notationChanged)
    Q_PROPERTY(QStringList notations READ notations NOTIFY challengeChanged)
    Q_PROPERTY(int notation READ notation WRITE setNotation NOTIFY notationChanged)
    Q_PROPERTY(QStringList hints READ hints NOTIFY progressChanged)
    Q_PROPERTY(int hintsLeft READ hintsLeft NOTIFY progressChanged)
    Q_PROPERTY(QList<bool> solvedMarks READ solvedMarks NOTIFY progressChanged)
    Q_PROPERTY(int nextUnsolved READ nextUnsolved NOTIFY progressChanged)
    Q_PROPERTY(QString passingText READ passingText NOTIFY progressChanged)
    Q_PROPERTY(Standing standing READ standing NOTIFY standingChanged)
    Q_PROPERTY(bool hasVerdict READ hasVerdict NOTIFY verdictChanged)
    Q_PROPERTY(bool hasCase READ hasCase NOTIFY verdictChanged)
    Q_PROPERTY(glassbox::write::Trial *trial READ trial NOTIFY trialChanged)
    Q_PROPERTY(QString summary READ summary NOTIFY verdictChanged)

public:
    /// What is known of the text that is in the editor now.
    enum class Standing { Unchecked, Refused, Unsolved, Solved };
    Q_ENUM(Standing)

    /// There must be at least one challenge.
    WriteModel(GameModel &game, SaveFolder &saves, QString saveName, QList<Challenge> challenges);
    WriteModel(GameModel &game, Terms terms, QList<Challenge> challenges);

    [[nodiscard]] path::Errand *errand() const { return m_terms.errand; }
    [[nodiscard]] bool isTest() const { return m_terms.isTest; }

    Draft *draft() { return &m_draft; }
    CheckRunner *runner() { return &m_runner; }
    editor::EditHistory *history() { return &m_history; }
    MistakeHints *mistake() { return &m_mistake; }
    LineBoard *board() { return &m_board; }
    Playback *playback() { return &m_playback; }
    AnswerPalette *wordKeys() { return &m_wordKeys; }
    AnswerPalette *digitKeys() { return &m_digitKeys; }

    /// The QML file that stands in for the game's own page in its present view, or nothing.
    [[nodiscard]] QString pageName() const;

    [[nodiscard]] OpenLesson lesson() const { return m_lessons.around(m_current); }
    [[nodiscard]] int current() const { return m_current; }
    void setCurrent(int index);
    [[nodiscard]] QStringList titles() const;
    [[nodiscard]] QString taskText() const;
    [[nodiscard]] bool isWholeProgram() const;
    [[nodiscard]] QString starter() const { return m_starter; }

    /// The names of those on offer.
    [[nodiscard]] QStringList notations() const;
    [[nodiscard]] int notation() const;

    /// A short answer is read anew. A whole program has a draft for each notation.
    void setNotation(int index);

    /// Those shown so far.
    [[nodiscard]] QStringList hints() const;
    [[nodiscard]] int hintsLeft() const;
    Q_INVOKABLE void showHint();

    [[nodiscard]] QList<bool> solvedMarks() const;

    [[nodiscard]] int nextUnsolved() const
    {
        return m_lessons.nextUnsolved(m_current, solvedMarks());
    }
    [[nodiscard]] bool isOnlyHarderLeft() const;

    /// The last answer that is known to have solved this challenge; empty if there is none.
    [[nodiscard]] QString passingText() const;

    /// Makes that answer the draft again, as an edit that can be undone.
    Q_INVOKABLE void bringBackPassing();

    /// In a test nothing is judged: it goes on to the next task, after one warning if the answer
    /// cannot be read.
    Q_INVOKABLE void check();
    [[nodiscard]] Standing standing() const { return m_standing; }

    /// That of the last check of this challenge. It stays while the learner mends the answer.
    [[nodiscard]] const std::optional<task::Verdict> &verdict() const { return m_verdict; }
    [[nodiscard]] bool hasVerdict() const { return m_verdict.has_value(); }
    [[nodiscard]] QString summary() const { return m_verdict ? m_verdict->summary() : QString(); }

    /// The verdict's details, or null if there is no verdict.
    template <class Details>
    [[nodiscard]] const Details *details() const
    {
        return m_verdict ? std::any_cast<Details>(&m_verdict->details) : nullptr;
    }

    /// Runs the next line of a whole program in this page's own scene.
    Q_INVOKABLE void stepInPlace();

    // These open the answer in the game's Look inside view, unless it cannot be read.
    Q_INVOKABLE virtual void runMine();
    Q_INVOKABLE void stepMine();
    Q_INVOKABLE void stepCase();

    /// Whether the verdict is about one case, which `stepCase` can show until the next edit.
    [[nodiscard]] virtual bool hasCase() const;

    /// The latest. It stands in for the game's own program until the view is left.
    [[nodiscard]] Trial *trial() const { return m_trial.get(); }
    [[nodiscard]] bool isTrying() const { return m_isTrying; }
    Q_INVOKABLE void leaveTrial();
    Q_INVOKABLE void visitPlay();

Q_SIGNALS:
    // A change of language emits these four too, and a change of challenge all of them.
    void notationChanged();
    void challengeChanged();
    void progressChanged();
    void verdictChanged();

    void standingChanged();
    void trialChanged();
    /// For the game to pass on.
    void pageChanged();

    /// A check has just ended, with a verdict or a refusal.
    void checked();

protected:
    /// Of `answer()`, which can be read. A game with no `TrialPage` has none.
    virtual std::unique_ptr<Trial> makeTrial(GameModel & /*game*/) { return nullptr; }

    [[nodiscard]] const task::Submission &answer() const { return m_draft.answer(); }

    /// Shows why the answer cannot be read, if it cannot.
    bool refuseUnreadable();

    /// Whether the open challenge is a small program, which is worked on as lines and tiles.
    [[nodiscard]] bool isExercise() const;
    [[nodiscard]] const task::Task &openTask() const { return challenge().task; }
    [[nodiscard]] const QList<Challenge> &challenges() const { return m_challenges; }

    /// The open challenge's judge, or null if it is of another kind.
    template <class Kind>
    [[nodiscard]] const Kind *judge() const
    {
        return dynamic_cast<const Kind *>(challenge().judge.get());
    }

    /// Changes a challenge's terms, and forgets what was found under the old ones.
    void setJudge(int index, task::JudgePointer judge);

private:
    [[nodiscard]] const Challenge &challenge() const { return m_challenges[m_current]; }
    [[nodiscard]] QString savedIdOf(const Challenge &each) const;

    /// As far as the learner may know of it.
    [[nodiscard]] Attempt attemptAt(const QString &savedId) const;
    [[nodiscard]] Attempt attempt() const { return attemptAt(m_save.current); }
    void open(int index);
    void openWantedTask();
    void loadDraft(const std::optional<QString> &text, task::Notation notation);
    void switchDraft(task::Notation notation);
    void carryPick(task::Notation notation);
    void openTrial(const std::function<void(Trial &)> &begin);
    void dropVerdict();
    bool stageProgram(const QString &text);
    void setStage();
    void keepDraft();
    void finishCheck(const task::Outcome &outcome);
    void setStanding(Standing standing);
    void retranslate();
    void showKeys();
    void save();

    GameModel &m_game;
    Terms m_terms;
    WriteSave m_save;
    QList<Challenge> m_challenges;
    LessonTasks m_lessons;
    int m_current = 0;
    QString m_starter; ///< In the language and notation in which it was last offered.
    Draft m_draft{this};
    LineBoard m_board{m_draft};
    Playback m_playback{this};
    bool m_isAnswerStaged = false;
    AnswerPalette m_wordKeys{this};
    AnswerPalette m_digitKeys{this};
    editor::EditHistory m_history{this};
    CheckRunner m_runner{this};
    MistakeHints m_mistake{this};
    Standing m_standing = Standing::Unchecked;
    std::optional<task::Verdict> m_verdict;
    std::unique_ptr<Trial> m_trial;
    bool m_isTrying = false;
    DelayedSave m_saving{m_terms.saves, [this] { save(); }};
};

} // namespace glassbox::write
