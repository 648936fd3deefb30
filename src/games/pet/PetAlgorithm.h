#pragma once

#include "Algorithm.h"
#include "PetLife.h"

#include <QCoreApplication>

namespace glassbox::pet {

/// Joins the real rules to Look inside.
class PetAlgorithm : public inside::Algorithm<Line, Sample, Event> {
    Q_DECLARE_TR_FUNCTIONS(PetAlgorithm)

public:
    inside::Listing listing() const override;
    Sample apply(Sample state, const Event &event, Trace &trace) const override;
    inside::Values values(const Sample &state) const override;
    QString sentence(const Step &step, const Sample &before) const override;
    QString eventName(const Event &event, const Sample &before) const override;
    QString prompt(const Sample &state) const override;
    std::optional<Event> nextEvent(const Sample &state) const override;

private:
    static QString afterTest(Line line, bool held, const Stats &pet);
};

} // namespace glassbox::pet
