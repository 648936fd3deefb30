#include "PetLife.h"

namespace glassbox::pet {

void Life::live(Event event)
{
    if (!stats().alive()) {
        return;
    }
    Stats next = stats();
    apply(next, event);
    if (event != Event::Update) {
        recent.back().stats = next;
        return;
    }

    starvingFor = next.health < stats().health ? starvingFor + 1 : 0;
    recent.push_back({age() + 1, next});
    if (recent.size() > remembered) {
        recent.erase(recent.begin());
    }
}

} // namespace glassbox::pet
