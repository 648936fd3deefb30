#include "Decoys.h"
#include "Exercises.h"
#include "Forms.h"
#include "PaperListing.h"
#include "PaperWords.h"
#include "Rivals.h"
#include "SheetParts.h"
#include "ValuePicker.h"

#include <QRegularExpression>

namespace glassbox::paper {

using namespace program;

namespace {

/// The words of a box that can be taken out. Only one of its own sort can take its place.
struct Piece {
    enum Sort { Statement, Test, Ending };

    Sort sort;
    QString text;
    Span place = {};
    chart::Phrase *phrase = nullptr; ///< Null for a decoy.
};

void findPieces(chart::Items &items, const Subject &subject, QList<Piece> &found)
{
    // A declaration could stand elsewhere in a chart, though not in the text of the program.
    static const QRegularExpression declaration(R"(^\w+[\s*&]+\w)");
    const auto add = [&](chart::Phrase &phrase, Piece::Sort sort) {
        if (phrase.places.size() == 1 && phrase.text == subject.textAt(phrase.places.first())
            && std::ranges::count(found, phrase.text, &Piece::text) == 0
            && !(subject.dialect() == Dialect::C && sort == Piece::Statement
                 && (phrase.text.contains(declaration) || phrase.text.startsWith(u"srand")))) {
            found.append({sort, phrase.text, phrase.places.first(), &phrase});
        }
    };
    for (chart::Item &item : items) {
        if (item.isPlain() || item.sort == chart::Item::Exit) {
            add(item.phrase, item.isPlain() ? Piece::Statement : Piece::Ending);
        } else if (item.sort == chart::Item::Loop && !item.takesItems) {
            add(item.phrase, Piece::Test);
        }
        for (chart::Arm &arm : item.arms) {
            add(arm.test, Piece::Test);
            findPieces(arm.body, subject, found);
        }
        findPieces(item.body, subject, found);
        findPieces(item.otherwise, subject, found);
    }
}

QStringList variableNamesIn(const Subject &subject)
{
    const inside::SourceCode source(subject.tree);
    QStringList names = inside::StepMap(source).variables();
    names.removeIf(
        [&](const QString &name) { return name.isEmpty() || !subject.text().contains(name); });
    return names;
}

struct GapPuzzle {
    QList<Piece> gaps; ///< In the order of the text.
    QList<Piece> bank;
    QList<Question> examples;
};

class GapPages : public PageMaker {
public:
    Result<Page> make(Dealer &dealer) override
    {
        constexpr int attempts = 12;
        const QList<Question> examples = Rivals::firstExamples(dealer);
        if (examples.isEmpty()) {
            return refuse(noShortRun());
        }
        const Subject &subject = examples.first().specimen->subject();
        QString refusal = PaperWords::tr(
            "No boxes of this flowchart can be left empty so that there is just one right answer.");
        for (int attempt = 0; attempt < attempts; ++attempt) {
            chart::Outline outline = chart::outlineOf(subject.tree);
            QList<Piece> pieces;
            for (chart::Routine &routine : outline.routines) {
                findPieces(routine.body, subject, pieces);
            }
            shuffle(pieces, dealer.random());
            const qsizetype count = std::min<qsizetype>(3 - attempt / 4, pieces.size() / 2 + 1);
            GapPuzzle puzzle{pieces.mid(0, count), {}, examples};
            std::ranges::sort(puzzle.gaps, {}, [](const Piece &gap) { return gap.place.start; });
            puzzle.bank = puzzle.gaps;
            if (pieces.isEmpty() || !hasOneAnswer(puzzle, dealer) || !addDecoys(puzzle, dealer)) {
                continue;
            }
            shuffle(puzzle.bank, dealer.random());
            if (std::optional<Page> page = pageOf(puzzle, outline, dealer)) {
                return *std::move(page);
            }
            refusal = PaperWords::tr("This flowchart is too large for one page.");
            attempt += 3;
        }
        return refuse(refusal);
    }

private:
    /// Tries every way to fill the gaps from the bank, from the last gap to the first.
    bool rulesOutRest(GapPuzzle &puzzle, const Dealer &dealer, const QString &text, qsizetype gap,
                      const QStringList &used)
    {
        if (gap < 0) {
            return text == puzzle.examples.first().specimen->subject().text()
                   || m_rivals.ruleOut(text, dealer, puzzle.examples);
        }
        const Piece &own = puzzle.gaps.at(gap);
        return std::ranges::all_of(std::as_const(puzzle.bank), [&](const Piece &piece) {
            return piece.sort != own.sort || used.contains(piece.text)
                   || rulesOutRest(
                       puzzle, dealer,
                       QString(text).replace(own.place.start, own.text.size(), piece.text), gap - 1,
                       used + QStringList(piece.text));
        });
    }

    bool hasOneAnswer(GapPuzzle &puzzle, const Dealer &dealer)
    {
        return rulesOutRest(puzzle, dealer, puzzle.examples.first().specimen->subject().text(),
                            puzzle.gaps.size() - 1, {});
    }

