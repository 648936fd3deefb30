#include "ValuePicker.h"

#include "Build.h"
#include "Builtin.h"

#include <QRegularExpression>

namespace glassbox::paper {

using namespace program;

namespace {

constexpr std::int64_t largestLandmark = 100'000;

bool isLandmark(std::int64_t number)
{
    return number >= -largestLandmark && number <= largestLandmark;
}

QList<std::int64_t> numbersHeldBy(const Machine &machine)
{
    QList<std::int64_t> numbers;
    const auto add = [&](Value value) {
        if (value.is(Tag::Whole) && isLandmark(value.bits)) {
            numbers += value.bits;
        }
    };
    for (int at = 0; at < std::ssize(machine.tree().globals); ++at) {
        add(machine.global(at));
    }
    for (const Machine::Call &call : machine.calls()) {
        std::ranges::for_each(call.locals, add);
    }
    return numbers;
}

/// What the statement that reads shows of the line that it wants.
struct Wanted {
    enum Sort { Number, Either, Word, Letter };

    Sort sort = Number;
    std::size_t count = 1;
};

Wanted wantedBy(const Node &statement, const Subject &subject, const QStringList &wordHolders)
{
    static const QRegularExpression converts(R"(\b(int|float|eval)\b)");
    static const QRegularExpression takesLetter(R"(scanf.*%c|\bgetch)");
    static const QRegularExpression takesWord(R"(scanf.*%\d*[s\[]|gets\b|getline)");
    const QString text = subject.textAt(statement.place);
    Wanted wanted;
    if (statement.kind == Kind::Assign
        && wordHolders.contains(subject.textAt(statement.parts[0].place))) {
        wanted.sort = Wanted::Word;
        return wanted;
    }
    if (subject.dialect() == Dialect::Python) {
        wanted.sort = text.contains(converts) ? Wanted::Number : Wanted::Either;
        if (text.contains(u".split(")) {
            const bool unpacks =
                statement.kind == Kind::Assign && statement.parts[0].kind == Kind::Tuple;
            wanted.count = unpacks ? statement.parts[0].parts.size() : 4;
        }
    } else if (subject.dialect() == Dialect::C && text.contains(takesLetter)) {
        wanted.sort = Wanted::Letter;
    } else if (subject.dialect() == Dialect::C && text.contains(takesWord)) {
        wanted.sort = Wanted::Word;
    } else {
        visitNodes(statement, [&](const Node &node) {
            const bool reads = node.kind == Kind::CallBuiltin
                               && QStringList{"READ", ">>"}.contains(node.builtin->name);
            wanted.sort = reads && node.type == Type::Text ? Wanted::Word : wanted.sort;
        });
    }
    return wanted;
}

} // namespace

ValuePicker::ValuePicker(const Specimen &specimen, Random &random)
    : m_specimen(specimen)
    , m_random(random)
{
    findLandmarks(specimen.subject().tree.main);
    for (const Function &function : specimen.subject().tree.functions) {
        findLandmarks(function.body);
    }
}

void ValuePicker::findLandmarks(const Node &whole)
{
    visitNodes(whole, [this](const Node &node) {
        const auto *number = std::get_if<std::int64_t>(&node.constant);
        if (number != nullptr && !node.isImplied && isLandmark(*number)) {
            const QString written = m_specimen.subject().textAt(node.place);
            if (written.size() == 3 && written[0] == u'\'' && written[1].isLetterOrNumber()) {
                m_words += written[1];
            } else if (!m_numbers.contains(*number)) {
                m_numbers += *number;
            }
        }
        for (std::size_t at = 1; node.kind == Kind::Compare && at < node.parts.size(); ++at) {
            const Constant &limit = node.parts[at].constant;
            const auto *edge = std::get_if<std::int64_t>(&limit);
            const auto *text = std::get_if<std::u32string>(&limit);
            if (edge != nullptr && isLandmark(*edge) && node.parts[0].kind == Kind::Global) {
                m_edges[std::size_t(node.parts[0].index)] += *edge;
            } else if (text != nullptr && !text->empty() && text->size() < 16
                       && node.parts[at].joinedBy <= Operator::NotEqual
                       && std::ranges::all_of(*text, [](char32_t c) { return c > U' '; })) {
                m_words += QString::fromStdU32String(*text);
                m_wordHolders += m_specimen.subject().textAt(node.parts[0].place);
            }
        }
    });
}

Run ValuePicker::run(bool triesWords)
{
    m_triesWords = triesWords;
    m_reads = 0;
    m_picked.clear();
    std::vector<task::CaseValue> given(m_specimen.subject().rules.given.size());
    for (std::size_t at = 0; at < given.size(); ++at) {
        given[at] = m_specimen.needs(at) ? givenValue(at) : given[at];
    }
    return m_specimen.run(std::move(given), *this);
}

task::CaseValue ValuePicker::givenValue(std::size_t index)
{
    const Subject &subject = m_specimen.subject();
    const task::Domain &domain = subject.rules.given[index].values;
    const QList<std::int64_t> edges = m_edges.value(index);
    if (domain.hasWords()) {
        const QStringList truths{"false", "true"};
        return subject.isLesson && truths.contains(task::textOf(domain.at(0)))
                   ? oneOf(truths, m_random)
                   : domain.at(m_random.between(0, std::int64_t(domain.size()) - 1));
    }
    if (subject.isLesson && !edges.isEmpty() && m_random.chance(50)) {
        const std::int64_t edge = oneOf(edges, m_random);
        const std::int64_t reach = m_random.chance(50) ? 1 : 2 + edge / 6;
        return std::max<std::int64_t>(0, edge + m_random.between(-reach, reach));
    }
    return m_picked.emplace_back(numberIn(&domain, edges + m_picked));
}

std::int64_t ValuePicker::closeTo(const QList<std::int64_t> &landmarks)
{
    const std::int64_t landmark = oneOf(landmarks, m_random);
    return landmark + (m_random.chance(60) ? 0 : m_random.between(-2, 2));
}

std::int64_t ValuePicker::numberIn(const task::Domain *domain, const QList<std::int64_t> &landmarks)
{
    const std::int64_t largest = m_numbers.isEmpty() ? 0 : std::ranges::max(m_numbers);
    std::int64_t low = 0;
    std::int64_t high = std::max<std::int64_t>(30, largest + largest / 4);
    const bool isExact = domain != nullptr && !m_specimen.subject().isLesson;
    if (domain != nullptr) {
        low = domain->numberAt(0);
        high = domain->numberAt(domain->size() - 1);
    }
    if (domain != nullptr && !isExact && high - low < 20) {
        high += std::max<std::int64_t>(3, high / 3);
        low -= low < 10 ? 0 : low / 4;
    }
    const auto anyNumber = [&] {
        return isExact ? domain->numberAt(m_random.between(0, std::int64_t(domain->size()) - 1))
                       : m_random.between(low, high);
    };

    std::int64_t number = anyNumber();
    const std::int64_t way = m_random.between(1, 10);
    if (way <= 3 && !landmarks.isEmpty()) {
        number = closeTo(landmarks);
    } else if (way == 4 && largest > 1) { // A multiple, for a test of a remainder.
        number -= number % std::max<std::int64_t>(1, oneOf(m_numbers, m_random));
    } else if (way >= (domain == nullptr ? 7 : 9)) {
        number = m_random.between(2, 9);
    }
    const bool fits = isExact ? domain->rankOf(number).has_value()
                              : number >= (domain == nullptr ? -2 : low) && number <= high;
    return fits ? number : anyNumber();
}

QString ValuePicker::word(bool isLetter)
{
    if (!m_words.isEmpty() && m_random.chance(75)) {
        return oneOf(m_words, m_random);
    }
    // Latin letters, of which every notation counts each as one.
    static const QStringList words{"Ana",  "radar", "Budi", "robot",  "level", "Rina", "piano",
                                   "taxi", "kayak", "Tomi", "banana", "video", "Mita", "hotel"};
    const QString &picked = oneOf(words, m_random);
    return isLetter ? picked.left(1) : picked;
}

std::optional<QString> ValuePicker::input(Machine &machine)
{
    const Subject &subject = m_specimen.subject();
    const std::vector<task::Domain> &domains = subject.rules.inputs;
    const task::Domain *domain =
        domains.empty() ? nullptr : &domains[std::min(m_reads++, domains.size() - 1)];
    if (domain != nullptr && domain->hasWords()) {
        return task::textOf(domain->at(m_random.between(0, std::int64_t(domain->size()) - 1)));
    }
    const Wanted wanted = domain == nullptr && machine.statement() != nullptr
                              ? wantedBy(*machine.statement(), subject, m_wordHolders)
                              : Wanted();
    QStringList parts;
    for (std::size_t at = 0; at < wanted.count; ++at) {
        if (wanted.sort > Wanted::Either || (wanted.sort == Wanted::Either && m_triesWords)) {
            parts += word(wanted.sort == Wanted::Letter);
        } else {
            const QList<std::int64_t> held = numbersHeldBy(machine);
            parts += QString::number(numberIn(domain, m_random.chance(60) ? held : m_numbers));
        }
    }
    return parts.join(u' ');
}

std::optional<std::int64_t> ValuePicker::draw(Machine &machine)
{
    const Draw draw = machine.draw();
    if (draw.isFraction) {
        return Draw::fractionSteps / 8 * m_random.between(0, 7);
    }
    // A plain `rand()` has two thousand million outcomes, of which the small ones will do.
    constexpr std::uint64_t mostRanks = 10'000;
    const auto lastRank = std::int64_t(draw.lastRank < mostRanks ? draw.lastRank : 99);
    const QList<std::int64_t> held = numbersHeldBy(machine);
    if (!held.isEmpty() && draw.step == 1 && isLandmark(draw.first) && m_random.chance(30)) {
        if (const std::int64_t rank = closeTo(held) - draw.first; rank >= 0 && rank <= lastRank) {
            return draw.outcome(std::uint64_t(rank));
        }
    }
    return draw.outcome(std::uint64_t(m_random.between(0, lastRank)));
}

} // namespace glassbox::paper
