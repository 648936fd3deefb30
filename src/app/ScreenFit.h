#pragma once

#include <QTimer>

class QWidget;

namespace glassbox {

/// Gives a window its first size: a comfortable one, or on a small screen all of it.
class ScreenFit : public QObject {
public:
    explicit ScreenFit(QWidget &window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refit();

    QWidget &m_window;
    QTimer m_settling;
};

} // namespace glassbox
