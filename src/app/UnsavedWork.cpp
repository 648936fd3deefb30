#include "UnsavedWork.h"

#include "SaveFolder.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QSessionManager>
#include <QStandardPaths>

namespace glassbox {

UnsavedWork::UnsavedWork(SaveFolder &saves, QWidget &window)
    : m_saves(saves)
    , m_window(window)
{
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &UnsavedWork::prepareLogout,
            Qt::DirectConnection);
    connect(qGuiApp, &QGuiApplication::aboutToQuit, this, &UnsavedWork::rescue);
    connect(&saves, &SaveFolder::troubleChanged, this, [this] { m_isGivenUp = false; });
}

bool UnsavedWork::mayQuit()
{
    return mayLeave(tr("If you quit now, your newest work will be lost."),
                    tr("Quit without saving"));
}

bool UnsavedWork::mayChangePupil()
{
    const bool may = mayLeave(tr("If another pupil plays now, your newest work will be lost."),
                              tr("Go on without saving"));
    // The change may yet fail, and then quitting must ask again.
    m_isGivenUp = false;
    return may;
}

bool UnsavedWork::mayLeave(const QString &warning, const QString &givingUp)
{
    while (!m_saves.flush() && !m_isGivenUp) {
        QMessageBox question(QMessageBox::Warning, tr("Not saved"), m_saves.trouble()->text(), {},
                             &m_window);
        question.setTextFormat(Qt::PlainText);
        question.setInformativeText(warning);
        QPushButton *elsewhere =
            question.addButton(tr("Save somewhere else…"), QMessageBox::AcceptRole);
        const QPushButton *giveUp = question.addButton(givingUp, QMessageBox::DestructiveRole);
        question.addButton(QMessageBox::Cancel);
        question.setDefaultButton(elsewhere);
        // A stick that is put back answers the question.
        connect(&m_saves, &SaveFolder::troubleChanged, &question, [&] {
            if (!m_saves.isUnsaved()) {
                question.accept();
            }
        });
        question.exec();

        if (question.clickedButton() == elsewhere) {
            offerAnotherPlace();
        } else if (question.clickedButton() || m_saves.isUnsaved()) {
            m_isGivenUp = question.clickedButton() == giveUp;
            return m_isGivenUp;
        }
    }
    return true;
}

void UnsavedWork::offerAnotherPlace()
{
    const QString place = QFileDialog::getExistingDirectory(
        &m_window, tr("Choose a folder for your work"), QDir::homePath());
    if (place.isEmpty()) {
        return;
    }
    const bool isSaved = m_saves.saveElsewhere(place);
    if (const auto &trouble = m_saves.trouble()) {
        QMessageBox outcome(isSaved ? QMessageBox::Information : QMessageBox::Warning,
                            isSaved ? tr("Saved") : tr("Not saved"),
                            isSaved
                                ? trouble->text()
                                : tr("Nothing can be saved in that folder either. Try another."),
                            QMessageBox::Ok, &m_window);
        outcome.setTextFormat(Qt::PlainText);
        outcome.exec();
    }
}

void UnsavedWork::rescue()
{
    if (m_isGivenUp || m_saves.flush()) {
        return;
    }
    const QString place = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    QDir().mkpath(place);
    m_saves.saveElsewhere(place);
    if (const auto &trouble = m_saves.trouble()) {
        qWarning().noquote() << "glassbox:" << trouble->text();
    }
}

void UnsavedWork::prepareLogout(QSessionManager &session)
{
    if (m_saves.flush()) {
        return;
    }
    if (!session.allowsInteraction()) {
        rescue();
    } else if (mayQuit()) {
        session.release();
    } else {
        session.cancel();
    }
}

} // namespace glassbox
