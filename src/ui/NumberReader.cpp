#include "NumberReader.h"

#include "Numbers.h"
#include "Random.h"

namespace glassbox {

QString NumberReader::problemWith(const QString &text, double low, double high) const
{
    const Result<qint64> parsed = parseWholeNumber(text, qRound64(low), qRound64(high));
    return parsed ? QString() : parsed.error();
}

double NumberReader::read(const QString &text, double low, double high) const
{
    const Result<qint64> parsed = parseWholeNumber(text, qRound64(low), qRound64(high));
    return parsed ? static_cast<double>(*parsed) : qQNaN();
}

double NumberReader::seedLimit()
{
    return static_cast<double>(largestSeed);
}

} // namespace glassbox