    /// One for each gap, or two for a lone one. Gives false if that leaves nothing to choose.
    bool addDecoys(GapPuzzle &puzzle, Dealer &dealer)
    {
        const Subject &subject = puzzle.examples.first().specimen->subject();
        const QStringList names = variableNamesIn(subject);
        for (const Piece &gap : QList(puzzle.gaps)) {
            // A slip in a sign or a number takes more thought than a wrong name.
            const bool isTest = gap.sort == Piece::Test && subject.dialect() == Dialect::Pseudocode;
            QStringList decoys = decoysOf(gap.text, isTest, {});
            QStringList renamed = decoysOf(gap.text, isTest, names);
            shuffle(decoys, dealer.random());
            shuffle(renamed, dealer.random());
            const qsizetype enough = puzzle.bank.size() + (puzzle.gaps.size() == 1 ? 2 : 1);
            for (const QString &decoy : (decoys + renamed).mid(0, 6)) {
                const QString text =
                    QString(subject.text()).replace(gap.place.start, gap.text.size(), decoy);
                GapPuzzle harder = puzzle;
                harder.bank.append({gap.sort, decoy});
                if (puzzle.bank.size() < enough
                    && std::ranges::count(puzzle.bank, decoy, &Piece::text) == 0

                    && subject.read(text) && hasOneAnswer(harder, dealer)) {
                    puzzle = harder;
                }
            }
        }
        return puzzle.bank.size() > puzzle.gaps.size();
    }

    static QString letterFor(const Piece &gap, const GapPuzzle &puzzle)
    {
        return PaperWords::letter(std::ranges::find(puzzle.bank, gap.text, &Piece::text)
                                  - puzzle.bank.begin());
    }

    static Block chartWithGaps(chart::Chart drawn, const GapPuzzle &puzzle, qreal scale)
    {
        Block block{drawn.size * scale};
        for (qsizetype at = 0; at < puzzle.gaps.size(); ++at) {
            for (chart::Box &box : drawn.boxes) {
                if (box.places.contains(puzzle.gaps[at].place)) {
                    const QPointF middle = box.rect.center() * scale;
                    block.add(Block::ofText(questionNumber(at), Face::Bold),
                              middle - QPointF(24, 10));
                    block.add(Block::ofAnswer(letterFor(puzzle.gaps[at], puzzle)),
                              middle - QPointF(-2, 9));
                    block.frames.addPath(QTransform::fromScale(scale, scale).map(box.outline()));
                    box.lettering = {};
                }
            }
        }
        block.figures.append({std::move(drawn), scale});
        return block;
    }

    static Block bankOf(const GapPuzzle &puzzle)
    {
        constexpr qreal widest = 330;
        Block bank;
        for (qsizetype at = 0; at < puzzle.bank.size(); ++at) {
            Block row = Block::ofText(PaperWords::letter(at), Face::Bold);
            row.add(codeLineOf(puzzle.bank[at].text, Face::Code, widest), {24, 1});
            bank.addBelow(row, 4);
        }
        QStringList answers;
        for (qsizetype at = 0; at < puzzle.gaps.size(); ++at) {
            answers += questionNumber(at) + u' ' + letterFor(puzzle.gaps[at], puzzle);
        }
        bank.addBelow(Block::ofAnswer(answers.join(u"   ")), 4);
        return captioned(PaperWords::tr("Pieces"), bank);
    }

    static std::optional<Page> pageOf(GapPuzzle puzzle, chart::Outline &outline,
                                      const Dealer &dealer)
    {
        for (const Piece &gap : puzzle.gaps) {
            gap.phrase->text = "________________"; // The size of a box must not tell its words.
        }
        const chart::Chart drawn = chart::chartOf(outline, chart::Form::Flowchart);
        std::ranges::stable_sort(puzzle.gaps, {}, [&](const Piece &gap) {
            return drawn.find(gap.place).value_or(QRectF()).top();
        });
        const Page blank = puzzlePageFor(
            dealer, puzzle.examples.first().specimen->subject(),
            PaperWords::tr(
                "Write the letter of a piece in each empty box, so that the flowchart does what the examples show. Use no piece twice. Some are left over."));
        const Block bank = bankOf(puzzle);
        const Block examples =
            captioned(PaperWords::tr("Examples"), tableOfCases(puzzle.examples, false));
        for (const qreal scale : {1.0, 0.9, 0.8, 0.74, 0.68}) {
            if (Page page = blank; page.place(chartWithGaps(drawn, puzzle, scale))
                                   && page.place(bank) && page.place(examples)) {
                return page;
            }
        }
        return std::nullopt;
    }

    Rivals m_rivals;
};

} // namespace

std::unique_ptr<PageMaker> makeGapPages()
{
    return std::make_unique<GapPages>();
}

} // namespace glassbox::paper
