#pragma once

#include "SetWork.h"

#include <QObject>

namespace glassbox {
class SaveFolder;
} // namespace glassbox

namespace glassbox::classroom {

/// The tasks and the sets that a teacher has made or opened on this computer, the latest first.
/// It is the save `shelf`.
class Shelf : public QObject {
    Q_OBJECT

public:
    struct Contents {
        static constexpr auto fileName = "shelf";
        static constexpr int version = 1;

        QList<SetTask> tasks;
        QList<SetWork> sets;

        [[nodiscard]] QJsonObject encode() const;
        static std::optional<Contents> decode(const QJsonObject &fields);
    };

    explicit Shelf(SaveFolder &saves, QObject *parent = nullptr);

    /// That of a folder of saves, which is neither locked nor mended.
    static Contents peek(const QString &folder);

    [[nodiscard]] const QList<SetTask> &tasks() const { return m_contents.tasks; }
    [[nodiscard]] const QList<SetWork> &sets() const { return m_contents.sets; }

    /// In the order of `tasks`. An edited task is a new one, so the earlier says that it is older.
    [[nodiscard]] QStringList taskTitles() const;

    // Each takes the place of one with the same id.
    void put(SetTask task);
    void put(SetWork set);

    void removeTask(const QString &id);
    void removeSet(const QString &id);

Q_SIGNALS:
    void changed();

private:
    void save();

    SaveFolder &m_saves;
    Contents m_contents;
};

} // namespace glassbox::classroom
