#include "SaveFormat.h"

#include <QJsonDocument>

#include <limits>

namespace glassbox {

QByteArray encodeSave(int version, QJsonObject fields)
{
    fields.insert("version", version);
    return QJsonDocument(fields).toJson();
}

SaveContents decodeSave(const QByteArray &bytes, int version, const SaveCheck &check)
{
    const QJsonObject fields =
        bytes.size() > largestSave ? QJsonObject() : QJsonDocument::fromJson(bytes).object();
    const auto found = wholeNumberIn(fields["version"], 1, std::numeric_limits<qint64>::max());
    if (found && *found > version) {
        return {SaveContents::State::Newer, {}};
    }
    if (!found || !check(fields)) {
        return {SaveContents::State::Damaged, {}};
    }
    return {SaveContents::State::Good, fields};
}

std::optional<qint64> wholeNumberIn(const QJsonValue &value, qint64 low, qint64 high)
{
    // toInteger gives its argument back for anything that is not a whole number.
    const qint64 number = value.toInteger(0);
    if (number != value.toInteger(1) || number < low || number > high) {
        return std::nullopt;
    }
    return number;
}

} // namespace glassbox
