#include "TaskPlan.h"

#include "Numbers.h"
#include "TaskCode.h"
#include "TaskFile.h"
#include "TypedRanges.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QRegularExpression>

namespace glassbox::classroom {

using task::Notation;
using task::TaskTable;

namespace {

/// With plain line breaks and none at its end, so that an id does not depend on the editor.
QString tidied(QString text)
{
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    while (!text.isEmpty() && text.back().isSpace()) {
        text.chop(1);
    }
    return text;
}

QString entry(const QString &key, const QString &value)
{
    return key + " = " + value + u'\n';
}

QString textEntry(const QString &key, const QString &text)
{
    return tidied(text).isEmpty() ? QString() : entry(key, TaskTable::quoted(tidied(text)));
}

QString listOf(QStringList texts)
{
    std::ranges::transform(texts, texts.begin(), TaskTable::quoted);
    return u'[' + texts.join(u", ") + u']';
}

QString listEntry(const QString &key, const QStringList &texts)
{
    return texts.isEmpty() ? QString() : entry(key, listOf(texts));
}

QString casesTable(const ModelStudy &study)
{
    const task::CaseRules &rules = study.rules;
    QStringList phrases;
    std::ranges::transform(rules.phrases, std::back_inserter(phrases), listOf);
    return "\n[cases]\n" + textEntry("compare", task::comparedIds().at(int(rules.compared)))
           + listEntry("inputs", study.ranges)
           + (phrases.isEmpty() ? QString() : entry("phrases", u'[' + phrases.join(u", ") + u']'))
           + (rules.comparesBeforeReads ? entry("compare-before-reads", "true") : QString());
}

QString exampleTable(const ModelStudy &study)
{
    // The first sample is the smallest, in which a loop may not run at all.
    const task::Case &example = study.samples.at(study.samples.size() > 1 ? 1 : 0).given;
    QStringList inputs;
    std::ranges::transform(example.inputs, std::back_inserter(inputs), task::textOf);
    QStringList draws;
    for (const std::int64_t draw : example.draws) {
        if (std::abs(double(draw)) > std::numeric_limits<int>::max()) {
            return {}; // That of a fraction, which a file cannot hold.
        }
        draws << QString::number(draw);
    }
    const QString entries = listEntry("inputs", inputs) + listEntry("draws", draws);
    return entries.isEmpty() ? entries : "\n[example]\n" + entries;
}

/// No game is called `own`. The title's Latin letters are there for whoever reads a list of ids.
QString idFor(const QString &title, const QString &contents)
{
    static const QRegularExpression mark(R"(\p{M})");
    static const QRegularExpression gap("[^a-z0-9]+");
    const QString letters =
        title.normalized(QString::NormalizationForm_KD).toLower().remove(mark).replace(gap, "-");
    const QByteArray hash = QCryptographicHash::hash(contents.toUtf8(), QCryptographicHash::Sha256);
    return QString("own-" + letters.left(30) + u'-' + hash.toHex().left(12)).replace(gap, "-");
}

} // namespace

Result<TaskPlan> TaskPlan::of(const task::Task &task)
{
    const Notation notation = task.solution.notation;
    TaskPlan plan{task.shown(task.title), task.shown(task.text), {}, {{}, notation}};
    int starters = 0;
    for (const auto [each, starter] : task.starters.asKeyValueRange()) {
        if (!starter.isEmpty()) {
            plan.starter = {starter, each == Notation::Auto ? notation : each};
            ++starters;
        }
    }
    const auto hasOtherSpellings = [](const QStringList &spellings) {
        return spellings.size() > 1;
    };
    if (!task.cases || !task.cases->given.empty() || task.form != task::Form::Write
        || !task.game.isEmpty() || !task.tiles.isEmpty() || starters > 1
        || task.notations.size() < 3
        || std::ranges::any_of(task.fields.table("cases").listsOfTexts("phrases"),
                               hasOtherSpellings)) {
        return refuse(
            tr("“%1” uses parts of the task format that this page lacks. Edit its file in a text editor.")
                .arg(excerpt(plan.title)));
    }
    for (const QString &hint : task.hints) {
        plan.hints << task.shown(hint);
    }
    plan.model = {{task::codeOf(task, notation).solution, notation},
                  TypedRanges::typed(task.fields.table("cases").texts("inputs")),
                  task.cases->compared};
    return plan;
}

Result<SetTask> TaskPlan::make(const ModelStudy &study) const
{
    if (title.trimmed().isEmpty()) {
        return refuse(tr("Give the task a title first."));
    }
    QStringList filledHints;
    std::ranges::transform(hints, std::back_inserter(filledHints),
                           [](const QString &hint) { return hint.trimmed(); });
    filledHints.removeAll(QString());

    // Pupils begin in the teacher's notation, and may change it.
    const QString starterEntry = textEntry(idOf(starter.notation), starter.text);
    QStringList notations{idOf(starterEntry.isEmpty() ? model.solution.notation : starter.notation),
                          "pseudocode", "python", "c"};
    notations.removeDuplicates();

    const QString contents = textEntry("title", title.trimmed()) + textEntry("text", text.trimmed())
                             + listEntry("hints", filledHints) + listEntry("notations", notations)
                             + (starterEntry.isEmpty() ? QString() : "\n[starter]\n" + starterEntry)
                             + "\n[solution]\n"
                             + textEntry("notation", idOf(model.solution.notation))
                             + textEntry("text", model.solution.text) + casesTable(study);
    return SetTask::ofFile(entry("version", QString::number(task::TaskFile::version))
                           + textEntry("id", idFor(title, contents)) + contents
                           + exampleTable(study));
}

QStringList TaskPlan::cautions(const ModelStudy &study) const
{
    const QString told =
        (title + u' ' + text + u' ' + starter.text).normalized(QString::NormalizationForm_C);
    QStringList untold;
    for (const QString &word : study.neededWords) {
        // As a whole word: “number” does not tell of “no”.
        const QRegularExpression whole(
            R"((?<!\p{L}))"
                + QRegularExpression::escape(word.normalized(QString::NormalizationForm_C))
                + R"((?!\p{L}))",
            QRegularExpression::CaseInsensitiveOption);
        if (!told.contains(whole) && untold.size() < 6) {
            untold << QLocale().quoteString(excerpt(word));
        }
    }
    QStringList all;
    for (const auto &caution : study.cautions) {
        all << caution();
    }
    if (!untold.isEmpty()) {
        all << tr("An answer must print these very words, but the task does not give them: %1")
                   .arg(untold.join(u", "));
    }
    return all;
}

} // namespace glassbox::classroom
