#pragma once

#include "Desk.h"
#include "Worksheets.h"

namespace glassbox::paper {

/// The tab Worksheets: what the sheets are made from, and the page that is looked at.
class WorksheetModel : public glassbox::PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Classroom makes it.")
    Q_PROPERTY(QStringList groups READ groups NOTIFY groupsChanged)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(int exercise READ exercise WRITE setExercise NOTIFY changed)
    Q_PROPERTY(int notation READ notation WRITE setNotation NOTIFY changed)
    Q_PROPERTY(bool offersNotations READ offersNotations NOTIFY changed)
    Q_PROPERTY(int copies READ copies WRITE setCopies NOTIFY changed)
    Q_PROPERTY(int mostCopies READ mostCopies CONSTANT)
    Q_PROPERTY(double seed READ seed WRITE setSeed NOTIFY changed)
    Q_PROPERTY(int shownCopy READ shownCopy WRITE setShownCopy NOTIFY changed)

    /// Why there is no page, if there is none.
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)

    /// What came of saving, or of opening a file.
    Q_PROPERTY(QString note READ note NOTIFY noteChanged)
    Q_PROPERTY(bool noteIsBad READ isNoteBad NOTIFY noteChanged)

public:
    static classroom::DeskTab tab();

    explicit WorksheetModel(const classroom::Desk &desk);

    /// The teacher's own tasks, the lessons and the examples. A group may be empty.
    [[nodiscard]] QStringList groups() const;
    Q_INVOKABLE QStringList titlesIn(int group);
    Q_INVOKABLE void pick(int group, int index);
    Q_INVOKABLE void askForFile();
    Q_INVOKABLE void openFile(const QString &path) override;

    [[nodiscard]] QString title() const;
    [[nodiscard]] int exercise() const;
    void setExercise(int exercise);
    [[nodiscard]] int notation() const { return int(m_notation.value_or(ownNotation())); }
    void setNotation(int notation);
    [[nodiscard]] bool offersNotations() const;
    [[nodiscard]] int copies() const { return m_copies; }
    void setCopies(int copies);
    [[nodiscard]] static int mostCopies() { return Worksheets::mostCopies; }
    [[nodiscard]] double seed() const { return double(m_seed); }
    void setSeed(double seed);
    Q_INVOKABLE void shuffle() { setSeed(double(freshSeed())); }
    [[nodiscard]] int shownCopy() const { return m_shownCopy; }
    void setShownCopy(int number);

    [[nodiscard]] const std::optional<Page> &page() const { return m_page; }
    [[nodiscard]] QString refusal() const { return m_sheets ? QString() : m_sheets.error(); }
    [[nodiscard]] QString note() const { return m_note; }
    [[nodiscard]] bool isNoteBad() const { return m_isNoteBad; }

    Q_INVOKABLE void askWhereToSave();

    /// The key goes into a second file, beside that one.
    Q_INVOKABLE void saveAs(const QString &path);

    [[nodiscard]] QString pageName() override { return "WorksheetPage"; }
    bool handleKey(const KeyPress & /*press*/) override { return false; }

Q_SIGNALS:
    void groupsChanged();
    void changed();
    void noteChanged();
    void sourceChosen();

private:
    struct OpenedProgram {
        program::Tree tree;
        QString path;
    };
    using Source = std::variant<task::Task, OpenedProgram>;

    static Result<Source> sourceIn(const QString &path);
    QList<task::Task> tasksIn(int group);
    [[nodiscard]] program::Dialect ownNotation() const;
    void choose(Source source);
    void remake();
    void say(const QString &note, bool isBad = false);

    const classroom::Desk &m_desk;
    QHash<int, QList<task::Task>> m_builtIn; ///< By group. Each is read when it is first shown.
    Source m_source;
    std::optional<Exercise> m_exercise;
    std::optional<program::Dialect> m_notation;
    int m_copies = 30;
    int m_shownCopy = 1;
    Seed m_seed;
    Result<std::unique_ptr<Worksheets>> m_sheets;
    std::optional<Page> m_page;
    QString m_folder;
    QString m_note;
    bool m_isNoteBad = false;
};

} // namespace glassbox::paper
