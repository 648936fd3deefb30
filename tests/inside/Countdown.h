#pragma once

#include "Algorithm.h"

// A toy game with one of everything that Look inside supports: a rocket counts down by itself,
// and the user can add fuel.
namespace glassbox::inside::toy {

enum class Line { Count, IfZero, Launch, ReadAmount, IfRoom, AddFuel };

struct Rocket {
    std::int64_t seconds = 3;
    std::int64_t fuel = 0;
    std::optional<std::int64_t> amount{};
    bool launched = false;

    bool operator==(const Rocket &) const = default;
};

/// An amount of fuel, or nothing for a tick of the clock.
using Event = std::optional<std::int64_t>;

class Countdown : public Algorithm<Line, Rocket, Event> {
public:
    using Algorithm::Algorithm;

    Listing listing() const override
    {
        return {
            .fileName = "countdown",
            .variables = {{"seconds", "Seconds"}, {"fuel", "Fuel"}, {"amount"}, {"launched"}},
            .rows =
                {
                    {noLine, 0, "PROCEDURE tick", "def tick():", "void tick(void) {"},
                    {noLine, 1, "", "global seconds, launched", ""},
                    {Line::Count, 1, "seconds ← seconds − 1", "seconds -= 1", "seconds -= 1;"},
                    {Line::IfZero, 1, "IF `seconds = 0` THEN",
                     "if `seconds == 0`:", "if (`seconds == 0`) {"},
                    {Line::Launch, 2, "launched ← TRUE", "launched = True", "launched = true;"},
                    {noLine, 1, "END IF", "", "}"},
                    {noLine, 0, "END PROCEDURE", "", "}"},
                    {},
                    {Line::ReadAmount, 0, "READ(amount)", "amount = read()", "amount = read();"},
                    {Line::IfRoom, 0, "IF `amount > 0 AND fuel < 10` THEN",
                     "if `amount > 0 and fuel < 10`:", "if (`amount > 0 && fuel < 10`)"},
                    {Line::AddFuel, 1, "fuel ← fuel + amount", "fuel += amount", "fuel += amount;"},
                    {noLine, 0, "END IF"},
                },
            .unpredictable = {Line::ReadAmount},
            .prints = true,
            .pythonProgram = "if True:\n    @RULES@\nprint(fuel)\n",
        };
    }

    Rocket apply(Rocket rocket, const Event &event, Trace &trace) const override
    {
        if (rocket.launched) {
            return rocket;
        }
        if (event) {
            rocket.amount = event;
            trace.ran(Line::ReadAmount, rocket);
            if (trace.tested(Line::IfRoom, *event > 0 && rocket.fuel < 10, rocket)) {
                rocket.fuel += *event;
                trace.ran(Line::AddFuel, rocket);
            }
            return rocket;
        }
        rocket.seconds -= 1;
        trace.ran(Line::Count, rocket);
        if (trace.tested(Line::IfZero, rocket.seconds == 0, rocket)) {
            rocket.launched = true;
            trace.ran(Line::Launch, rocket);
        }
        return rocket;
    }

    Values values(const Rocket &rocket) const override
    {
        return {rocket.seconds, rocket.fuel, rocket.amount ? Value(*rocket.amount) : Value(),
                rocket.launched};
    }

    QString sentence(const Step &step, const Rocket &before) const override
    {
        return QString("Seconds go from %1 to %2.").arg(before.seconds).arg(step.after.seconds);
    }

    QString eventName(const Event &event, const Rocket &before) const override
    {
        return event ? QString("Fuel %1").arg(*event) : QString("Tick %1").arg(before.seconds);
    }

    QString prompt(const Rocket &rocket) const override
    {
        return rocket.launched ? "It has gone." : "Run it.";
    }

    std::optional<Event> nextEvent(const Rocket &rocket) const override
    {
        return rocket.launched ? std::nullopt : std::make_optional(Event());
    }

    QString printed(const Step &step) const override
    {
        return step.line == Line::Launch ? "=> \"go\"; go, go" : "";
    }
};

} // namespace glassbox::inside::toy
