#include "SaveField.h"

#include "SaveFormat.h"

#include <QJsonArray>

namespace glassbox {

SaveField SaveField::holding(const QJsonValue &value, const QString &key) const
{
    SaveField field = *this;
    field.m_value = value;
    field.m_key = key;
    return field;
}

bool SaveField::require(bool holds) const
{
    if (!holds && !firstUnsound()) {
        *m_firstUnsound = m_key;
    }
    return holds;
}

qint64 SaveField::number(qint64 low, qint64 high) const
{
    const std::optional<qint64> found = wholeNumberIn(m_value, low, high);
    return require(found.has_value()) ? *found : low;
}

bool SaveField::truth() const
{
    return require(m_value.isBool()) && m_value.toBool();
}

QString SaveField::text(qsizetype longest) const
{
    require(m_value.isString() && m_value.toString().size() <= longest);
    return m_value.toString();
}

int SaveField::choice(const QStringList &ids) const
{
    const auto index = static_cast<int>(ids.indexOf(text()));
    return require(index >= 0) ? index : 0;
}

QList<SaveField> SaveField::items() const
{
    require(m_value.isArray());
    QList<SaveField> list;
    for (const QJsonValue item : m_value.toArray()) {
        list << holding(item, m_key);
    }
    return list;
}

QStringList SaveField::keys() const
{
    require(m_value.isObject());
    return m_value.toObject().keys();
}

} // namespace glassbox
