#pragma once

#include <QJsonObject>

#include <limits>
#include <memory>
#include <optional>

namespace glassbox {

/// A value in a save that is being decoded. Reading it as what it is not gives a harmless value
/// and marks the whole save as damaged, so a decoder reads straight through and asks once.
class SaveField {
public:
    explicit SaveField(const QJsonObject &fields)
        : m_value(fields)
    {
    }

    SaveField operator[](const QString &key) const { return holding(m_value[key], key); }
    [[nodiscard]] bool isNull() const { return m_value.isNull(); }
    [[nodiscard]] bool isAbsent() const { return m_value.isUndefined(); }

    [[nodiscard]] qint64 number(qint64 low, qint64 high) const;
    [[nodiscard]] bool truth() const;
    [[nodiscard]] QString text(qsizetype longest = std::numeric_limits<qsizetype>::max()) const;
    /// The place of its text among `ids`.
    [[nodiscard]] int choice(const QStringList &ids) const;
    [[nodiscard]] QList<SaveField> items() const;
    [[nodiscard]] QStringList keys() const;

    /// Marks the save as damaged unless this holds. Gives it back.
    bool require(bool holds) const;

    /// The save, if all that was read made sense.
    template <class Save>
    [[nodiscard]] std::optional<Save> ifSound(Save save) const
    {
        return firstUnsound() ? std::nullopt : std::optional(std::move(save));
    }

    /// The key of the first field that made no sense.
    [[nodiscard]] const std::optional<QString> &firstUnsound() const { return *m_firstUnsound; }

private:
    [[nodiscard]] SaveField holding(const QJsonValue &value, const QString &key) const;

    QJsonValue m_value;
    QString m_key;
    std::shared_ptr<std::optional<QString>> m_firstUnsound =
        std::make_shared<std::optional<QString>>();
};

} // namespace glassbox
