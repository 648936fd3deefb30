#include "RuleShape.h"

namespace glassbox::annalyn {

const RuleShape &shapeOf(Rule rule)
{
    using enum Part;
    using enum Fact;
    const auto is = [](Fact fact, Part part) { return Literal{part, fact, false}; };
    const auto isNot = [](Fact fact, Part part) { return Literal{part, fact, true}; };

    static const std::array shapes{
        RuleShape{CanFastAttack, {Term{{isNot(Knight, AttackKnightAsleep)}}}},
        RuleShape{CanSpy,
                  {Term{{is(Knight, SpyKnightAwake)}}, Term{{is(Archer, SpyArcherAwake)}},
                   Term{{is(Prisoner, SpyPrisonerAwake)}}}},
        RuleShape{CanSignal,
                  {Term{{is(Prisoner, SignalPrisonerAwake), isNot(Archer, SignalArcherAsleep)}}}},
        RuleShape{CanFree,
                  {Term{{is(Dog, DogPresent), isNot(Archer, DogArcherAsleep)}, WithDog},
                   Term{{isNot(Dog, DogAway), is(Prisoner, AlonePrisonerAwake),
                         isNot(Knight, AloneKnightAsleep), isNot(Archer, AloneArcherAsleep)},
                        Alone}}},
    };
    return shapes.at(static_cast<std::size_t>(rule));
}

} // namespace glassbox::annalyn
