#include "Pupil.h"

#include "Numbers.h"
#include "SaveField.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QUuid>

namespace glassbox {

QString Pupil::freshId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString Pupil::keyOf(const QString &name)
{
    static const QRegularExpression unseen(R"([\p{Cf}\p{Cc}\x{FE00}-\x{FE0F}])");
    const QString seen = name.simplified().remove(unseen);
    return withLatinDigits(seen.normalized(QString::NormalizationForm_KC))
        .toCaseFolded()
        .simplified();
}

Result<Pupil> Pupil::named(const QString &typed) const
{
    Pupil pupil = *this;
    pupil.name = typed.simplified().normalized(QString::NormalizationForm_C);
    if (keyOf(pupil.name).isEmpty()) {
        return refuse(tr("Type a name."));
    }
    if (pupil.name.size() > longestName) {
        return refuse(
            tr("That name is too long. Use at most %Ln character(s).", nullptr, longestName));
    }
    if (id.isEmpty() || keyOf(pupil.name) != keyOf(name)) {
        pupil.id = freshId();
        pupil.namedAt = QDateTime::currentMSecsSinceEpoch();
    }
    return pupil;
}

QJsonObject Pupil::encode() const
{
    return {{"id", id},
            {"name", name},
            {"namedAt", namedAt},
            {"picture", picture},
            {"removed", removed}};
}

std::optional<Pupil> Pupil::decode(const QJsonObject &fields)
{
    const SaveField in(fields);
    const auto numberOrZero = [&](const QString &key, qint64 highest) {
        return in[key].isAbsent() ? 0 : in[key].number(0, highest);
    };
    return in.ifSound(Pupil{in["id"].text(freshId().size()), in["name"].text(longestName),
                            numberOrZero("namedAt", std::numeric_limits<qint64>::max() / 2),
                            int(numberOrZero("picture", pictureCount - 1)),
                            !in["removed"].isAbsent() && in["removed"].truth()});
}

} // namespace glassbox
