#include "StrategyReport.h"

namespace glassbox::hilo {

namespace {

constexpr Number mostBins = 25;

/// Even among a million numbers, random picking goes on longer with a chance below 10^-9.
constexpr int longestRandomGame = 64;

Number triesForNearlyAll(const Chances &chances)
{
    constexpr double nearlyAll = 0.9995;
    Number tries = 0;
    for (double sum = 0; tries < std::ssize(chances) && sum < nearlyAll; ++tries) {
        sum += chances[tries];
    }
    return tries;
}

} // namespace

std::vector<HistogramBin> histogramOf(const StrategyReport &report)
{
    const Chances halving = halvingChances(report.top);
    const Chances random = randomChances(report.top, longestRandomGame);
    const Number span = std::max(triesForNearlyAll(report.chances), triesForNearlyAll(random));
    const Number width = (span + mostBins - 1) / mostBins;

    std::vector<HistogramBin> bins;
    for (Number first = 1; first <= span; first += width) {
        bins.push_back({first, first + width - 1});
    }
    if (bins.back().last < report.top) {
        bins.back().last.reset();
    } else {
        bins.back().last = report.top;
    }

    const auto pour = [&](const Chances &chances, double HistogramBin::*column) {
        for (std::size_t index = 0; index < chances.size(); ++index) {
            bins[std::min(index / width, bins.size() - 1)].*column += chances[index];
        }
    };
    pour(report.chances, &HistogramBin::strategy);
    pour(halving, &HistogramBin::halving);
    pour(random, &HistogramBin::random);
    return bins;
}

} // namespace glassbox::hilo
