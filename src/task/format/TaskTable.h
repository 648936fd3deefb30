#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <memory>
#include <optional>

namespace glassbox::task {

/// Why a task file cannot be used, with the line. `readTask` and `judgeFor` catch it.
struct TaskError {
    QString message;
};

/// One table of a task file. A getter throws a `TaskError` if its value is missing or does not fit.
class TaskTable {
    Q_DECLARE_TR_FUNCTIONS(TaskTable)

public:
    /// An empty one.
    TaskTable();

    static TaskTable parse(const QString &toml);

    /// A file that is built in, and so is known to be valid.
    static TaskTable ofResource(const QString &path);

    /// Any text as a TOML value, which `text` reads back as it was.
    static QString quoted(const QString &text);

    bool has(const QString &key) const;
    bool hasTable(const QString &key) const;

    /// Without the line break that ends a text of many lines.
    QString text(const QString &key) const;
    qint64 number(const QString &key, qint64 low, qint64 high) const;

    /// The index of the value among `choices`.
    int choice(const QString &key, const QStringList &choices) const;

    // These may be left out.
    QString textOr(const QString &key, const QString &absent = {}) const;
    std::optional<qint64> optionalNumber(const QString &key, qint64 low, qint64 high) const;
    bool flag(const QString &key, bool absent = false) const;
    QStringList texts(const QString &key) const;
    QList<QStringList> listsOfTexts(const QString &key) const;
    TaskTable table(const QString &key) const;
    QList<TaskTable> tables(const QString &key) const;

    /// A misspelt key would otherwise change a verdict in silence.
    void allowOnly(const QStringList &keys) const;

    /// Names the key's line, or the table's if it is missing.
    [[noreturn]] void refuse(const QString &key, const QString &cause) const;

private:
    struct Data;

    explicit TaskTable(Data data);

    std::shared_ptr<const Data> m_data;
};

} // namespace glassbox::task
