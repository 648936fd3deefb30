#include "Pupil.h"

#include "SaveField.h"

#include <QUuid>

namespace glassbox {

QString Pupil::freshId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QJsonObject Pupil::encode() const
{
    return {{"id", id}, {"name", name}};
}

std::optional<Pupil> Pupil::decode(const QJsonObject &fields)
{
    const SaveField in(fields);
    return in.ifSound(Pupil{in["id"].text(freshId().size()), in["name"].text(longestName)});
}

} // namespace glassbox
