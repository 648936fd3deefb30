#include "ChangesSave.h"

#include "Read.h"
#include "SaveField.h"

#include <QJsonArray>

namespace glassbox::inside {

QJsonObject ChangesSave::encode() const
{
    QJsonArray all;
    for (const auto &[key, draft] : drafts.asKeyValueRange()) {
        QJsonObject ids;
        for (const auto &[spelling, id] : draft.spellings.ids.asKeyValueRange()) {
            ids[spelling] = id;
        }
        all << QJsonObject{{"program", key.first},
                           {"notation", program::dialectIds().at(int(key.second))},
                           {"text", draft.text},
                           {"globals", QJsonArray::fromStringList(draft.spellings.globals)},
                           {"ids", ids}};
    }
    return {{"drafts", all}};
}

std::optional<ChangesSave> ChangesSave::decode(const QJsonObject &fields)
{
    const SaveField in(fields);
    ChangesSave save;
    for (const SaveField &each : in["drafts"].items()) {
        Draft draft{each["text"].text(), {}};
        for (const SaveField &name : each["globals"].items()) {
            draft.spellings.globals << name.text();
        }
        for (const QString &spelling : each["ids"].keys()) {
            draft.spellings.ids.insert(spelling, each["ids"][spelling].text());
        }
        const auto notation = Dialect(each["notation"].choice(program::dialectIds()));
        save.drafts.insert({each["program"].text(), notation}, draft);
    }
    return in.ifSound(save);
}

} // namespace glassbox::inside
