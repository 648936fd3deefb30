#include "WriteSave.h"

#include "SaveField.h"

namespace glassbox::write {
namespace {

using task::Notation;

// `Auto` is saved by leaving the field out.
Notation notationIn(const SaveField &field)
{
    return field.isAbsent() ? Notation::Auto
                            : Notation(1 + field.choice(task::notationIds().mid(1)));
}

QJsonObject withNotation(QJsonObject fields, Notation notation)
{
    if (notation != Notation::Auto) {
        fields["notation"] = idOf(notation);
    }
    return fields;
}

QMap<Notation, QString> draftsIn(const SaveField &in)
{
    QMap<Notation, QString> drafts;
    for (const QString &id : in.isAbsent() ? QStringList() : in.keys()) {
        const std::optional<Notation> notation = task::notationFromId(id);
        if (in.require(notation.has_value())) {
            drafts.insert(*notation, in[id].text());
        }
    }
    return drafts;
}

QJsonObject encodeDrafts(const QMap<Notation, QString> &drafts)
{
    QJsonObject fields;
    for (auto entry = drafts.begin(); entry != drafts.end(); ++entry) {
        fields[idOf(entry.key())] = entry.value();
    }
    return fields;
}

// Saves from before these were counted have none.
int countIn(const SaveField &field)
{
    return field.isAbsent() ? 0 : int(field.number(0, std::numeric_limits<int>::max() / 2));
}

Attempt attemptIn(const SaveField &in, int version)
{
    constexpr int mostHints = 100;
    Attempt attempt{in["draft"].isAbsent() ? std::nullopt : std::optional(in["draft"].text()),
                    notationIn(in["notation"]),
                    static_cast<int>(in["hints"].number(0, mostHints)),
                    in["solved"].truth(),
                    std::nullopt,
                    draftsIn(in["otherDrafts"]),
                    countIn(in["tries"]),
                    countIn(in["mistakeHints"])};
    if (const SaveField passing = in["passing"]; !passing.isAbsent()) {
        attempt.passing = PassingAnswer{passing["text"].text(), notationIn(passing["notation"]),
                                        passing["checked"].truth()};
    } else if (version == 1 && attempt.solved && attempt.draft) {
        attempt.passing = PassingAnswer{*attempt.draft, attempt.notation, false};
    }
    return attempt;
}

} // namespace

QJsonObject WriteSave::encode() const
{
    QJsonObject challenges;
    for (auto entry = attempts.begin(); entry != attempts.end(); ++entry) {
        QJsonObject fields{{"hints", entry->hintsShown}, {"solved", entry->solved}};
        if (entry->tries > 0) {
            fields["tries"] = entry->tries;
        }
        if (entry->mistakeHints > 0) {
            fields["mistakeHints"] = entry->mistakeHints;
        }
        if (entry->draft) {
            fields["draft"] = *entry->draft;
        }
        if (!entry->otherDrafts.isEmpty()) {
            fields["otherDrafts"] = encodeDrafts(entry->otherDrafts);
        }
        if (const auto &passing = entry->passing) {
            fields["passing"] = withNotation(
                {{"text", passing->text}, {"checked", passing->checked}}, passing->notation);
        }
        challenges[entry.key()] = withNotation(fields, entry->notation);
    }
    return {{"current", current}, {"challenges", challenges}};
}

std::optional<WriteSave> WriteSave::decode(const QJsonObject &fields)
{
    const SaveField in(fields);
    WriteSave save{in["current"].text(), {}};
    const SaveField challenges = in["challenges"];
    for (const QString &id : challenges.keys()) {
        save.attempts.insert(id, attemptIn(challenges[id], fields["version"].toInt()));
    }
    return in.ifSound(save);
}

} // namespace glassbox::write
