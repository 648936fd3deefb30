#pragma once

#include "Desk.h"

#include <QUrl>

namespace glassbox::classroom {

/// The teacher's desk: a row of tabs, and the model of each that has been opened.
class DeskModel : public glassbox::PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Classroom makes it.")
    Q_PROPERTY(QStringList titles READ titles NOTIFY languageChanged)
    Q_PROPERTY(QStringList icons READ icons CONSTANT)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY tabChanged)
    Q_PROPERTY(glassbox::PageModel *tab READ tab NOTIFY tabChanged)
    Q_PROPERTY(QUrl tabPage READ tabPage NOTIFY tabChanged)

public:
    DeskModel(QList<DeskTab> tabs, SaveFolder &saves, task::JudgeMaker judges,
              std::optional<Seed> seed);

    [[nodiscard]] QStringList titles() const;
    [[nodiscard]] QStringList icons() const;
    [[nodiscard]] int current() const { return m_current; }
    void setCurrent(int index);
    Q_INVOKABLE void showTab(const QString &id);

    PageModel *tab();
    QUrl tabPage();

    [[nodiscard]] QString pageName() override { return "DeskPage"; }
    bool handleKey(const KeyPress &press) override { return tab()->handleKey(press); }
    void openFile(const QString &path) override;

Q_SIGNALS:
    void tabChanged();

private:
    void updateShowing();

    QList<DeskTab> m_tabs;
    Shelf m_shelf;
    Desk m_desk;
    std::vector<std::unique_ptr<PageModel>> m_models; ///< In the same order; null until opened.
    int m_current = 0;
};

} // namespace glassbox::classroom
