#include "WriteModel.h"

#include "Catalogue.h"
#include "GameModel.h"
#include "SaveFolder.h"

namespace glassbox::write {

namespace {

QStringList idsOf(const QList<Challenge> &challenges)
{
    QStringList ids;
    for (const Challenge &each : challenges) {
        ids << each.task.id;
    }
    return ids;
}

WriteSave draftsUnder(const Terms &terms)
{
    std::optional<WriteSave> found;
    if (SaveFolder *saves = terms.saves) {
        // Each task of a set has a model of its own, so an earlier one may have left unsaved work.
        found = terms.errand ? saves->current(terms.saveName, WriteSave::version, WriteSave::decode)
                             : saves->load(terms.saveName, WriteSave::version, WriteSave::decode);
    }
    return found.value_or(WriteSave());
}

} // namespace

QList<Challenge> challengesOf(const QString &game, const task::JudgeMaker &makeJudge)
{
    QList<Challenge> challenges;
    for (const task::Task &task : task::builtInTasks(game)) {
        challenges += Challenge{task, task::judgeFor(task, makeJudge).value()};
    }
    return challenges;
}

WriteModel::WriteModel(GameModel &game, SaveFolder &saves, QString saveName,
                       QList<Challenge> challenges)
    : WriteModel(game, Terms{&saves, std::move(saveName)}, std::move(challenges))
{
}

WriteModel::WriteModel(GameModel &game, Terms terms, QList<Challenge> challenges)
    : QObject(&game)
    , m_game(game)
    , m_terms(std::move(terms))
    , m_save(draftsUnder(m_terms))
    , m_challenges(std::move(challenges))
    , m_lessons(idsOf(m_challenges))
{
    connect(&game, &GameModel::showingChanged, this, [this] { m_saving.nowIfWaiting(); });
    connect(&m_draft, &Draft::edited, this, &WriteModel::keepDraft);
    connect(&m_mistake, &MistakeHints::hinted, &game, &GameModel::announced);
    connect(&m_mistake, &MistakeHints::hinted, this, [this] {
        ++m_save.attempts[m_save.current].mistakeHints;
        m_saving.soon();
    });
    connect(&game, &GameModel::viewChanged, this,
            [this] { m_isTrying = m_isTrying && m_game.view() == GameModel::View::Inside; });
    connect(&game, &GameModel::viewChanged, &m_playback, &Playback::finish);
    connect(&game, &GameModel::showingChanged, &m_playback, &Playback::finish);
    connect(&game, &GameModel::languageChanged, this, &WriteModel::retranslate);

    const auto saved = std::ranges::find(m_challenges, m_save.current,
                                         [this](const Challenge &each) { return savedIdOf(each); });
    open(saved == m_challenges.end() ? m_lessons.first()
                                     : static_cast<int>(saved - m_challenges.begin()));
    openWantedTask();
    connect(&game, &GameModel::taskWanted, this, &WriteModel::openWantedTask);
}

QString WriteModel::pageName() const
{
    const bool showsExercise = m_game.view() == GameModel::View::Write && isExercise();
    return m_isTrying ? "TrialPage" : showsExercise ? "ExercisePage" : "";
}

bool WriteModel::isExercise() const
{
    const task::Task &task = openTask();
    const bool hasPieces = task.form == task::Form::Order || !task.tiles.isEmpty();
    const bool isOfALesson = task.isBuiltIn && !task.game.isEmpty();
    return task.form == task::Form::Predict
           || (isOfALesson ? task.isPrinted() : task.cases && hasPieces);
}

QString WriteModel::savedIdOf(const Challenge &each) const
{
    return errand() ? each.task.id : each.task.savedId();
}

// A set may have been practice before it was given out again as a test.
Attempt WriteModel::attemptAt(const QString &savedId) const
{
    Attempt known = m_save.attempts.value(savedId);
    if (isTest()) {
        known.hintsShown = 0;
        known.solved = false;
        known.passing.reset();
    }
    return known;
}

void WriteModel::setCurrent(int index)
{
    if (index != m_current && index >= 0 && index < m_challenges.size()) {
        const QString page = pageName();
        open(index);
        m_saving.now();
        if (pageName() != page) {
            Q_EMIT pageChanged();
        }
        Q_EMIT m_game.announced(titles().at(index) + u'\n' + taskText());
    }
}

void WriteModel::openWantedTask()
{
    const auto wanted = std::ranges::find(m_challenges, m_game.takeWantedTask(),
                                          [](const Challenge &each) { return each.task.id; });
    setCurrent(static_cast<int>(wanted - m_challenges.begin()));
}

void WriteModel::open(int index)
{
    m_current = index;
    m_save.current = savedIdOf(challenge());
    dropVerdict();
    showKeys();
    loadDraft(attempt().draft, attempt().notation);
    Q_EMIT challengeChanged();
    Q_EMIT notationChanged();
    Q_EMIT progressChanged();
}

/// With no text, the starter.
void WriteModel::loadDraft(const std::optional<QString> &text, task::Notation notation)
{
    const QList<task::Notation> offered = challenge().judge->notations();
    notation = offered.contains(notation) ? notation : offered.first();
    m_starter = challenge().task.starter(notation);
    m_history.open(isWholeProgram() ? m_save.current + u'/' + idOf(notation) : m_save.current);
    m_draft.load({text.value_or(m_starter), notation}, challenge().judge);
    m_board.load(openTask());
    setStage();
}

void WriteModel::showKeys()
{
    m_wordKeys.showWords(judge<task::AnswerJudge>(), openTask());
    m_digitKeys.showDigits(judge<task::AnswerJudge>());
}

void WriteModel::setJudge(int index, task::JudgePointer judge)
{
    m_challenges[index].judge = std::move(judge);
    if (index == m_current) {
        dropVerdict();
        m_draft.forgetRun();
    }
}

void WriteModel::dropVerdict()
{
    m_runner.cancel();
    m_mistake.clear();
    m_verdict.reset();
    setStanding(Standing::Unchecked);
    Q_EMIT verdictChanged();
}

QStringList WriteModel::titles() const
{
    QStringList all;
    for (const Challenge &each : m_challenges) {
        all += each.task.shown(each.task.title);
    }
    return all;
}

QString WriteModel::taskText() const
{
    const auto &[task, judge] = challenge();
    return judge->withTerms(task.shown(task.text));
}

bool WriteModel::isWholeProgram() const
{
    return isOfWholePrograms(challenge().judge->notations().constFirst());
}

QStringList WriteModel::notations() const
{
    //: The program chooses the notation by looking at the text.
    const QString automatic = tr("Auto");
    const QStringList names{automatic,        tr("Code"), "Lisp", tr("Algebra"),
                            tr("Pseudocode"), "Python",   "C"};
    QStringList offered;
    for (const task::Notation each : challenge().judge->notations()) {
        offered += names.at(int(each));
    }
    return offered;
}

int WriteModel::notation() const
{
    return int(challenge().judge->notations().indexOf(m_draft.answer().notation));
}

void WriteModel::setNotation(int index)
{
    const task::Notation chosen =
        challenge().judge->notations().value(index, m_draft.answer().notation);
    const bool isPicked = openTask().form == task::Form::Predict
                          || (openTask().form == task::Form::Gap && openTask().isPrinted());
    if (!isWholeProgram() || chosen == m_draft.answer().notation) {
        m_draft.setNotation(chosen);
    } else if (isTest() && isPicked) {
        carryPick(chosen);
    } else {
        switchDraft(chosen);
    }
    // NOLINTNEXTLINE(readability-misleading-indentation): it takes the empty macro for an indent.
    Q_EMIT notationChanged();
}

/// Every draft is marked, so a pick for each notation would be three guesses.
void WriteModel::carryPick(task::Notation notation)
{
    const int picked = m_board.chosen();
    m_save.attempts[m_save.current].otherDrafts.clear();
    loadDraft(std::nullopt, notation);
    if (picked >= 0) {
        openTask().form == task::Form::Gap ? m_board.putTile(picked) : m_board.choose(picked);
    }
    keepDraft();
}

void WriteModel::switchDraft(task::Notation notation)
{
    Attempt &kept = m_save.attempts[m_save.current];
    const task::Judge &reader = *challenge().judge;
    std::optional<QString> next;
    if (kept.otherDrafts.contains(notation)) {
        next = kept.otherDrafts.take(notation);
    } else if (kept.draft && !reader.proofread(m_draft.answer())
               && reader.proofread({*kept.draft, notation})) {
        next = kept.draft; // It was typed or pasted before its notation was chosen.
    }
    if (kept.draft) {
        kept.otherDrafts.insert(m_draft.answer().notation, *kept.draft);
    }
    dropVerdict();
    loadDraft(next, notation);
    keepDraft();
}

QStringList WriteModel::hints() const
{
    const task::Task &task = challenge().task;
    QStringList shown = task.hints.mid(0, attempt().hintsShown);
    for (QString &hint : shown) {
        hint = task.shown(hint);
    }
    return shown;
}

int WriteModel::hintsLeft() const
{
    return isTest() ? 0 : static_cast<int>(challenge().task.hints.size() - hints().size());
}

void WriteModel::showHint()
{
    if (hintsLeft() > 0) {
        ++m_save.attempts[m_save.current].hintsShown;
        m_saving.now();
        Q_EMIT progressChanged();
        Q_EMIT m_game.announced(hints().constLast());
    }
}

QList<bool> WriteModel::solvedMarks() const
{
    QList<bool> marks;
    for (const Challenge &each : m_challenges) {
        marks += attemptAt(savedIdOf(each)).solved;
    }
    return marks;
}

bool WriteModel::isOnlyHarderLeft() const
{
    return nextUnsolved() < 0 || m_lessons.isHarder(nextUnsolved());
}

QString WriteModel::passingText() const
{
    const std::optional<PassingAnswer> passing = attempt().passing;
    return passing && passing->checked ? passing->text : QString();
}

void WriteModel::bringBackPassing()
{
    if (const std::optional<PassingAnswer> passing = attempt().passing;
        passing && passing->checked) {
        const auto itsNotation = int(challenge().judge->notations().indexOf(passing->notation));
        if (isWholeProgram()) {
            setNotation(itsNotation);
        }
        m_draft.setText(passing->text);
        if (m_draft.notationAsRead() != passing->notation) {
            setNotation(itsNotation);
        }
    }
}

void WriteModel::keepDraft()
{
    m_runner.cancel();
    m_mistake.outdate();
    setStanding(Standing::Unchecked);
    if (m_isAnswerStaged) {
        setStage();
    }
    // A huge paste by mistake must not replace the draft, nor make the save too large to load.
    if (m_draft.text().size() > program::mostTextBytes) {
        return;
    }
    Attempt &kept = m_save.attempts[m_save.current];
    kept.draft = m_draft.text() == starter() ? std::nullopt : std::optional(m_draft.text());
    kept.notation = m_draft.answer().notation;
    m_saving.soon();
}

bool WriteModel::refuseUnreadable()
{
    const auto readable = challenge().judge->proofread(m_draft.answer());
    if (!readable) {
        finishCheck(tl::unexpected(readable.error()));
    }
    return !readable;
}

void WriteModel::check()
{
    if (isTest()) {
        if (m_standing == Standing::Refused || !refuseUnreadable()) {
            errand()->goOn();
        }
        return;
    }
    ++m_save.attempts[m_save.current].tries;
    m_saving.soon();
    if (refuseUnreadable()) {
        return;
    }
    m_mistake.outdate(); // Its search would slow the check.
    m_runner.start([judge = challenge().judge, answer = m_draft.answer()](
                       const Progress &progress) { return judge->checkToShow(answer, progress); },
                   std::bind_front(&WriteModel::finishCheck, this));
}

void WriteModel::finishCheck(const task::Outcome &outcome)
{
    m_mistake.clear();
    if (outcome) {
        m_verdict = *outcome;
    } else {
        m_verdict.reset();
        m_draft.setFault(outcome.error());
    }
    if (outcome && outcome->solved) {
        // An edit cancels a check, so the draft is still what was checked.
        Attempt &kept = m_save.attempts[m_save.current];
        kept.solved = true;
        kept.passing = PassingAnswer{m_draft.text(), m_draft.notationAsRead()};
        m_saving.now();
        Q_EMIT progressChanged();
    } else if (outcome) {
        m_mistake.search(challenge().judge, m_draft.answer(), *outcome);
    }
    setStanding(!outcome          ? Standing::Refused
                : outcome->solved ? Standing::Solved
                                  : Standing::Unsolved);
    const bool hasStage = errand() == nullptr || isExercise();
    if (outcome && hasStage && stageProgram(m_board.programText())) {
        m_playback.play();
    }
    Q_EMIT verdictChanged();
    Q_EMIT checked();
    Q_EMIT m_game.announced(outcome ? summary() : m_draft.problem());
}

void WriteModel::visitPlay()
{
    m_game.setView(GameModel::View::Play);
}

void WriteModel::setStanding(Standing standing)
{
    if (std::exchange(m_standing, standing) != standing) {
        Q_EMIT standingChanged();
    }
}

void WriteModel::retranslate()
{
    const bool isUntouched =
        m_draft.text() == starter() && m_standing == Standing::Unchecked && !m_runner.isRunning();
    m_starter = challenge().task.starter(m_draft.answer().notation);
    if (isUntouched && m_draft.text() != m_starter) {
        loadDraft(std::nullopt, m_draft.answer().notation);
    }
    showKeys();
    m_board.load(openTask());
    m_playback.inspector()->retranslate();
    Q_EMIT m_draft.changed();
    Q_EMIT m_mistake.changed();
    Q_EMIT challengeChanged();
    Q_EMIT notationChanged();
    Q_EMIT progressChanged();
    Q_EMIT verdictChanged();
}

void WriteModel::save()
{
    if (m_terms.saves != nullptr) {
        m_terms.saves->save(m_terms.saveName, WriteSave::version, m_save.encode());
    }
}

} // namespace glassbox::write
