#include "Exercises.h"
#include "PaperCondition.h"
#include "PaperWords.h"
#include "SheetParts.h"
#include "ValuePicker.h"

namespace glassbox::paper {

using namespace program;

namespace {

/// Whether the program takes only truth values, and needs several lines or a call to answer.
bool isLogicInSteps(const Dealer &dealer)
{
    const Specimen &specimen = dealer.original();
    const std::vector<Run> &runs = dealer.runsOf(specimen);
    const std::vector<task::Given> &given = specimen.subject().rules.given;
    int facts = 0;
    for (std::size_t at = 0; at < given.size(); ++at) {
        if (!QStringList{"false", "true"}.contains(task::textOf(given[at].values.at(0)))) {
            return false;
        }
        facts += specimen.needs(at) ? 1 : 0;
    }
    return facts > 0 && facts <= Condition::mostAtoms && std::ssize(runs) == 1 << facts
           && !specimen.resultNames().isEmpty() && specimen.subject().text().contains(u'\n')
           && std::ranges::all_of(runs, &Run::hasEnded);
}

class TruthPages : public PageMaker {
public:
    Result<Page> make(Dealer &dealer) override
    {
        return isLogicInSteps(dealer) ? ofProgram(dealer) : ofConditions(dealer);
    }

private:
    static Result<Page> ofProgram(Dealer &dealer)
    {
        const Specimen &specimen = dealer.original();
        QList<Question> rows;
        for (const Run &run : dealer.runsOf(specimen)) {
            rows.append({&specimen, &run});
        }
        shuffle(rows, dealer.random());
        Page page = pageFor(
            dealer,
            PaperWords::tr("Follow the program for each row, and fill in its truth table."));
        return page.place(listingFor(specimen.subject(), page))
                       && page.place(tableOfCases(rows, true))
                   ? Result<Page>(page)
                   : refuse(PaperWords::tooLarge());
    }

    static Result<Page> ofConditions(Dealer &dealer)
    {
        const Subject &subject = dealer.original().subject();
        QList<Condition> conditions = Condition::allIn(subject);
        if (conditions.isEmpty()) {
            return refuse(PaperWords::tr(
                "A truth table needs a condition with AND, OR or NOT, of at most four parts. This program has none."));
        }
        shuffle(conditions, dealer.random());
        std::ranges::stable_sort(conditions, std::greater(), &Condition::rowCount);
        addVariations(conditions, subject, dealer.random());
        Page page(
            subject.title,
            PaperWords::tr(
                "Fill in each truth table, one column at a time. The last column is for the whole condition."));
        qsizetype count = 0;
        for (const Condition &condition : std::as_const(conditions)) {
            for (qsizetype steps = 5; steps >= 0; --steps) {
                constexpr qreal indent = 22;
                Block block = Block::ofText(questionNumber(count), Face::Bold);
                block.add(Block::ofText(condition.text(), Face::Code, page.room().width() - indent),
                          {indent, 1});
                block.addBelow(condition.table(steps, dealer.random()), 6);
                if (block.width() <= page.room().width()) {
                    count += page.place(block) ? 1 : 0;
                    break;
                }
            }
        }
        return count > 0 ? Result<Page>(page) : refuse(PaperWords::tooLarge());
    }

    /// A small table is the same on every copy, so it is followed by those of other conditions
    /// that differ from it in a word.
    static void addVariations(QList<Condition> &conditions, Subject subject, Random &random)
    {
        constexpr int enoughRows = 12;
        int rows = 0;
        for (const Condition &condition : std::as_const(conditions)) {
            rows += condition.rowCount();
        }
        for (int attempt = 0; attempt < 8 && rows < enoughRows; ++attempt) {
            const QStringList texts = oneOf(conditions, random).variedPrograms();
            Checked<Tree> tree = subject.read(oneOf(texts, random));
            subject.tree = std::move(tree).value_or(subject.tree);
            for (const Condition &other : Condition::allIn(subject)) {
                if (std::ranges::count(conditions, other.text(), &Condition::text) == 0) {
                    conditions += other;
                    rows += other.rowCount();
                }
            }
        }
    }
};

} // namespace

std::unique_ptr<PageMaker> makeTruthPages()
{
    return std::make_unique<TruthPages>();
}

} // namespace glassbox::paper
