#include "Settings.h"

#include "EngineSingleton.h"
#include "Language.h"
#include "SaveField.h"
#include "SaveFolder.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QPalette>

namespace glassbox {

namespace {

constexpr int settingsVersion = 1;
constexpr int smallestText = 100;
constexpr int largestText = 200;

QStringList appearanceIds()
{
    return {"system", "light", "dark"};
}

bool hasFontFor(const Language &language)
{
    return language.locale.script() != QLocale::BengaliScript
           || !QFontDatabase::families(QFontDatabase::Bengali).isEmpty();
}

/// It takes no lock, since another window may have that folder.
Settings::Choices choicesLentBy(const QString &folder)
{
    const auto isSound = [](const QJsonObject &found) {
        return Settings::decode(found).has_value();
    };
    const auto fields = SaveFiles(folder).load("settings", settingsVersion, isSound, false).fields;
    auto choices = Settings::decode(fields.value_or(QJsonObject())).value_or(Settings::Choices());
    choices.details = choices.sound = false;
    return choices;
}

} // namespace

Settings::Settings(SaveFolder &saves, QString firstFolder)
    : m_saves(saves)
    , m_firstFolder(std::move(firstFolder))
    , m_systemIsDark(QGuiApplication::palette().window().color().lightness() < 128)
{
    load();
    connect(&saves, &SaveFolder::opened, this, &Settings::followPupil);
}

Settings *Settings::create(QQmlEngine *engine, QJSEngine * /*scripts*/)
{
    return providedSingleton<Settings>(*engine);
}

std::optional<Settings::Choices> Settings::decode(const QJsonObject &fields)
{
    const SaveField in(fields);
    return in.ifSound(Choices{
        in["language"].text(), static_cast<Appearance>(in["appearance"].choice(appearanceIds())),
        static_cast<int>(in["textPercent"].number(smallestText, largestText)), in["motion"].truth(),
        fields["details"].toBool(), fields["sound"].toBool()});
}

void Settings::load()
{
    const std::optional<Choices> own = m_saves.load("settings", settingsVersion, decode);
    const bool borrows = !own && !m_firstFolder.isEmpty() && m_saves.path() != m_firstFolder;
    m_choices = borrows ? choicesLentBy(m_firstFolder) : own.value_or(Choices());
    if (borrows) {
        save();
    }
}

void Settings::followPupil()
{
    if (m_saves.path().isEmpty()) {
        return;
    }
    load();
    if (!m_languageForNext.isEmpty()) {
        m_choices.language = std::exchange(m_languageForNext, {});
        save();
    }
    startIn(m_requested);
    Q_EMIT appearanceChanged();
    Q_EMIT detailsChanged();
    Q_EMIT textPercentChanged();
    Q_EMIT motionChanged();
    Q_EMIT soundChanged();
}

void Settings::save()
{
    m_saves.save("settings", settingsVersion,
                 {{"language", m_choices.language},
                  {"appearance", appearanceIds().at(static_cast<int>(m_choices.appearance))},
                  {"details", m_choices.details},
                  {"textPercent", m_choices.textPercent},
                  {"motion", m_choices.motion},
                  {"sound", m_choices.sound}});
}

void Settings::startIn(const Language *requested)
{
    m_requested = requested;
    const Language *wanted = requested ? requested : findLanguage(m_choices.language);
    if (!switchTo(wanted ? *wanted : systemLanguage())) {
        switchTo(languages().first());
    }
}

bool Settings::switchTo(const Language &language)
{
    if (!hasFontFor(language)) {
        Q_EMIT fontMissing(language.englishName);
        return false;
    }
    useLanguage(language);
    Q_EMIT languageChanged();
    return true;
}

QString Settings::language()
{
    return currentLanguage().code;
}

void Settings::setLanguage(const QString &code)
{
    const Language *language = findLanguage(code);
    if (language && switchTo(*language)) {
        m_requested = nullptr;
        m_languageForNext = m_saves.path().isEmpty() ? code : QString();
        m_choices.language = code;
        save();
    }
}

QStringList Settings::languageCodes()
{
    QStringList codes;
    for (const Language &language : languages()) {
        codes << language.code;
    }
    return codes;
}

QStringList Settings::languageNames()
{
    QStringList names;
    for (const Language &language : languages()) {
        names << (hasFontFor(language) ? language.ownName : language.englishName);
    }
    return names;
}

void Settings::setAppearance(Appearance appearance)
{
    if (std::exchange(m_choices.appearance, appearance) != appearance) {
        save();
        Q_EMIT appearanceChanged();
    }
}

bool Settings::isDark() const
{
    return appearance() == Appearance::System ? m_systemIsDark : appearance() == Appearance::Dark;
}

void Settings::setDetails(bool details)
{
    if (details == this->details()) {
        return;
    }
    if (projector()) {
        m_projectedDetails = details;
    } else {
        m_choices.details = details;
        save();
    }
    Q_EMIT detailsChanged();
}

void Settings::setTextPercent(int percent)
{
    percent = std::clamp(percent, smallestText, largestText);
    if (std::exchange(m_choices.textPercent, percent) != percent) {
        save();
        Q_EMIT textPercentChanged();
    }
}

void Settings::setMotion(bool motion)
{
    if (std::exchange(m_choices.motion, motion) != motion) {
        save();
        Q_EMIT motionChanged();
    }
}

void Settings::setSound(bool sound)
{
    if (std::exchange(m_choices.sound, sound) != sound) {
        save();
        Q_EMIT soundChanged();
    }
}

void Settings::setProjector(bool on)
{
    if (on != projector()) {
        m_projectedDetails = on ? std::optional(false) : std::nullopt;
        Q_EMIT projectorChanged();
        Q_EMIT detailsChanged();
    }
}

} // namespace glassbox
