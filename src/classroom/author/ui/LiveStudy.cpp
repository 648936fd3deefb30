#include "LiveStudy.h"

#include "CaseWording.h"
#include "Numbers.h"

namespace glassbox::classroom {

LiveStudy::LiveStudy(QObject *parent)
    : QObject(parent)
{
    constexpr int pauseMs = 600;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, &LiveStudy::startNow);
}

void LiveStudy::follow(const ModelAndRanges &model)
{
    if (std::exchange(m_model, model) != model) {
        m_then = {};
        m_runner.cancel();
        m_pause.start();
        Q_EMIT changed();
    }
}

void LiveStudy::startNow()
{
    m_pause.stop();
    if (hasNoModel()) {
        m_last.reset();
    } else {
        m_runner.start(
            [model = m_model](const Progress &progress) { return ModelStudy::of(model, progress); },
            [this](const Result<ModelStudy> &study) {
                m_last = study;
                Q_EMIT changed();
                if (const Then then = std::exchange(m_then, {})) {
                    then(study);
                }
            });
    }
    Q_EMIT changed();
}

void LiveStudy::retranslate()
{
    // Only a refusal is kept as a sentence.
    if (found() == nullptr) {
        startNow();
    }
    Q_EMIT changed();
}

void LiveStudy::whenReady(Then then)
{
    if (hasNoModel()) {
        then(refuse(tr("Write the model solution first.")));
    } else if (!isBusy()) {
        then(m_last.value());
    } else {
        m_then = std::move(then);
        if (m_pause.isActive()) {
            startNow();
        }
    }
}

QString LiveStudy::summary() const
{
    return found() == nullptr
               ? QString()
               : found()->summary() + u'\n' + task::CaseWording::compared(found()->rules);
}

QStringList LiveStudy::sampleInputs() const
{
    QStringList all;
    for (const ModelStudy::Sample &sample :
         found() == nullptr ? QList<ModelStudy::Sample>() : found()->samples) {
        QStringList values;
        std::ranges::transform(sample.given.inputs, std::back_inserter(values), task::textOf);
        all << (values.isEmpty() ? "–" : excerpt(values.join(u", ")));
    }
    return all;
}

QStringList LiveStudy::sampleResults() const
{
    QStringList all;
    for (const ModelStudy::Sample &sample :
         found() == nullptr ? QList<ModelStudy::Sample>() : found()->samples) {
        all << (sample.result.isEmpty() ? "–" : excerpt(sample.result));
    }
    return all;
}

} // namespace glassbox::classroom
