#include "CampWording.h"

namespace glassbox::annalyn {

QString codeNameOf(Rule rule)
{
    return idText(rule).replace(u'-', u'_');
}

QString functionNameOf(Rule rule)
{
    const bool aboutPrisoner = rule == Rule::Signal || rule == Rule::Free;
    return "can_" + codeNameOf(rule) + (aboutPrisoner ? "_prisoner" : "");
}

QJsonObject toJson(Facts facts)
{
    QJsonObject object;
    for (const Fact fact : allFacts) {
        object.insert(idText(fact), facts[fact]);
    }
    return object;
}

QString CampWording::name(Fact fact)
{
    switch (fact) {
    case Fact::Knight: return tr("Knight");
    case Fact::Archer: return tr("Archer");
    case Fact::Prisoner: return tr("Prisoner");
    case Fact::Dog: break;
    }
    return tr("Dog");
}

QString CampWording::name(Rule rule)
{
    switch (rule) {
    case Rule::FastAttack: return tr("Fast attack");
    //: The action of watching the camp in secret.
    case Rule::Spy: return tr("Spy");
    //: The action of calling to the prisoner like a bird.
    case Rule::Signal: return tr("Signal");
    case Rule::Free: break;
    }
    //: The action of freeing the prisoner.
    return tr("Free");
}

QString CampWording::name(Action action)
{
    const std::optional<Rule> rule = ruleOf(action);
    return rule ? name(*rule) : tr("Wait");
}

QString CampWording::state(Fact fact, bool value)
{
    if (fact == Fact::Dog) {
        //: Said of the dog, when it is with Annalyn.
        return value ? tr("here") : tr("away");
    }
    return value ? tr("awake") : tr("asleep");
}

QString CampWording::describe(Fact fact, bool value)
{
    return QStringLiteral("%1: %2").arg(name(fact), state(fact, value));
}

QString CampWording::describe(Facts facts)
{
    QStringList parts;
    for (const Fact fact : allFacts) {
        parts << describe(fact, facts[fact]);
    }
    return parts.join(u", ");
}

QString CampWording::condition(Rule rule)
{
    switch (rule) {
    case Rule::FastAttack: return tr("The knight must be asleep.");
    case Rule::Spy: return tr("At least one of the three must be awake.");
    case Rule::Signal: return tr("The prisoner must be awake and the archer asleep.");
    case Rule::Free: break;
    }
    return tr(
        "With the dog, the archer must be asleep. Without it, the prisoner must be awake and both guards asleep.");
}

QString CampWording::possibility(bool possible)
{
    return possible ? tr("possible") : tr("not possible");
}

QString CampWording::reason(Rule rule, Facts facts)
{
    if (allows(rule, facts)) {
        return whyPossible(rule, facts);
    }
    if (rule == Rule::Spy) {
        return tr("All three are asleep, so there is nothing to watch.");
    }
    QStringList sentences;
    for (const Fact fact : obstacles(rule, facts)) {
        sentences << obstacle(rule, fact);
    }
    return sentences.join(u' ');
}

QString CampWording::verdict(Rule rule, Facts facts)
{
    //: An action, "possible" or "not possible", and one or more sentences that say why.
    return tr("%1: %2. %3").arg(name(rule), possibility(allows(rule, facts)), reason(rule, facts));
}

QString CampWording::whyPossible(Rule rule, Facts facts)
{
    switch (rule) {
    case Rule::FastAttack: return tr("The knight is asleep, with his armour off.");
    case Rule::Spy:
        return facts.knight   ? tr("The knight is awake, so there is someone to watch.")
               : facts.archer ? tr("The archer is awake, so there is someone to watch.")
                              : tr("The prisoner is awake, so there is someone to watch.");
    case Rule::Signal: return tr("The prisoner is awake and the archer is asleep.");
    case Rule::Free: break;
    }
    return facts.dog ? tr("The archer is asleep, and the knight is afraid of the dog.")
                     : tr("The prisoner is awake and both guards are asleep.");
}

QString CampWording::obstacle(Rule rule, Fact fact)
{
    const bool freeing = rule == Rule::Free;
    if (fact == Fact::Knight) {
        return freeing ? tr("The knight is awake, with no dog to scare him.")
                       : tr("The knight is awake and in his armour.");
    }
    if (fact == Fact::Archer) {
        return freeing ? tr("The archer is awake and on guard.")
                       : tr("The archer is awake and knows bird calls.");
    }
    return freeing ? tr("The prisoner is asleep, and without the dog that is too risky.")
                   : tr("The prisoner is asleep and would not hear.");
}

} // namespace glassbox::annalyn
