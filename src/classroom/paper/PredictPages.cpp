#include "Exercises.h"
#include "PaperWords.h"
#include "Rivals.h"
#include "SheetParts.h"

namespace glassbox::paper {

namespace {

class PredictPages : public PageMaker {
public:
    Result<Page> make(Dealer &dealer) override
    {
        dealer.beginSheet();
        if (!dealer.offer(Rivals::isHandy)) {
            return refuse(noShortRun());
        }
        if (dealer.original().resultNames().isEmpty()
            && !dealer.offer([](const Question &one) { return !one.run->output().isEmpty(); })) {
            return refuse(PaperWords::tr("This program prints nothing that could be predicted."));
        }
        return dealer.isClosed() ? withProgramForEach(dealer) : withRowForEach(dealer);
    }

private:
    static Result<Page> withRowForEach(Dealer &dealer)
    {
        constexpr qsizetype mostRows = 10;
        constexpr std::int64_t stepsOfASheet = 130;
        Page page = pageFor(
            dealer,
            PaperWords::tr(
                "Each row is one run of the program. Follow it with that row's values, and fill in the rest."));
        QList<Question> questions;
        for (std::int64_t steps = 0; questions.size() < mostRows && steps < stepsOfASheet;) {
            const std::optional<Question> question = dealer.offer(Rivals::isHandy);
            if (!question) {
                break;
            }
            dealer.take(*question);
            questions += *question;
            steps += question->run->steps;
        }
        if (!questions.isEmpty()
            && page.place(listingFor(questions.first().specimen->subject(), page))) {
            for (; !questions.isEmpty(); questions.removeLast()) {
                if (page.place(tableOfCases(questions, true))) {
                    return page;
                }
            }
        }
        return refuse(PaperWords::tooLarge());
    }

    static Result<Page> withProgramForEach(Dealer &dealer)
    {
        constexpr qsizetype mostPrograms = 6;
        Page page = pageFor(dealer, PaperWords::tr("Follow each program, and fill in its table."));
        qsizetype count = 0;
        for (; count < mostPrograms; ++count) {
            const std::optional<Question> question = dealer.offer(Rivals::isHandy);
            if (!question) {
                break;
            }
            Block block =
                captioned(questionNumber(count), listingFor(question->specimen->subject(), page));
            block.addBelow(tableOfCases({*question}, true), 10);
            block.size.setWidth(std::max(block.width(), page.room().width() / 3));
            if (!page.place(block)) {
                break;
            }
            dealer.take(*question);
        }
        return count > 0 ? Result<Page>(page) : refuse(PaperWords::tooLarge());
    }
};

} // namespace

std::unique_ptr<PageMaker> makePredictPages()
{
    return std::make_unique<PredictPages>();
}

} // namespace glassbox::paper
