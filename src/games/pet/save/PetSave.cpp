#include "PetSave.h"

#include <QJsonArray>

#include <algorithm>

namespace glassbox::pet {

namespace {

/// No pet can grow this far, and from here none can overflow.
constexpr qint64 largestSaved = 1'000'000'000'000'000;

std::optional<std::int64_t> countIn(const QJsonValue &value)
{
    const qint64 count = value.toInteger(-1);
    return count >= 0 && count <= largestSaved ? std::optional<std::int64_t>(count) : std::nullopt;
}

std::optional<QString> nameIn(const QJsonValue &value)
{
    const bool good = value.isString() && value.toString().size() <= Household::longestName;
    return good ? std::optional(value.toString()) : std::nullopt;
}

QLatin1String keyFor(Stat stat)
{
    return QLatin1String(idOf(stat).data(), std::ssize(idOf(stat)));
}

/// Each stat is a list of its values after the latest updates, ending with the present one.
std::optional<Curve> curveIn(const QJsonObject &stats, std::int64_t age)
{
    const qsizetype length = stats.value(keyFor(Stat::Health)).toArray().size();
    if (length < 1 || length > qsizetype(Life::remembered) || length > age + 1) {
        return std::nullopt;
    }
    Curve curve(static_cast<std::size_t>(length));
    for (const Stat stat : allStats) {
        const QJsonArray values = stats.value(keyFor(stat)).toArray();
        if (values.size() != length) {
            return std::nullopt;
        }
        for (qsizetype i = 0; i < length; ++i) {
            const auto value = countIn(values[i]);
            if (!value) {
                return std::nullopt;
            }
            Sample &sample = curve[static_cast<std::size_t>(i)];
            sample.update = age - length + 1 + i;
            sample.stats[stat] = *value;
        }
    }
    return curve;
}

} // namespace

void Household::recordLife()
{
    if (life.age() == 0) {
        return;
    }
    const auto shorter =
        std::find_if(longestLives.cbegin(), longestLives.cend(),
                     [this](const Record &other) { return other.age < life.age(); });
    longestLives.insert(shorter, {name, life.age()});
    longestLives = longestLives.mid(0, recordCount);
}

QJsonObject Household::encode() const
{
    QJsonObject stats;
    for (const Stat stat : allStats) {
        QJsonArray values;
        for (const Sample &sample : life.recent) {
            values << qint64(sample.stats[stat]);
        }
        stats.insert(keyFor(stat), values);
    }
    QJsonArray records;
    for (const Record &record : longestLives) {
        records << QJsonObject{{"name", record.name}, {"age", qint64(record.age)}};
    }
    return {{"name", name},
            {"age", qint64(life.age())},
            {"starvingFor", qint64(life.starvingFor)},
            {"stats", stats},
            {"longestLives", records}};
}

std::optional<Household> Household::decode(const QJsonObject &fields)
{
    const auto petName = nameIn(fields["name"]);
    const auto age = countIn(fields["age"]);
    const auto starvingFor = countIn(fields["starvingFor"]);
    const auto curve = curveIn(fields["stats"].toObject(), age.value_or(0));
    const QJsonValue records = fields["longestLives"];
    if (!petName || !age || !starvingFor || !curve || !records.isArray()
        || records.toArray().size() > recordCount) {
        return std::nullopt;
    }

    Household household;
    household.name = *petName;
    household.life.recent = *curve;
    household.life.starvingFor = *starvingFor;
    for (const QJsonValue record : records.toArray()) {
        const auto recordName = nameIn(record["name"]);
        const auto recordAge = countIn(record["age"]);
        if (!recordName || !recordAge) {
            return std::nullopt;
        }
        household.longestLives << Record{*recordName, *recordAge};
    }
    return household;
}

QJsonObject Interval::encode(int interval)
{
    return {{"interval", interval}};
}

std::optional<int> Interval::decode(const QJsonObject &fields)
{
    const int interval = fields["interval"].toInt();
    return interval >= shortest && interval <= longest ? std::optional(interval) : std::nullopt;
}

} // namespace glassbox::pet
