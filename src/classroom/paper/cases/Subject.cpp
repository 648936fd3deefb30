#include "Subject.h"

#include "Build.h"
#include "CodeWords.h"
#include "GamePrograms.h"
#include "Language.h"
#include "LineTokens.h"
#include "PaperWords.h"
#include "Read.h"
#include "TaskCode.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace glassbox::paper {

using namespace program;

namespace {

QList<Kind> shapeOf(const Tree &tree)
{
    QList<Kind> kinds;
    const auto add = [&](const Node &node) {
        if (node.kind != Kind::Comment && node.kind != Kind::Block) {
            kinds += node.kind;
        }
    };
    visitNodes(tree.main, add);
    for (const Function &function : tree.functions) {
        visitNodes(function.body, add);
    }
    return kinds;
}

/// A comment may tell the answer, and empty lines take room.
QString bareCodeOf(const Tree &tree)
{
    static const QRegularExpression trailing(R"(\s+$)");
    QStringList lines;
    editor::Carry carry = editor::Carry::Nothing;
    for (const QString &line : tree.text.split(u'\n')) {
        const bool isInText = carry >= editor::Carry::DoubleQuotes;
        editor::Tokens tokens = editor::split(line, tree.dialect, carry);
        tokens.removeIf(
            [](const editor::Token &token) { return token.kind == editor::Token::Kind::Comment; });
        QString code = editor::joined(tokens).remove(trailing);
        for (qsizetype at = 0; at < code.size() && code[at].isSpace(); ++at) {
            if (code[at] == u'\t') {
                code.replace(at, 1, QString(4 - at % 4, u' '));
            }
        }
        if (isInText || !code.isEmpty()) {
            lines += code;
        }
    }
    return lines.join(u'\n');
}

Result<Subject> withText(Subject subject, const QString &text, Dialect dialect)
{
    constexpr qsizetype mostLines = 120;
    constexpr qsizetype mostLetters = 8000;
    subject.tree.dialect = dialect;
    Checked<Tree> whole = subject.read(text);
    if (!whole) {
        return refuse(whole.error().messageWithPlace());
    }
    Checked<Tree> bare = subject.read(bareCodeOf(*whole));
    subject.tree = std::move(bare && shapeOf(*bare) == shapeOf(*whole) ? *bare : *whole);
    if (subject.text().trimmed().isEmpty()) {
        return refuse(PaperWords::tr("This program is empty."));
    }
    if (subject.text().count(u'\n') >= mostLines || subject.text().size() > mostLetters) {
        return refuse(PaperWords::tooLarge());
    }
    return subject;
}

QString onlyAsWritten()
{
    return PaperWords::tr("This program cannot be shown in that notation.");
}

Exercise usualExerciseOf(const task::Task &task)
{
    const std::vector<task::Given> &given = task.cases->given;
    const bool isLogic = !given.empty() && std::ranges::all_of(given, [](const task::Given &each) {
        return QStringList{"false", "true"}.contains(task::textOf(each.values.at(0)));
    });
    if (task.form == task::Form::Order) {
        return Exercise::Order;
    }
    if (isLogic) {
        return Exercise::Truth;
    }
    return task.form == task::Form::Predict ? Exercise::Predict
           : task.form == task::Form::Write ? Exercise::Trace
                                            : Exercise::Gaps;
}

/// With given variables C has bare statements, among which are no functions and no texts.
bool fitsBareC(const task::Task &task)
{
    const Checked<Tree> tree = readForCases(task.solution.text, Dialect::Pseudocode, *task.cases);
    const auto isText = [](const task::Given &given) {
        return given.values.hasWords()
               && !QStringList{"false", "true"}.contains(task::textOf(given.values.at(0)));
    };
    return tree && tree->functions.empty() && std::ranges::none_of(task.cases->given, isText);
}

Result<Subject> ofWholeProgram(Subject subject, task::Task task, std::optional<Dialect> notation)
{
    const Dialect own = task::dialectOf(task.solution.notation);
    const Dialect shown = notation.value_or(own);
    subject.rules = *task.cases;
    subject.isLesson = task.isBuiltIn && !task.game.isEmpty();
    if (shown == own && !task.isBuiltIn) {
        return withText(std::move(subject), task.solution.text, own);
    }
    if (own != Dialect::Pseudocode
        || (shown == Dialect::C && !task.cases->given.empty() && !fitsBareC(task))) {
        return refuse(onlyAsWritten());
    }
    // Any solution in pseudocode can be printed as those of the lessons are.
    task.isBuiltIn = true;
    task.form = task::Form::Write;
    task.starters = {{task::Notation::Auto, {}}};
    task.tiles.clear();
    const QString text = codeOf(task, task::notationOf(shown)).solution;
    for (task::Given &given : subject.rules.given) {
        if (shown == Dialect::Pseudocode) {
            given.name = task::localWord(given.name);
        } else if (text.contains(QRegularExpression("\\b" + QRegularExpression::escape(given.name)
                                                    + "_\\b"))) {
            given.name += u'_'; // It would clash with a name of the library's.
        }
    }
    return withText(std::move(subject), text, shown).map_error([](const QString &cause) {
        return cause == PaperWords::tooLarge() ? cause : onlyAsWritten();
    });
}

} // namespace

Result<Subject> Subject::ofProgram(const Tree &tree, const QString &path,
                                   std::optional<Dialect> notation)
{
    Subject subject{.title = path == u"-" ? PaperWords::tr("Worksheet")
                                          : QFileInfo(path).completeBaseName()};
    if (notation.value_or(tree.dialect) == tree.dialect) {
        subject.path = path;
        return withText(std::move(subject), tree.text, tree.dialect);
    }
    if (tree.dialect != Dialect::Pseudocode) {
        return refuse(onlyAsWritten());
    }
    return printProgram(tree, {.notation = *notation})
        .map_error(&Problem::messageWithPlace)
        .and_then([&](const Printout &printout) {
            return withText(subject, printout.text(), *notation);
        });
}

Result<Subject> Subject::ofTask(const task::Task &task, const task::JudgeMaker &judges,
                                std::optional<Dialect> notation)
{
    const Result<task::JudgePointer> judge = judgeFor(task, judges);
    if (!judge) {
        return refuse(judge.error());
    }
    Subject subject{.title = task.shown(task.title)};
    if (!task.cases) {
        const bool isLocal = notation.value_or(Dialect::Pseudocode) == Dialect::Pseudocode;
        subject.usual = task.kind == u"strategy" || task.kind == u"caretaker" ? Exercise::Predict
                                                                              : Exercise::Truth;
        return asWholeProgram(task, **judge, isLocal).and_then([&](const task::Task &whole) {
            return ofWholeProgram(subject, whole, notation);
        });
    }
    if (task.form == task::Form::Order || task.form == task::Form::Write) {
        subject.purpose = task.shown(task.text);
    }
    subject.usual = usualExerciseOf(task);
    return ofWholeProgram(std::move(subject), task, notation);
}

Checked<Tree> Subject::read(const QString &text) const
{
    return rules.given.empty() ? readProgram(text, dialect(), {}, path)
                               : readForCases(text, dialect(), rules);
}

QString Subject::textAt(Span place) const
{
    return text().mid(place.start, place.end - place.start);
}

} // namespace glassbox::paper
