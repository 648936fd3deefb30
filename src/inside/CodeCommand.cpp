#include "CodeCommand.h"

#include "Printout.h"

namespace glassbox::inside {

Command CodeCommand::make(const QList<NamedListing> &listings)
{
    const QString as = QStringLiteral("as");
    const QString algorithm = QStringLiteral("algorithm");
    const QStringList notationNames{QStringLiteral("pseudocode"), QStringLiteral("python"),
                                    QStringLiteral("c")};
    QStringList algorithmNames;
    for (const NamedListing &each : listings) {
        algorithmNames << each.name;
    }

    QList<Option> options{{as, notationNames.join(u'|'), tr("The notation to print."), true}};
    if (listings.size() > 1) {
        options.append(
            {algorithm, algorithmNames.join(u'|'),
             tr("The algorithm to print. The default is %1.").arg(algorithmNames.first())});
    }

    const auto run = [=](const Arguments &arguments, Console &console) -> Result<ExitStatus> {
        const Result<int> notation = arguments.choice(as, notationNames);
        const Result<int> chosen = arguments.choice(algorithm, algorithmNames);
        if (!notation || !chosen) {
            return refuse(notation ? chosen.error() : notation.error());
        }
        console.out << Printout(listings[*chosen].listing(), notations.at(*notation)).program();
        return ExitStatus::Done;
    };
    return {QStringLiteral("code"), tr("Print the rules as a whole program."), options, {}, run};
}

} // namespace glassbox::inside
