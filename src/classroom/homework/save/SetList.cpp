#include "SetList.h"

#include "SaveField.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace glassbox::classroom {

// Not the id itself: two may differ only in letter case, which FAT ignores.
QString SetList::saveOfSet(const QString &id)
{
    constexpr int digestBytes = 8;
    const QByteArray digest = QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256);
    return "set-" + QString::fromLatin1(digest.left(digestBytes).toHex());
}

QString SetList::saveOfDrafts(const QString &id)
{
    return saveOfSet(id) + "-drafts";
}

QJsonObject SetList::encode() const
{
    QJsonArray sets;
    for (const Entry &each : entries) {
        sets << QJsonObject{{"id", each.id}, {"title", each.title}};
    }
    QJsonObject files;
    for (const auto [name, digest] : taken.asKeyValueRange()) {
        files[name] = digest;
    }
    return {{"sets", sets}, {"taken", files}, {"folder", folder}};
}

std::optional<SetList> SetList::decode(const QJsonObject &fields)
{
    const SaveField in(fields);
    SetList list{{}, {}, in["folder"].text()};
    for (const SaveField &each : in["sets"].items()) {
        list.entries << Entry{each["id"].text(), each["title"].text()};
    }
    for (const QString &name : in["taken"].keys()) {
        list.taken[name] = in["taken"][name].text();
    }
    return in.ifSound(list);
}

} // namespace glassbox::classroom
