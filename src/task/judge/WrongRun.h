#pragma once

#include "Answer.h"

namespace glassbox::task {

/// The calls of a short answer that show why it is wrong: all that a stepper needs to play them
/// again without the game.
struct WrongRun {
    /// The values of the vocabulary's variables.
    using Variables = std::vector<answers::Whole>;

    answers::Answer answer;
    std::vector<Variables> calls = {}; ///< At least one.
    std::size_t shownCall = 0;         ///< The one to look at first.

    /// Such as "Update 12", in the current language.
    std::function<QString(std::size_t call)> nameOf = {};

    /// Does one of the vocabulary's actions, if it has any.
    std::function<void(int action, Variables &)> act = {};
};

} // namespace glassbox::task
