#include "Exercises.h"
#include "PaperListing.h"
#include "PaperTable.h"
#include "PaperWords.h"
#include "Rivals.h"
#include "SheetParts.h"
#include "ValuePicker.h"

#include <QRegularExpression>

namespace glassbox::paper {

namespace {

/// A program with some lines taken out. Each can go back to any empty place that has its indent.
struct OrderPuzzle {
    qsizetype indentOf(qsizetype line) const { return lines[line].indexOf(lines[line].trimmed()); }

    qsizetype countOfOrders() const
    {
        QMap<qsizetype, qsizetype> withIndent;
        qsizetype count = 1;
        for (const qsizetype line : loose) {
            count *= ++withIndent[indentOf(line)];
        }
        return count;
    }

    QStringList lines;
    QList<Question> examples;
    QList<qsizetype> loose = {};
};

class OrderPages : public PageMaker {
public:
    Result<Page> make(Dealer &dealer) override
    {
        constexpr int attempts = 3;
        const QList<Question> examples = Rivals::firstExamples(dealer);
        if (examples.isEmpty()) {
            return refuse(noShortRun());
        }
        const OrderPuzzle whole{examples.first().specimen->subject().text().split(u'\n'), examples};
        OrderPuzzle best = whole;
        for (int attempt = 0; attempt < attempts && best.countOfOrders() < 12; ++attempt) {
            OrderPuzzle puzzle = whole;
            loosen(puzzle, dealer);
            best = puzzle.countOfOrders() > best.countOfOrders() ? puzzle : best;
        }
        if (best.countOfOrders() < 2) {
            return refuse(PaperWords::tr("This program has no lines that work in just one order."));
        }
        std::ranges::sort(best.loose);
        QList<qsizetype> mixed = best.loose;
        while (mixed == best.loose) {
            shuffle(mixed, dealer.random());
        }
        return pageOf(best, mixed, dealer);
    }

private:
    /// Takes out one line after another, for as long as the examples leave just one right order.
    void loosen(OrderPuzzle &puzzle, Dealer &dealer)
    {
        constexpr qsizetype mostLoose = 8;
        constexpr qsizetype mostOrders = 150;
        static const QRegularExpression frame(
            R"(^\s*(#|import\b|using\b|int main\b|return 0;|srand\b|[{}]?\s*$))");
        QList<qsizetype> candidates;
        for (qsizetype at = 0; at < puzzle.lines.size(); ++at) {
            if (!puzzle.lines[at].contains(frame) && puzzle.lines.indexOf(puzzle.lines[at]) == at) {
                candidates += at;
            }
        }
        shuffle(candidates, dealer.random());
        for (const qsizetype line : candidates.mid(0, 2 * mostLoose)) {
            OrderPuzzle harder = puzzle;
            harder.loose += line;
            if (harder.loose.size() <= mostLoose && harder.countOfOrders() <= mostOrders
                && rulesOutRest(harder, dealer, harder.lines, 0)) {
                puzzle = harder;
            }
        }
    }

    /// Tries every order of the loose lines from `first` on.
    bool rulesOutRest(OrderPuzzle &puzzle, const Dealer &dealer, const QStringList &lines,
                      qsizetype first)
    {
        if (first == puzzle.loose.size()) {
            return lines == puzzle.lines
                   || m_rivals.ruleOut(lines.join(u'\n'), dealer, puzzle.examples);
        }
        const qsizetype place = puzzle.loose.at(first);
        return std::ranges::all_of(puzzle.loose.mid(first), [&](qsizetype other) {
            QStringList swapped = lines;
            swapped.swapItemsAt(place, other);
            return puzzle.indentOf(other) != puzzle.indentOf(place)
                   || rulesOutRest(puzzle, dealer, swapped, first + 1);
        });
    }

    static Block programOf(const OrderPuzzle &puzzle, const QList<qsizetype> &mixed, Face face)
    {
        constexpr qreal widest = 640;
        constexpr qreal box = handwritingHeight - 3;
        QList<Block> lines;
        qreal right = 300;
        for (const QString &line : puzzle.lines) {
            lines += codeLineOf(line, face, widest);
            right = std::max(right, lines.last().width() + box + 16);
        }
        Block inner;
        for (qsizetype at = 0; at < lines.size(); ++at) {
            Block row = lines[at];
            if (mixed.contains(at)) {
                const qreal left = row.words.first().baseline.x();
                for (Block::Words &words : row.words) {
                    words.isAnswer = true;
                }
                Block place{{right, handwritingHeight + 3}};
                place.frames.addRect(left, 3, box, box);
                place.add(Block::ofAnswer(PaperWords::letter(mixed.indexOf(at))), {left + 7, 6});
                place.add(row, {box + 8, 6});
                place.addRule({left + box + 6, place.height() - 3}, {right, place.height() - 3});
                row = place;
            }
            inner.addBelow(row, 1);
        }
        Block program;
        program.add(inner, {10, 8});
        program.size += QSizeF(10, 8);
        program.rules.addRoundedRect({{0, 0}, program.size}, 6, 6);
        return program;
    }

    static Block mixedLinesOf(const OrderPuzzle &puzzle, const QList<qsizetype> &mixed, Face face)
    {
        Block bank;
        for (qsizetype at = 0; at < mixed.size(); ++at) {
            Block row = Block::ofText(PaperWords::letter(at), Face::Bold);
            row.add(codeLineOf(puzzle.lines[mixed[at]], face, 640), {24, 1});
            bank.addBelow(row, 3);
        }
        return captioned(PaperWords::tr("Missing lines"), bank);
    }

    static Result<Page> pageOf(const OrderPuzzle &puzzle, const QList<qsizetype> &mixed,
                               const Dealer &dealer)
    {
        const Page blank = puzzlePageFor(
            dealer, puzzle.examples.first().specimen->subject(),
            PaperWords::tr(
                "Write each missing line in its place, with its letter in the box, so that the program does what the examples show. A line keeps its indent."));
        const Block examples =
            captioned(PaperWords::tr("Examples"), tableOfCases(puzzle.examples, false));
        for (const Face face : {Face::Code, Face::SmallCode}) {
            const Block bank = mixedLinesOf(puzzle, mixed, face);
            const Block program = programOf(puzzle, mixed, face);
            if (Page page = blank;
                page.place(program) && page.place(bank) && page.place(examples)) {
                return page;
            }
        }
        return refuse(PaperWords::tooLarge());
    }

    Rivals m_rivals;
};

} // namespace

std::unique_ptr<PageMaker> makeOrderPages()
{
    return std::make_unique<OrderPages>();
}

} // namespace glassbox::paper
