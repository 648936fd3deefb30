#pragma once

#include "CampWording.h"
#include "QuestProgress.h"

namespace glassbox::annalyn {

/// The Quest in the current language. Watches are shown counting from 1.
class QuestWording {
    Q_DECLARE_TR_FUNCTIONS(QuestWording)

public:
    static QString storyTitle(int index);
    static QString title(Seed seed);
    static QString watchName(int watch);
    static QString tricksNeeded(int tricks);

    /// What the last action did, or how the night ended.
    static QString report(const QuestProgress &progress);

    /// Why `action` cannot be taken.
    static QString refusal(const Attempt &attempt, Action action);

    /// What to do now, and why, given the best plan that is left.
    static QString advice(const Attempt &attempt, const std::optional<Plan> &plan);

private:
    static QString effect(const Attempt &attempt);
    static QString noise(const Attempt &attempt);
    static QString win(const QuestProgress &progress);
};

} // namespace glassbox::annalyn
