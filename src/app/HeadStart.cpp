#include "HeadStart.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QQmlComponent>
#include <QQmlEngine>

namespace glassbox {

namespace {

// After each plugin that it loads, QML's thread waits for an answer from this one.
void answerQmlThread()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::User);
}

// Theme.qml's sizes, before scaling. A wrong guess costs only time that was idle anyway.
void loadUsualFonts()
{
    for (const int pixels : {12, 13, 15, 19}) {
        for (const bool bold : {true, false}) {
            QFont font;
            font.setPixelSize(pixels);
            font.setBold(bold);
            std::ignore = QFontMetrics(font).height();
            answerQmlThread();
        }
    }
}

} // namespace

void loadQmlDuring(QQmlEngine &engine, const QList<QUrl> &files,
                   const QList<std::function<void()>> &chores)
{
    for (const QUrl &file : files) {
        new QQmlComponent(&engine, file, QQmlComponent::Asynchronous, &engine);
    }
    // Listing the system's fonts is slow, and any chore that measures text would start with it.
    QFontDatabase::families();
    answerQmlThread();
    for (const auto &chore : chores) {
        chore();
        answerQmlThread();
    }
    loadUsualFonts();
}

} // namespace glassbox
