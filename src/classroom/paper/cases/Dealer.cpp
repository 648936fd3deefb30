#include "Dealer.h"

#include "Numbers.h"
#include "OtherNumbers.h"
#include "ValuePicker.h"

#include <QRegularExpression>

namespace glassbox::paper {

namespace {

constexpr std::size_t fewCases = 12;

bool isSameCase(const Run &one, const Run &other)
{
    return one.values.given == other.values.given && one.values.inputs == other.values.inputs
           && one.values.draws == other.values.draws;
}

bool takesNoValues(const Run &run)
{
    return run.starts.join(QString()).isEmpty() && run.values.inputs.empty()
           && run.values.draws.empty();
}

/// Long numbers are hard by hand, and the lessons come before negative ones.
bool hasEasyNumbers(const Run &run, bool isLesson)
{
    static const QRegularExpression longNumber(R"(\d{6}|\.\d{3}[1-9])");
    static const QRegularExpression negative(R"([-−]\d)");
    const QString shown = withLatinDigits(run.output() + u' ' + run.results.join(u' '));
    return !shown.contains(longNumber) && !(isLesson && shown.contains(negative));
}

} // namespace

Dealer::Dealer(Subject subject, Seed seed)
    : m_random(seed)
{
    constexpr int attempts = 300;
    const std::vector<Run> &runs = addVersion(std::move(subject), attempts).runs;
    m_isClosed = runs.size() == 1 && takesNoValues(runs.front());
    if (!runs.empty()) {
        m_failure.reset();
    }
}

const Dealer::Version &Dealer::addVersion(Subject subject, int attempts)
{
    Version &version = m_versions.emplace_back(Version{Specimen(std::move(subject))});
    std::vector<Run> &runs = version.runs;
    ValuePicker picker(version.specimen, m_random);
    // Python's `input()` gives a text, which may or may not be meant as a number.
    bool triesWords = false;
    for (int probe = 0; probe < 8 && version.specimen.subject().rules.inputs.empty(); ++probe) {
        triesWords = triesWords || picker.run(true).hasEnded;
    }
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Run run = picker.run(triesWords);
        const bool isOnlyCase = takesNoValues(run);
        if (run.problem && m_versions.size() == 1 && !m_failure) {
            m_failure = run.problem;
        }
        if (!run.problem
            && std::ranges::none_of(runs, [&](const Run &old) { return isSameCase(old, run); })) {
            runs.push_back(std::move(run));
        }
        attempt = isOnlyCase ? attempts : attempt;
    }
    const auto isHard = [&](const Run &run) {
        return !hasEasyNumbers(run, version.specimen.subject().isLesson);
    };
    if (m_versions.size() > 1 || std::ranges::count_if(runs, isHard) < std::ssize(runs) * 3 / 4) {
        std::erase_if(runs, isHard);
    }
    return version;
}

const Dealer::Version *Dealer::otherVersion()
{
    constexpr int attempts = 40;
    std::optional<Subject> other = withOtherNumbers(original().subject(), m_isClosed, m_random);
    if (!other) {
        return nullptr;
    }
    const auto known = std::ranges::find(m_versions, other->text(), [](const Version &version) {
        return version.specimen.subject().text();
    });
    return known != m_versions.end() ? &*known : &addVersion(*std::move(other), attempts);
}

bool Dealer::hasPrompts() const
{
    return std::ranges::any_of(m_versions.front().runs, &Run::hasPrompts);
}

void Dealer::beginSheet()
{
    m_sheet.clear();
}

const std::vector<Run> &Dealer::runsOf(const Specimen &specimen) const
{
    const auto addressOf = [](const Version &version) { return &version.specimen; };
    return std::ranges::find(m_versions, &specimen, addressOf)->runs;
}

std::optional<Question> Dealer::offer(const Filter &passes)
{
    if (!m_isClosed && !m_sheet.isEmpty()) {
        const auto addressOf = [](const Version &version) { return &version.specimen; };
        return bestOf(*std::ranges::find(m_versions, m_sheet.first().specimen, addressOf), passes);
    }
    constexpr int mostVersions = 20;
    std::optional<Question> best = bestOf(m_versions.front(), passes);
    for (int tried = 0; tried < mostVersions && m_versions.front().runs.size() < fewCases
                        && (!best || m_uses[best->run] > 0);
         ++tried) {
        const Version *other = otherVersion();
        const std::optional<Question> its = other ? bestOf(*other, passes) : std::nullopt;
        if (its && (!best || m_uses[its->run] < m_uses[best->run])) {
            best = its;
        }
    }
    return best;
}

std::optional<Question> Dealer::bestOf(const Version &version, const Filter &passes)
{
    std::set<std::pair<int, int>> covered;
    for (const Question &question : std::as_const(m_sheet)) {
        covered.insert(question.run->ways.begin(), question.run->ways.end());
    }
    std::optional<Question> best;
    std::int64_t highest = 0;
    for (const Run &run : version.runs) {
        const Question question{&version.specimen, &run};
        if (std::ranges::count(m_sheet, &run, &Question::run) > 0 || !passes(question)) {
            continue;
        }
        const std::int64_t newWays = std::ranges::count_if(
            run.ways, [&](const auto &way) { return !covered.contains(way); });
        const std::int64_t sameWays = std::ranges::count(
            m_sheet, run.ways, [](const Question &asked) { return asked.run->ways; });
        // A way that the sheet lacks is worth a case that another copy has had.
        const std::int64_t novelty =
            m_sheet.isEmpty() ? 6 * newWays : (newWays > 0 ? 150 : 0) + 4 * newWays;
        const std::int64_t score = novelty - 10 * sameWays
                                   + std::min<std::int64_t>(run.steps, 16) / 2
                                   - std::int64_t{60} * m_uses[&run] + m_random.between(0, 14);
        if (!best || score > highest) {
            best = question;
            highest = score;
        }
    }
    return best;
}

void Dealer::take(const Question &question)
{
    ++m_uses[question.run];
    m_sheet += question;
}

} // namespace glassbox::paper
