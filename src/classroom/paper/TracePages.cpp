#include "Exercises.h"
#include "PaperTable.h"
#include "PaperTrace.h"
#include "PaperWords.h"
#include "SheetParts.h"

namespace glassbox::paper {

namespace {

void keepLongest(Trace::Row &longest, const QList<Trace::Row> &rows)
{
    const auto keep = [](QString &kept, const QString &cell) {
        kept = cell.size() > kept.size() ? cell : kept;
    };
    for (const Trace::Row &row : rows) {
        for (const auto &[column, value] : row.values.asKeyValueRange()) {
            keep(longest.values[column], value);
        }
        keep(longest.returned, row.returned);
        keep(longest.test, row.test);
        keep(longest.output, row.output);
    }
}

/// The columns suit the longest cells of every case, lest they tell what happens in this one.
Block traceTableOf(const Trace &trace, qsizetype rowCount, const Trace::Row &longest,
                   program::Dialect dialect)
{
    const QList<Trace::Row> rows = trace.rows.mid(0, rowCount);
    QList<Column> columns;
    const auto add = [&](Column column, const std::function<QString(const Trace::Row &)> &cellOf) {
        std::ranges::transform(rows, std::back_inserter(column.cells), cellOf);
        column.cells.resize(rowCount);
        column.isAnswer = true;
        column.sample = cellOf(longest);
        if (!column.sample.isEmpty()) {
            columns += column;
        }
    };
    add({.heading = PaperWords::tr("Line"), .isCode = false}, [&](const Trace::Row &row) {
        return row.line == 0 ? "–" : PaperWords::of(std::int64_t{row.line}, dialect);
    });
    for (qsizetype at = 0; at < trace.variables.size(); ++at) {
        add({trace.variables[at]}, [at](const Trace::Row &row) { return row.values.value(at); });
    }
    add({.heading = PaperWords::tr("Condition"), .isCode = false}, &Trace::Row::test);
    add({.heading = PaperWords::tr("Returns"), .isCode = false}, &Trace::Row::returned);
    add({.heading = PaperWords::output(), .isCode = false, .isWide = true}, &Trace::Row::output);
    return tableOf(columns, rows.first().line == 0 ? 1 : 0);
}

class TracePages : public PageMaker {
public:
    Result<Page> make(Dealer &dealer) override
    {
        QString instruction = PaperWords::tr(
            "Follow the program. Take a new row each time that a line sets a variable, tests a condition or prints. Write the line's number, and only what that line does. Some rows may stay empty.");
        if (std::ranges::any_of(
                dealer.original().subject().tree.functions,
                [](const program::Function &function) { return function.name != u"main"; })) {
            instruction +=
                u' '
                + PaperWords::tr(
                    "A function takes a row for its parameters, and one for what it returns.");
        }
        const Page blank = pageFor(dealer, instruction);
        for (const bool isWhole : {true, false}) {
            if (Page page = blank; fill(page, dealer, isWhole)) {
                return page;
            }
        }
        return refuse(m_hasRows ? PaperWords::tooLarge()
                                : PaperWords::tr("This program does nothing that can be traced."));
    }

private:
    static constexpr qsizetype fewestCutRows = 6;

    const Trace &traceOf(const Question &question)
    {
        auto known = m_traces.find(question.run);
        if (known == m_traces.end()) {
            known = m_traces.emplace(question.run, Trace::of(question)).first;
            m_hasRows = m_hasRows || !known->second.rows.isEmpty();
            keepLongest(m_samples[question.specimen], known->second.rows);
        }
        return known->second;
    }

    bool suits(const Question &question, bool isWhole, qsizetype mostRows)
    {
        if (isWhole && (!question.run->hasEnded || question.run->steps > 3 * mostRows)) {
            return false;
        }
        const Trace &trace = traceOf(question);
        const bool isLegible = std::ranges::none_of(trace.rows, [](const Trace::Row &row) {
            return row.values.values().join(u' ').contains(u'…');
        });
        return isLegible && !trace.rows.isEmpty()
               && (isWhole ? trace.isWhole && trace.rows.size() < mostRows
                           : mostRows >= fewestCutRows && trace.rows.size() >= fewestCutRows);
    }

    Block questionOf(const Question &question, qsizetype number, qsizetype rowCount, bool isWhole)
    {
        const Trace &trace = traceOf(question);
        const Block table = traceTableOf(trace, rowCount, m_samples[question.specimen],
                                         question.specimen->subject().dialect());
        const Trace::Row &last = trace.rows.at(std::min(rowCount, trace.rows.size()) - 1);
        QStringList terms;
        if (last.inputs > 0) {
            terms += PaperWords::tr("Input: %1").arg(inputsOf(question, last.inputs));
        }
        for (const Run::Drawn &drawn : drawsOf(*question.run, last.draws)) {
            //: %1 is code that picks at random, and %2 is what it picks each time.
            terms += PaperWords::tr("%1 gives %2").arg(drawn.call, drawn.value);
        }
        if (!isWhole) {
            terms += PaperWords::tr("Stop when the table is full.");
        }
        constexpr qreal indent = 22;
        Block block = Block::ofText(questionNumber(number), Face::Bold);
        block.add(
            Block::ofText(terms.join(u'\n'), Face::Body, std::max(table.width(), 240.0) - indent),
            {indent, 0});
        block.addBelow(table, 4);
        return block;
    }

    /// Gives false if not even one question fits.
    bool fill(Page &page, Dealer &dealer, bool isWhole)
    {
        constexpr qsizetype mostQuestions = 6;
        qsizetype count = 0;
        qsizetype mostRows = Trace::mostRows;
        qsizetype longest = 0;
        dealer.beginSheet();
        while (count < (isWhole ? mostQuestions : 1)) {
            const std::optional<Question> question = dealer.offer(
                [&](const Question &offered) { return suits(offered, isWhole, mostRows); });
            if (!question) {
                break;
            }
            const Block listing = listingFor(question->specimen->subject(), page);
            Page listed = page;
            if ((count == 0 || dealer.isClosed()) && !listed.place(listing)) {
                break;
            }
            // Rows to spare keep the table's length from telling which way the program goes.
            const qsizetype needed = traceOf(*question).rows.size();
            const qsizetype wanted =
                std::max(needed + 1 + dealer.random().between(0, 1), std::min(longest, needed + 3));
            const qsizetype rowCount = std::min(mostRows, isWhole ? wanted : needed);
            const Block block = questionOf(*question, count, rowCount, isWhole);
            if (dealer.isClosed() ? page.place(together(listing, block, page.room().width()))
                                  : listed.place(block)) {
                page = dealer.isClosed() ? page : listed;
                dealer.take(*question);
                longest = std::max(longest, rowCount);
                ++count;
            } else {
                const qreal share = listed.heightLeftFor(block.width()) / block.height();
                mostRows =
                    std::clamp(qsizetype(qreal(rowCount) * share), rowCount / 2, rowCount - 1);
            }
        }
        return count > 0;
    }

    /// A program that has just one question stays beside it or above it.
    static Block together(Block listing, const Block &question, qreal width)
    {
        const qreal beside = listing.width() + 20;
        listing.add(question, beside + question.width() <= width
                                  ? QPointF(beside, 0)
                                  : QPointF(0, listing.height() + 12));
        return listing;
    }

    std::map<const Run *, Trace> m_traces;
    std::map<const Specimen *, Trace::Row> m_samples;
    bool m_hasRows = false;
};

} // namespace

std::unique_ptr<PageMaker> makeTracePages()
{
    return std::make_unique<TracePages>();
}

} // namespace glassbox::paper
