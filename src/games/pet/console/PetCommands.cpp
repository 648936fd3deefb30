#include "PetCommands.h"

#include "PetOptions.h"
#include "PetWording.h"

namespace glassbox::pet {

QList<Command> PetCommands::all()
{
    const Option moves{"moves", "TEXT", tr("A full stop is an update, and f s p b t are keys."),
                       true};
    return {
        {"run",
         tr("Print the six stats after some moves."),
         {moves, PetOptions::startOption()},
         {},
         run},
    };
}

Result<ExitStatus> PetCommands::run(const Arguments &arguments, Console &console)
{
    Result<Stats> pet = PetOptions::start(arguments);
    if (!pet) {
        return refuse(pet.error());
    }
    return PetOptions::moves(arguments).map([&](const std::vector<Event> &moves) {
        for (const Event move : moves) {
            apply(*pet, move);
        }
        console.out << PetWording::lines(*pet).join(u'\n') << '\n';
        return ExitStatus::Done;
    });
}

} // namespace glassbox::pet
