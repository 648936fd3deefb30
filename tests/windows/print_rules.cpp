// Prints what the rules make of many seeds, to be compared between systems.

#include "Chances.h"
#include "HiLoRules.h"
#include "PetRules.h"
#include "QuestProgress.h"

#include <bit>
#include <iostream>
#include <limits>

using namespace glassbox;

namespace {

void printDraws(Seed seed)
{
    using Limits = std::numeric_limits<std::int64_t>;
    Random random(seed);
    std::cout << "draws";
    for (const std::int64_t high : {std::int64_t{6}, std::int64_t{1} << 40, Limits::max()}) {
        std::cout << ' ' << random.between(1, high) << ' ' << random.between(-high - 1, high);
    }
    std::cout << '\n';
}

void printLife(Seed seed)
{
    Random random(seed);
    pet::Stats stats;
    stats.money = random.between(0, pet::largestStart) * 1000;
    for (int turn = 0; turn < 1000; ++turn) {
        pet::apply(stats, random.chance(80) ? pet::Event::Update
                                            : pet::allActions.at(random.between(0, 4)));
    }
    std::cout << "pet";
    for (const pet::Stat stat : pet::allStats) {
        std::cout << ' ' << stats[stat];
    }
    std::cout << '\n';
}

void printGuesses(Seed seed, hilo::Number top, hilo::Picker pick)
{
    hilo::Round round = hilo::startAuto({top, seed}, hilo::mostTries);
    std::cout << "hilo " << round.secret << ':';
    while (!round.isOver()) {
        round = hilo::autoTurn(round, pick);
        std::cout << ' ' << round.guess;
    }
    std::cout << '\n';
}

void printNight(Seed seed)
{
    const annalyn::SeededNight drawn = annalyn::drawNight(seed);
    std::cout << "night";
    for (const annalyn::Facts facts : drawn.night) {
        std::cout << ' ' << facts.row();
    }
    for (const annalyn::Action action : drawn.solution.parPlan) {
        std::cout << ' ' << idOf(action);
    }
    std::cout << '\n';
}

} // namespace

int main()
{
    std::vector<Seed> seeds(annalyn::storySeeds.begin(), annalyn::storySeeds.end());
    for (Seed step = 0; step < 100; ++step) {
        seeds.insert(seeds.end(), {step, (Seed{1} << 32) - 50 + step, largestSeed - step});
    }
    for (const Seed seed : seeds) {
        std::cout << "seed " << seed << '\n';
        printDraws(seed);
        printLife(seed);
        printGuesses(seed, hilo::usualTop, hilo::pickAtRandom);
        printGuesses(seed, hilo::largestTop, hilo::pickAtRandom);
        printGuesses(seed, hilo::largestTop, hilo::pickByHalving);
        printNight(seed);
    }
    for (const double chance : hilo::randomChances(1000, 40)) {
        std::cout << "chance " << std::bit_cast<std::uint64_t>(chance) << '\n';
    }
    return 0;
}
