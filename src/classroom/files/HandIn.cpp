#include "HandIn.h"

#include "Pupil.h"
#include "SaveField.h"
#include "SharedFile.h"

#include <QJsonArray>

namespace glassbox::classroom {

namespace {

constexpr auto handInFormat = "glassbox-work";
constexpr int longestId = 80;
constexpr int mostAnswers = 8;

HandedWork handedWorkIn(const SaveField &in)
{
    constexpr int most = std::numeric_limits<int>::max();
    HandedWork work{.task = in["task"].text(longestId),
                    .set = in["set"].isAbsent() ? QString() : in["set"].text(longestId),
                    .tries = int(in["tries"].number(0, most)),
                    .hints = int(in["hints"].number(0, most)),
                    .solved = in["solved"].truth()};
    for (const SaveField &answer : in["answers"].items()) {
        work.answers << task::Submission{
            answer["text"].text(), task::Notation(answer["notation"].choice(task::notationIds()))};
    }
    in["answers"].require(work.answers.size() <= mostAnswers);
    return work;
}

QJsonObject fieldsOf(const HandedWork &work)
{
    QJsonArray answers;
    for (const task::Submission &answer : work.answers) {
        answers << QJsonObject{{"text", answer.text}, {"notation", idOf(answer.notation)}};
    }
    QJsonObject fields{{"task", work.task},
                       {"answers", answers},
                       {"tries", work.tries},
                       {"hints", work.hints},
                       {"solved", work.solved}};
    if (!work.set.isEmpty()) {
        fields["set"] = work.set;
    }
    return fields;
}

Result<HandIn> handInIn(const QJsonObject &fields)
{
    const SaveField in(fields);
    HandIn handIn{in["pupil"].text(longestId), in["name"].text(Pupil::longestName),
                  QDateTime::fromString(in["made"].text(), Qt::ISODate)};
    in["name"].require(!handIn.name.trimmed().isEmpty());
    in["made"].require(handIn.made.isValid());
    for (const SaveField &each : in["work"].items()) {
        handIn.work << handedWorkIn(each);
    }
    for (const QString &id : in["sets"].keys()) {
        handIn.setTitles[id] = in["sets"][id].text();
    }
    if (const std::optional<QString> &field = in.firstUnsound()) {
        return refuse(SharedFile::damaged(*field));
    }
    return handIn;
}

} // namespace

Result<HandIn> HandIn::load(const QString &path)
{
    return SharedFile::load<HandIn>(path);
}

Result<HandIn> HandIn::read(const QByteArray &bytes)
{
    return SharedFile::fieldsIn(bytes, handInFormat, version).and_then(handInIn);
}

QByteArray HandIn::bytes() const
{
    QJsonArray list;
    for (const HandedWork &each : work) {
        list << fieldsOf(each);
    }
    QJsonObject sets;
    for (const auto [id, title] : setTitles.asKeyValueRange()) {
        sets[id] = title;
    }
    return SharedFile::encode(handInFormat, version,
                              {{"pupil", pupilId},
                               {"name", name},
                               {"made", made.toUTC().toString(Qt::ISODate)},
                               {"sets", sets},
                               {"work", list}});
}

} // namespace glassbox::classroom
