#pragma once

#include "Dealer.h"
#include "PaperPage.h"

namespace glassbox::paper {

/// Makes the pages of one kind of exercise. It may keep what it has worked out for the next.
class PageMaker {
public:
    virtual ~PageMaker() = default;

    /// A refusal says why the program does not suit this kind.
    virtual Result<Page> make(Dealer &dealer) = 0;
};

std::unique_ptr<PageMaker> makeTracePages();
std::unique_ptr<PageMaker> makePredictPages();
std::unique_ptr<PageMaker> makeTruthPages();
std::unique_ptr<PageMaker> makeGapPages();
std::unique_ptr<PageMaker> makeOrderPages();

} // namespace glassbox::paper
