#pragma once

#include "Desk.h"
#include "DraftTab.h"
#include "TaskRows.h"

namespace glassbox::classroom {

/// The tab Set work: tasks are picked from the path, the examples and the shelf, into one file.
class SetModel : public glassbox::classroom::DraftTab {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Classroom makes it.")
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(bool isTest READ isTest WRITE setTest NOTIFY changed)
    Q_PROPERTY(bool isMending READ isMending NOTIFY changed)
    Q_PROPERTY(Source source READ source WRITE setSource NOTIFY changed)
    Q_PROPERTY(glassbox::classroom::TaskRows *offered READ offered CONSTANT)
    Q_PROPERTY(glassbox::classroom::TaskRows *picked READ picked CONSTANT)

public:
    enum Source { Lessons, Examples, OwnTasks };
    Q_ENUM(Source)

    static DeskTab tab();

    explicit SetModel(const Desk &desk);

    [[nodiscard]] QString title() const { return m_draft.set.title; }
    void setTitle(const QString &title);
    [[nodiscard]] bool isTest() const { return m_draft.set.isTest; }
    void setTest(bool isTest);

    /// Whether saving replaces a set that pupils may have.
    [[nodiscard]] bool isMending() const;
    Q_INVOKABLE void makeAnother();

    [[nodiscard]] Source source() const { return m_source; }
    void setSource(Source source);
    TaskRows *offered() { return &m_offered; }
    TaskRows *picked() { return &m_picked; }

    // Of an offered row.
    Q_INVOKABLE void togglePicked(int row);
    Q_INVOKABLE void toggleOpen(int row);

    // Of a picked row.
    Q_INVOKABLE void move(int from, int to);
    Q_INVOKABLE void remove(int row);

    Q_INVOKABLE void addFile();
    Q_INVOKABLE void saveAs(const QString &path);

    [[nodiscard]] QString pageName() override { return "SetPage"; }
    [[nodiscard]] bool hasShelf() const override { return !m_desk.shelf.sets().isEmpty(); }
    void open() override;
    void offerShelf(QPointF onScreen) override;
    void save() override;

    /// A set is opened to be mended, and a task is added to the open set.
    Q_INVOKABLE void openFile(const QString &path) override;

Q_SIGNALS:
    void changed();

private:
    struct Draft {
        SetWork set = {SetWork::freshId(), {}};

        /// Its id as a test if it is practice, and the other way round. The two never share one,
        /// or a test would begin with the pupil's practice in it.
        QString otherId = SetWork::freshId();

        [[nodiscard]] QJsonObject encode() const;
        static std::optional<Draft> decode(const QJsonObject &fields);
    };

    void showDraft() override;
    [[nodiscard]] bool isBlank() const override;
    void edited();
    void addTaskFile(const QString &path);
    void pick(const QStringList &ids);
    [[nodiscard]] bool has(const QString &id) const;
    [[nodiscard]] TaskRows::Row rowOf(const task::Task &task) const;
    [[nodiscard]] QList<TaskRows::Row> offeredRows() const;
    void refresh();

    const Desk &m_desk;
    Draft m_draft;
    Source m_source = Lessons;
    QHash<QString, QList<task::Task>> m_openLessons;
    QList<task::Task> m_examples; ///< Read when they are first shown.
    TaskRows m_offered{this};
    TaskRows m_picked{this};
};

} // namespace glassbox::classroom
