#include "PetModel.h"

#include "PetWording.h"
#include "SaveFolder.h"

#include <QTextBoundaryFinder>

namespace glassbox::pet {

namespace {

constexpr int updatesPerSave = 4;
constexpr int updatesPerBlink = 7;

/// On one line, and never cut in the middle of a letter.
QString tidyName(const QString &typed)
{
    const QString name = typed.simplified();
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    letters.setPosition(PetSave::longestName);
    return name.left(letters.isAtBoundary() ? letters.position() : letters.toPreviousBoundary());
}

} // namespace

PetModel::PetModel(SaveFolder &saves, const PetLaunch &launch)
    : m_saves(saves)
    , m_launch(launch)
{
    m_state.life = Life(launch.start.value_or(Stats()));
    if (isSaved()) {
        m_state = saves.load<PetSave>().value_or(m_state);
    }
    m_lastSaved = m_state;

    std::optional<int> interval = launch.interval;
    if (isClassic()) {
        m_phase = Phase::Living;
    } else {
        interval = interval.value_or(saves.load<Interval>().value_or(Interval()).milliseconds);
    }
    m_timer.setObjectName("petClock");
    // A coarse timer may be 5% out, which would leave the range that the rules allow.
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(interval.value_or(Interval::usual));

    connect(&m_timer, &QTimer::timeout, this, &PetModel::tick);
    connect(&saves, &SaveFolder::aboutToFlush, this, &PetModel::save);
    connect(this, &GameModel::showingChanged, this, &PetModel::refresh);
    connect(this, &GameModel::viewChanged, this, &PetModel::refresh);
    connect(this, &GameModel::languageChanged, this, [this] {
        m_pet.retranslate();
        Q_EMIT changed();
        Q_EMIT longestLivesChanged();
    });
    refresh();
}

PetModel::~PetModel()
{
    save();
}

PetInsideModel *PetModel::inside()
{
    if (!m_inside) {
        m_inside = std::make_unique<PetInsideModel>(*this, m_pet);
        m_inside->inspector()->editor()->keepIn(m_saves, "pet");
    }
    m_inside->setInterval(interval());
    return m_inside.get();
}

PetWriteModel *PetModel::write()
{
    if (!m_write) {
        m_write = std::make_unique<PetWriteModel>(*this, m_saves, m_launch.start);
        connect(m_write.get(), &PetWriteModel::pageChanged, this, &GameModel::pageChanged);
        connect(m_write.get(), &PetWriteModel::replayWanted, this, [this](const Excerpt &excerpt) {
            inside()->replay(excerpt);
            setView(View::Inside);
        });
    }
    m_write->setInterval(interval());
    return m_write.get();
}

QString PetModel::pageName()
{
    if (const QString own = m_write || view() == View::Write ? write()->pageName() : QString();
        !own.isEmpty()) {
        return own;
    }
    return GameModel::pageName();
}

bool PetModel::handleKey(const KeyPress &press)
{
    if (m_write && m_write->isTrying()) {
        return m_write->trial()->handleKey(press);
    }
    if (view() == View::Inside) {
        return inside()->handleKey(press);
    }
    if (view() != View::Play || press.control) {
        return false;
    }
    if (m_question != Question::None) {
        if (press.key == Qt::Key_Escape) {
            ask(Question::None);
        }
        return press.key == Qt::Key_Escape;
    }

    const bool enter = press.key == Qt::Key_Return || press.key == Qt::Key_Enter;
    const bool arrow = press.key >= Qt::Key_Left && press.key <= Qt::Key_Down;
    const bool prints = press.key < Qt::Key_Escape || press.letter != 0;
    if (!prints && !enter && !arrow) {
        return false;
    }
    if (press.repeated && !isClassic()) {
        return true;
    }

    if (const auto action = eventForKey(static_cast<char32_t>(press.letter))) {
        perform(*action);
    } else if (press.letter == 'n' || (enter && phase() == Phase::Over)) {
        requestNewPet();
    } else if (press.key == Qt::Key_Space) {
        togglePause();
    } else if (enter || phase() == Phase::Waiting) {
        resume();
    }
    return true;
}

void PetModel::act(int action)
{
    perform(allActions.at(static_cast<std::size_t>(action)));
}

void PetModel::perform(Event action)
{
    if (phase() == Phase::Over || m_question != Question::None) {
        return;
    }
    m_phase = Phase::Living;
    m_reply.emplace(life(), action);
    live(action);
    save();
    Q_EMIT m_pet.happened(m_reply->isRefusal() ? QStringLiteral("refused") : idText(action));
    Q_EMIT announced(message());
}

void PetModel::tick()
{
    if (!m_timer.isActive()) {
        return;
    }
    live(Event::Update);

    if (phase() == Phase::Over) {
        Q_EMIT longestLivesChanged();
        Q_EMIT announced(m_pet.moodText() + u' ' + message());
    } else if (life().age() % updatesPerBlink == 0) {
        Q_EMIT m_pet.happened(QStringLiteral("blink"));
    }
    if (life().age() % updatesPerSave == 0) {
        save();
    }
}

void PetModel::live(Event event)
{
    const Stats before = life().stats();
    m_state.life.live(event);
    if (event == Event::Update && m_reply && !m_reply->follow(life())) {
        m_reply.reset();
    }
    if (phase() == Phase::Over) {
        m_reply.reset();
        m_state.recordLife();
    }
    refresh();
    if (life().stats() != before) {
        Q_EMIT statsChanged();
    }
}

void PetModel::resume()
{
    setPhase(Phase::Living);
}

void PetModel::togglePause()
{
    setPhase(m_phase == Phase::Living ? Phase::Paused : Phase::Living);
}

void PetModel::setPhase(Phase next)
{
    if (isClassic() || phase() == next || phase() == Phase::Over || m_question != Question::None) {
        return;
    }
    m_phase = next;
    m_reply.reset();
    refresh();
    Q_EMIT announced(message());
}

void PetModel::rename(const QString &name)
{
    // The usual name is not stored, so that it keeps following the language.
    const QString tidy = tidyName(name);
    m_state.name = tidy == PetWording::petName({}) ? QString() : tidy;
    save();
    ask(Question::None);
}

void PetModel::requestNewPet()
{
    if (phase() == Phase::Over) {
        newPet();
    } else {
        ask(Question::NewPet);
    }
}

void PetModel::newPet()
{
    if (isClassic()) {
        return;
    }
    if (phase() != Phase::Over) {
        m_state.recordLife();
    }
    m_state.name.clear();
    m_state.life = Life(m_launch.start.value_or(Stats()));
    m_phase = Phase::Waiting;
    m_reply.reset();
    ask(Question::None);
    Q_EMIT statsChanged();
    Q_EMIT longestLivesChanged();
    Q_EMIT announced(message());
}

void PetModel::ask(Question question)
{
    m_question = isClassic() ? Question::None : question;
    refresh();
}

void PetModel::setInterval(int interval)
{
    m_timer.setInterval(std::clamp(interval, Interval::shortest, Interval::longest));
    if (!isClassic()) {
        m_saves.save(Interval{m_timer.interval()});
    }
    Q_EMIT intervalChanged();
}

// A running timer is never restarted, or holding a key would stop time.
void PetModel::refresh()
{
    const bool watched = isShowing() && view() == View::Play && m_question == Question::None;
    if (phase() != Phase::Living || !(watched || isClassic())) {
        m_timer.stop();
        save();
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
    m_pet.show(life().stats(), life().recent);
    Q_EMIT changed();
}

void PetModel::save()
{
    if (isSaved() && m_state != m_lastSaved) {
        m_saves.save(m_state);
        m_lastSaved = m_state;
    }
}

QString PetModel::name() const
{
    return PetWording::petName(m_state.name);
}

QString PetModel::age() const
{
    return PetWording::updates(life().age());
}

QString PetModel::message() const
{
    switch (phase()) {
    case Phase::Waiting: return tr("Your pet is waiting for you. Press a key or click to begin.");
    case Phase::Paused: return tr("Paused. Time stands still until you go on.");
    case Phase::Over: return PetWording::ending(life().stats(), life().starvingFor);
    case Phase::Living: break;
    }
    return m_reply ? m_reply->text() : m_pet.moodText();
}

QStringList PetModel::lacking() const
{
    return m_reply ? m_reply->lacking() : QStringList();
}

QList<LifeRecord> PetModel::records() const
{
    QList<LifeRecord> list;
    for (const PetSave::Record &record : m_state.longestLives) {
        list << LifeRecord{PetWording::petName(record.name), PetWording::updates(record.age)};
    }
    return list;
}

QVariantList PetModel::longestLives() const
{
    QVariantList lives;
    for (const LifeRecord &record : records()) {
        lives << QVariantMap{{"name", record.name}, {"age", record.age}};
    }
    return lives;
}

} // namespace glassbox::pet
