#pragma once

#include "CheckRunner.h"
#include "ModelStudy.h"

#include <QTimer>

namespace glassbox::classroom {

/// The study of a model solution that is being typed: made at each pause, on another thread.
/// The last one stays on show until the next is ready.
class LiveStudy : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("An OwnTaskModel has one.")
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY changed)
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QStringList sampleInputs READ sampleInputs NOTIFY changed)
    Q_PROPERTY(QStringList sampleResults READ sampleResults NOTIFY changed)

public:
    using Then = std::function<void(const Result<ModelStudy> &)>;

    explicit LiveStudy(QObject *parent);

    void follow(const ModelAndRanges &model);

    /// Does not wait for a pause.
    void startNow();

    void retranslate();

    /// Gives the study of the model as it is now, unless that changes first.
    void whenReady(Then then);

    /// Null if the last was refused, or there is none.
    [[nodiscard]] const ModelStudy *found() const
    {
        return m_last && *m_last ? &**m_last : nullptr;
    }

    [[nodiscard]] bool isBusy() const { return m_pause.isActive() || m_runner.isRunning(); }
    [[nodiscard]] QString refusal() const
    {
        return m_last && !*m_last ? m_last->error() : QString();
    }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QStringList sampleInputs() const;
    [[nodiscard]] QStringList sampleResults() const;

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] bool hasNoModel() const { return m_model.solution.text.trimmed().isEmpty(); }

    ModelAndRanges m_model;
    std::optional<Result<ModelStudy>> m_last;
    Then m_then;
    QTimer m_pause{this};
    write::CheckRunner m_runner{this};
};

} // namespace glassbox::classroom
