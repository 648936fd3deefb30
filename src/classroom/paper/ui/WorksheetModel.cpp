#include "WorksheetModel.h"

#include "Catalogue.h"
#include "DeskDialogs.h"
#include "FileNames.h"
#include "Lessons.h"
#include "Numbers.h"
#include "Read.h"
#include "SaveDialog.h"
#include "SharedFile.h"
#include "TaskFile.h"

#include <QDir>
#include <QGuiApplication>

namespace glassbox::paper {

using classroom::DeskDialogs;

classroom::DeskTab WorksheetModel::tab()
{
    return {.id = "worksheets",
            .icon = "sheet",
            .title = [] { return tr("Worksheets"); },
            .qmlModule = "Glassbox.Paper",
            .makeModel =
                [](const classroom::Desk &desk) { return std::make_unique<WorksheetModel>(desk); }};
}

WorksheetModel::WorksheetModel(const classroom::Desk &desk)
    : m_desk(desk)
    , m_source(task::builtInTask(task::lessons().first().tasks.first()).value())
    , m_seed(desk.seed.value_or(freshSeed()))
    , m_folder(SaveDialog::usualFolder())
{
    connect(&desk.shelf, &classroom::Shelf::changed, this, &WorksheetModel::groupsChanged);
    connect(this, &PageModel::languageChanged, this, &WorksheetModel::groupsChanged);
    connect(this, &PageModel::languageChanged, this, &WorksheetModel::remake);
    remake();
}

QStringList WorksheetModel::groups() const
{
    QStringList titles{tr("Your own tasks")};
    for (const task::Lesson &lesson : task::lessons()) {
        titles += formatDigits(titles.size()) + ". " + lesson.title();
    }
    return titles << tr("Examples");
}

QList<task::Task> WorksheetModel::tasksIn(int group)
{
    QList<task::Task> tasks = m_builtIn.value(group);
    if (group == 0) {
        std::ranges::transform(m_desk.shelf.tasks(), std::back_inserter(tasks),
                               &classroom::SetTask::task);
    } else if (tasks.isEmpty() && group > task::lessons().size()) {
        tasks = m_builtIn[group] = task::exampleTasks();
    } else if (tasks.isEmpty()) {
        for (const QString &id : task::lessons().at(group - 1).tasks) {
            tasks += task::builtInTask(id).value();
        }
        m_builtIn[group] = tasks;
    }
    return tasks;
}

QStringList WorksheetModel::titlesIn(int group)
{
    QStringList titles;
    for (const task::Task &task : tasksIn(group)) {
        titles += task.shown(task.title);
    }
    return titles;
}

void WorksheetModel::pick(int group, int index)
{
    choose(tasksIn(group).at(index));
}

void WorksheetModel::askForFile()
{
    DeskDialogs::askForFile(this, tr("Open a program or a task"), m_folder,
                            "*.txt *.py *.c *.cpp *" + task::TaskFile::suffix,
                            [this](const QString &path) { openFile(path); });
}

Result<WorksheetModel::Source> WorksheetModel::sourceIn(const QString &path)
{
    if (path.endsWith(task::TaskFile::suffix, Qt::CaseInsensitive)) {
        return task::TaskFile::load(path);
    }
    return classroom::SharedFile::bytesOf(path).and_then([&](const QByteArray &bytes) {
        return program::decodeProgram(bytes)
            .and_then([&](const QString &text) {
                return readProgram(text, program::dialectOfFile(path), {}, path);
            })
            .map([&](program::Tree tree) {
                return Source(OpenedProgram{std::move(tree), path});
            })
            .map_error([&](const program::Problem &problem) -> QString {
                return QFileInfo(path).fileName() + ": " + problem.messageWithPlace();
            });
    });
}

void WorksheetModel::openFile(const QString &path)
{
    m_folder = QFileInfo(path).absolutePath();
    if (Result<Source> source = sourceIn(path)) {
        choose(*std::move(source));
    } else {
        say(source.error(), true);
    }
}

void WorksheetModel::choose(Source source)
{
    m_source = std::move(source);
    m_exercise.reset();
    m_shownCopy = 1;
    remake();
    Q_EMIT sourceChosen();
}

QString WorksheetModel::title() const
{
    const auto *task = std::get_if<task::Task>(&m_source);
    return task != nullptr ? task->shown(task->title)
                           : QFileInfo(std::get<OpenedProgram>(m_source).path).fileName();
}

int WorksheetModel::exercise() const
{
    return m_sheets ? int((*m_sheets)->exercise()) : m_exercise ? int(*m_exercise) : -1;
}

void WorksheetModel::setExercise(int exercise)
{
    m_exercise = Exercise(exercise);
    remake();
}

program::Dialect WorksheetModel::ownNotation() const
{
    const auto *task = std::get_if<task::Task>(&m_source);
    return task != nullptr ? task::dialectOf(task->solution.notation)
                           : std::get<OpenedProgram>(m_source).tree.dialect;
}

bool WorksheetModel::offersNotations() const
{
    return ownNotation() == program::Dialect::Pseudocode;
}

void WorksheetModel::setNotation(int notation)
{
    m_notation = program::Dialect(notation);
    remake();
}

void WorksheetModel::setCopies(int copies)
{
    m_copies = copies;
    setShownCopy(m_shownCopy);
}

void WorksheetModel::setSeed(double seed)
{
    m_seed = Seed(seed);
    remake();
}

void WorksheetModel::setShownCopy(int number)
{
    m_shownCopy = std::clamp(number, 1, m_copies);
    m_page = m_sheets ? std::optional((*m_sheets)->copy(m_shownCopy)) : std::nullopt;
    Q_EMIT changed();
}

void WorksheetModel::remake()
{
    const auto notation = offersNotations() ? m_notation : std::nullopt;
    const auto *opened = std::get_if<OpenedProgram>(&m_source);
    m_sheets = (opened != nullptr
                    ? Subject::ofProgram(opened->tree, opened->path, notation)
                    : Subject::ofTask(std::get<task::Task>(m_source), m_desk.judges, notation))
                   .and_then([this](const Subject &subject) {
                       return Worksheets::make(subject, m_exercise, m_seed);
                   });
    say({});
    setShownCopy(1);
    if (!m_sheets) {
        Q_EMIT announced(refusal());
    }
}

void WorksheetModel::askWhereToSave()
{
    const auto *opened = std::get_if<OpenedProgram>(&m_source);
    const QString stem = portableFileName(
        opened != nullptr ? QFileInfo(opened->path).completeBaseName() : title(), "worksheet");
    DeskDialogs::askWhereToSave(this, tr("Save sheets and key"),
                                QDir(m_folder).filePath(stem + ".pdf"),
                                [this](const QString &path) { saveAs(path); });
}

void WorksheetModel::saveAs(const QString &path)
{
    if (!m_sheets) {
        return;
    }
    const QFileInfo file(path);
    m_folder = file.absolutePath();
    //: The name of the file that holds the answer key. %1 is that of the sheets.
    const QString stem = file.dir().filePath(tr("%1 - key").arg(file.completeBaseName()));
    QString keyPath = stem + ".pdf";
    // An old key gives way only where its sheets do, which the teacher has agreed to.
    for (int count = 2; !file.exists() && QFileInfo::exists(keyPath); ++count) {
        keyPath = stem + u' ' + QString::number(count) + ".pdf";
    }
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Result<void> saved = (*m_sheets)->save(m_copies, path, keyPath);
    QGuiApplication::restoreOverrideCursor();
    if (!saved) {
        say(saved.error(), true);
        return;
    }
    const QString names =
        tr("Sheets: %1\nAnswer key: %2").arg(file.fileName(), QFileInfo(keyPath).fileName());
    say(QString(names + u'\n' + (*m_sheets)->noteOnRepeats(m_copies)).trimmed());
}

void WorksheetModel::say(const QString &note, bool isBad)
{
    m_note = note;
    m_isNoteBad = isBad;
    Q_EMIT noteChanged();
    if (!note.isEmpty()) {
        Q_EMIT announced(note);
    }
}

} // namespace glassbox::paper
