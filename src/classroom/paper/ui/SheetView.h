#pragma once

#include "WorksheetModel.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace glassbox::paper {

/// Paints the model's page as it will be printed, as wide as the item.
class SheetView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(glassbox::paper::WorksheetModel *tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(bool showsKey MEMBER m_showsKey NOTIFY changed)

    /// What can be read on the page, for a screen reader.
    Q_PROPERTY(QString words READ words NOTIFY changed)

public:
    explicit SheetView(QQuickItem *parent = nullptr);

    [[nodiscard]] WorksheetModel *tool() const { return m_tool; }
    void setTool(WorksheetModel *tool);
    [[nodiscard]] QString words() const;

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void changed();

private:
    QPointer<WorksheetModel> m_tool;
    bool m_showsKey = false;
};

} // namespace glassbox::paper
