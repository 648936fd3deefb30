#include "AnnalynModel.h"

#include "CampWording.h"

namespace glassbox::annalyn {

AnnalynModel::AnnalynModel(SaveFolder &saves, std::optional<Seed> seed)
    : AnnalynModel(saves, saves.load<AnnalynSave>().value_or(AnnalynSave()))
{
    if (seed) {
        m_inQuest = true;
        m_quest.open(static_cast<double>(*seed));
    }
}

AnnalynModel::AnnalynModel(SaveFolder &saves, const AnnalynSave &saved)
    : m_saves(saves)
    , m_inQuest(saved.inQuest)
    , m_quest(saved.quest, this)
{
    m_camp.show(saved.camp);
    connect(this, &GameModel::languageChanged, &m_camp, &CampModel::changed);
    connect(this, &GameModel::languageChanged, &m_quest, &QuestModel::refresh);
    connect(&m_quest, &QuestModel::announced, this, &GameModel::announced);
    connect(&m_quest, &QuestModel::progressed, this, &AnnalynModel::save);
}

void AnnalynModel::setInQuest(bool inQuest)
{
    if (std::exchange(m_inQuest, inQuest) != inQuest) {
        save();
        Q_EMIT inQuestChanged();
    }
}

void AnnalynModel::setAtBench(bool atBench)
{
    if (std::exchange(m_atBench, atBench) != atBench) {
        Q_EMIT atBenchChanged();
        Q_EMIT pageChanged();
    }
}

QString AnnalynModel::pageName()
{
    if (const QString own = m_write || view() == View::Write ? writeModel()->pageName() : QString();
        !own.isEmpty()) {
        return own;
    }
    return m_atBench && view() == View::Play ? "BenchPage" : GameModel::pageName();
}

BenchModel *AnnalynModel::bench()
{
    if (!m_bench) {
        m_bench = std::make_unique<BenchModel>(m_saves);
        connect(this, &GameModel::languageChanged, m_bench.get(), &BenchModel::retranslate);
        connect(m_bench.get(), &BenchModel::announced, this, &GameModel::announced);
    }
    return m_bench.get();
}

AnnalynInsideModel *AnnalynModel::insideModel()
{
    if (!m_inside) {
        m_inside = std::make_unique<AnnalynInsideModel>(*this, m_camp.facts());
        m_inside->inspector()->editor()->keepIn(m_saves, "annalyn");
    }
    return m_inside.get();
}

AnnalynWriteModel *AnnalynModel::writeModel()
{
    if (!m_write) {
        m_write = std::make_unique<AnnalynWriteModel>(*this, m_saves);
        connect(m_write.get(), &write::WriteModel::pageChanged, this, &GameModel::pageChanged);
    }
    return m_write.get();
}

void AnnalynModel::switchFact(int index)
{
    const Fact fact = allFacts.at(static_cast<std::size_t>(index));
    const Facts before = m_camp.facts();
    const Facts after = before.switched(fact);
    m_camp.show(after);
    save();

    QStringList news{CampWording::describe(fact, after[fact])};
    for (const Rule rule : allRules) {
        if (allows(rule, before) != allows(rule, after)) {
            news << CampWording::verdict(rule, after);
        }
    }
    Q_EMIT announced(news.join(u'\n'));
}

void AnnalynModel::tryAction(int index)
{
    const Rule rule = allRules.at(static_cast<std::size_t>(index));
    m_camp.showTrying(m_camp.facts(), rule);
    Q_EMIT announced(CampWording::verdict(rule, m_camp.facts()));
}

bool AnnalynModel::handleKey(const KeyPress &press)
{
    if (m_write && m_write->isTrying()) {
        return m_write->trial()->handleKey(press);
    }
    if (view() == View::Inside) {
        return insideModel()->handleKey(press);
    }
    if (view() == View::Play && m_atBench) {
        setAtBench(press.key != Qt::Key_Escape);
        return !m_atBench;
    }
    // A held key would spend the whole night at once.
    return view() == View::Play && !press.repeated && handlePlayLetter(press.letter);
}

bool AnnalynModel::handlePlayLetter(char letter)
{
    if (letter == 'c' || letter == 'q') {
        setInQuest(letter == 'q');
    } else if (letter == 'g') {
        setAtBench(true);
    } else if (m_inQuest) {
        return m_quest.handleLetter(letter);
    } else if (const std::optional<Fact> fact = CampModel::factOfKey(letter)) {
        switchFact(static_cast<int>(*fact));
    } else if (const std::optional<Rule> rule = CampModel::ruleOfKey(letter)) {
        tryAction(static_cast<int>(*rule));
    } else {
        return false;
    }
    return true;
}

void AnnalynModel::save()
{
    m_saves.save(AnnalynSave{m_inQuest, m_camp.facts(), m_quest.progress()});
}

} // namespace glassbox::annalyn
