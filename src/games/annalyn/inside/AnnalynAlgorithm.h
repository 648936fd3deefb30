#pragma once

#include "Algorithm.h"
#include "RuleShape.h"

#include <QCoreApplication>

#include <map>

namespace glassbox::annalyn {

/// Asking one rule about one camp: the event of Annalyn's Look inside.
struct RuleCall {
    Rule rule = Rule::Free;
    Facts facts;

    bool operator==(const RuleCall &) const = default;
};

enum class PartState { Pending, Skipped, False, True };

/// A call, with the parts that the rule has worked out so far.
struct Evaluation {
    RuleCall call;
    std::map<Part, bool> parts = {};

    std::optional<bool> result() const;
    PartState stateOf(Part part) const;

    bool operator==(const Evaluation &) const = default;
};

class AnnalynAlgorithm : public inside::Algorithm<Part, Evaluation, RuleCall> {
    Q_DECLARE_TR_FUNCTIONS(AnnalynAlgorithm)

public:
    inside::Listing listing() const override;
    Evaluation apply(Evaluation evaluation, const RuleCall &call, Trace &trace) const override;
    inside::Values values(const Evaluation &evaluation) const override;
    QString sentence(const Step &step, const Evaluation &before) const override;
    QString eventName(const RuleCall &call, const Evaluation &before) const override;
    QString prompt(const Evaluation &evaluation) const override;

    /// Left to run, it goes down the truth table, and round again.
    std::optional<RuleCall> nextEvent(const Evaluation &evaluation) const override;

private:
    static QString factSentence(Fact fact, bool value);
};

} // namespace glassbox::annalyn
