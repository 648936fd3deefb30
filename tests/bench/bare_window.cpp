// The yardstick of scripts/bench: the least that a window of Glassbox's kind can be.

#include <QApplication>
#include <QMainWindow>
#include <QQuickWidget>
#include <QScreen>

int main(int argc, char **argv)
{
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    const QApplication application(argc, argv);
    QMainWindow window;
    auto *page = new QQuickWidget(&window);
    page->setResizeMode(QQuickWidget::SizeRootObjectToView);
    page->setSource(QUrl("qrc:/Bare.qml"));
    page->setFocus();
    window.setCentralWidget(page);
    window.resize(window.screen()->availableSize());
    window.show();
    window.activateWindow();
    return QApplication::exec();
}
