#include "MarksModel.h"

#include "DeskDialogs.h"
#include "Marker.h"
#include "MarksCsv.h"
#include "SaveDialog.h"
#include "WriteFile.h"

namespace glassbox::marks {

using classroom::DeskDialogs;

MarksModel::MarksModel(const classroom::Desk &desk)
    : m_desk(desk)
{
    inside::Inspector *inspector = m_answer.inspector();
    const auto followShowing = [this, inspector] {
        inspector->player()->setShowing(isShowing() && m_view == View::Answer);
    };
    connect(this, &PageModel::showingChanged, this, followShowing);
    connect(this, &MarksModel::changed, this, followShowing);
    connect(inspector, &inside::Inspector::announced, this, &PageModel::announced);
    connect(this, &PageModel::languageChanged, this, &MarksModel::retranslate);
}

void MarksModel::retranslate()
{
    m_grid.retranslate();
    m_task.retranslate();
    m_answer.retranslate();
    report({}, false);
    // A loader words its refusal as it reads, so the files are read again, but not judged.
    if (!m_remarks.isEmpty()) {
        m_rewording.start(readerOf(m_path), [this](const Result<SharedWork> &work) {
            if (work && (*work)->remarks().size() == m_remarks.size()) {
                m_remarks = (*work)->remarks();
                Q_EMIT changed();
            }
        });
    }
}

QString MarksModel::name() const
{
    const QString last = QFileInfo(m_path).fileName();
    return last.isEmpty() ? QDir::toNativeSeparators(m_path) : last;
}

QString MarksModel::folder() const
{
    return m_path.isEmpty() ? SaveDialog::usualFolder()
           : m_isOneFile    ? QFileInfo(m_path).path()
                            : m_path;
}

void MarksModel::chooseFolder()
{
    DeskDialogs::askForFolder(this, tr("Open a folder of hand-ins"), folder(),
                              [this](const QString &path) { openFile(path); });
}

std::function<Result<MarksModel::SharedWork>(const Progress &)>
MarksModel::readerOf(const QString &path) const
{
    return [path, shelf = ShelfCopy{m_desk.shelf.sets(), m_desk.shelf.tasks()},
            judges = m_desk.judges](const Progress &progress) {
        return HandInFolder::scan(path, [&] { return progress(0); })
            .map([&](const HandInFolder &found) {
                return std::make_shared<const ClassWork>(ClassWork::read(found, shelf, judges));
            });
    };
}

void MarksModel::openFile(const QString &path)
{
    const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    report({}, false);
    m_runner.start(readerOf(whole), [this, whole](const Result<SharedWork> &work) {
        if (work) {
            mark(whole, *work);
        } else {
            setView(m_view == View::Welcome ? View::Welcome : View::Grid);
            report(work.error(), true);
        }
    });
}

void MarksModel::mark(const QString &path, const SharedWork &work)
{
    m_rewording.cancel();
    m_remarks = work->remarks();
    m_path = path;
    m_isOneFile = !QFileInfo(path).isDir();
    m_isComplete = false;
    setView(View::Welcome);
    m_grid.show(work);
    if (work->pupils.isEmpty()) {
        report(m_isOneFile ? QString() : tr("There are no hand-ins to mark in this folder."), true);
        return;
    }
    setView(View::Grid);

    const auto showRow = [this, work](qsizetype pupil, const MarkRow &row) {
        QMetaObject::invokeMethod(this, [this, work, pupil, row] {
            if (m_grid.work() == work) {
                m_grid.setRow(pupil, row);
            }
        });
    };
    m_runner.start(
        [work, showRow](const Progress &progress) {
            return markClass(*work, {progress, showRow}).rows;
        },
        std::bind_front(&MarksModel::finish, this));
}

void MarksModel::finish(const QList<MarkRow> &rows)
{
    for (qsizetype pupil = 0; pupil < rows.size(); ++pupil) {
        m_grid.setRow(pupil, rows.at(pupil));
    }
    m_isComplete = true;
    if (m_view == View::Task) {
        m_task.open();
    }
    Q_EMIT changed();
    Q_EMIT announced(tr("%Ln pupil(s) marked", nullptr, int(rows.size())));
}

void MarksModel::openCell(int row, int column)
{
    m_grid.moveTo(row, column);
    const bool isWaiting = m_grid.row() >= 0 && m_grid.rows().at(m_grid.row()).isEmpty();
    if (m_grid.columns().isEmpty() || isWaiting) {
        return;
    }
    if (m_grid.row() < 0) {
        setView(View::Task);
        m_task.open();
    } else {
        m_beforeAnswer = m_view == View::Answer ? m_beforeAnswer : m_view;
        m_answer.open();
        setView(View::Answer);
    }
    Q_EMIT announced(m_grid.describe(m_grid.row(), m_grid.column()));
}

void MarksModel::goBack()
{
    if (m_view == View::Answer && m_beforeAnswer == View::Task) {
        openCell(-1, m_grid.column());
    } else {
        setView(View::Grid);
    }
}

void MarksModel::saveCsv()
{
    //: The name of a file, without its ending.
    const QString file = tr("marks") + ".csv";
    DeskDialogs::askWhereToSave(this, tr("Save as CSV"), QDir(folder()).filePath(file),
                                [this](const QString &path) { writeCsv(path); });
}

void MarksModel::writeCsv(const QString &path)
{
    if (m_isComplete) {
        const Result<void> written =
            writeFile(path, MarksCsv::of(*m_grid.work(), m_grid.rows()).bytes());
        report(written ? tr("Saved: %1").arg(QDir::toNativeSeparators(path)) : written.error(),
               !written);
    }
}

bool MarksModel::handleKey(const KeyPress &press)
{
    if (press.key == Qt::Key_Escape && m_view > View::Grid) {
        if (!press.repeated) {
            goBack();
        }
        return true;
    }
    return m_view == View::Answer && m_answer.run() != AnswerReview::Run::Nothing
           && m_answer.inspector()->handleKey(press);
}

void MarksModel::setView(View view)
{
    m_view = view;
    if (view != View::Task) {
        m_task.close();
    }
    if (view != View::Answer) {
        m_answer.close();
    }
    Q_EMIT changed();
}

void MarksModel::report(const QString &message, bool hasFailed)
{
    m_message = message;
    m_hasFailed = hasFailed;
    Q_EMIT changed();
    if (!message.isEmpty()) {
        Q_EMIT announced(message);
    }
}

} // namespace glassbox::marks
