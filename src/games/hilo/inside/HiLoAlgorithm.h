#pragma once

#include "Algorithm.h"
#include "HiLoRules.h"

namespace glassbox::hilo {

/// An event in Look inside. The first draws the secret; each later one is a pass of the loop.
struct Move {
    std::optional<Number> guess = std::nullopt; ///< The user's, when they are Player B.
};

/// Either algorithm of the source, run by the real rules and recorded.
class HiLoAlgorithm : public inside::Algorithm<Line, Round, Move> {
public:
    struct Choices {
        Setup setup;
        Picker picker = nullptr; ///< With none, the user guesses.
        Number maxTries = 10;
    };

    [[nodiscard]] const Choices &choices() const { return m_choices; }
    [[nodiscard]] bool userGuesses() const { return m_choices.picker == nullptr; }
    void start(const Choices &choices);

    /// The answered guesses up to the lit line, oldest first: the last `most` of them.
    [[nodiscard]] std::vector<Turn> turns(std::size_t most) const;

    [[nodiscard]] inside::Listing listing() const override;
    Round apply(Round round, const Move &move, Trace &trace) const override;
    [[nodiscard]] inside::Values values(const Round &round) const override;
    [[nodiscard]] QString sentence(const Step &step, const Round &before) const override;
    [[nodiscard]] QString eventName(const Move &move, const Round &before) const override;
    [[nodiscard]] QString prompt(const Round &round) const override;
    [[nodiscard]] std::optional<Move> nextEvent(const Round &round) const override;
    [[nodiscard]] QString printed(const Step &step) const override;

private:
    Choices m_choices;
};

} // namespace glassbox::hilo
