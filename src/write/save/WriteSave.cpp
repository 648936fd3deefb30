#include "WriteSave.h"

#include "SaveFormat.h"

namespace glassbox::write {
namespace {

std::optional<Attempt> decodeAttempt(const QJsonObject &fields)
{
    constexpr int mostHints = 100;
    const QJsonValue draft = fields["draft"];
    const QJsonValue notation = fields["notation"];
    const std::optional<qint64> hints = wholeNumberIn(fields["hints"], 0, mostHints);
    const auto chosen = language::notationFromId(notation.toString());
    if (!hints || !fields["solved"].isBool() || !(draft.isString() || draft.isUndefined())
        || !(chosen || notation.isUndefined())) {
        return std::nullopt;
    }
    return Attempt{draft.isString() ? std::optional(draft.toString()) : std::nullopt, chosen,
                   static_cast<int>(*hints), fields["solved"].toBool()};
}

} // namespace

QJsonObject WriteSave::encode() const
{
    QJsonObject challenges;
    for (auto entry = attempts.begin(); entry != attempts.end(); ++entry) {
        QJsonObject fields{{"hints", entry->hintsShown}, {"solved", entry->solved}};
        if (entry->draft) {
            fields["draft"] = *entry->draft;
        }
        if (entry->notation) {
            fields["notation"] = language::notationId(*entry->notation);
        }
        challenges[entry.key()] = fields;
    }
    return {{"current", current}, {"challenges", challenges}};
}

std::optional<WriteSave> WriteSave::decode(const QJsonObject &fields)
{
    if (!fields["current"].isString() || !fields["challenges"].isObject()) {
        return std::nullopt;
    }
    WriteSave save{fields["current"].toString(), {}};
    const QJsonObject challenges = fields["challenges"].toObject();
    for (auto entry = challenges.begin(); entry != challenges.end(); ++entry) {
        const std::optional<Attempt> attempt = decodeAttempt(entry.value().toObject());
        if (!attempt) {
            return std::nullopt;
        }
        save.attempts.insert(entry.key(), *attempt);
    }
    return save;
}

} // namespace glassbox::write
