#pragma once

#include <QJsonObject>
#include <QLocale>
#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include <optional>

class QJSEngine;
class QQmlEngine;

namespace glassbox {

class SaveFolder;
struct Language;

/// The choices of the pupil who is playing, each saved as it is made; and the Projector, which is
/// the window's and is not saved.
class Settings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY languageChanged)
    Q_PROPERTY(QStringList languageCodes READ languageCodes CONSTANT)
    Q_PROPERTY(QStringList languageNames READ languageNames CONSTANT)
    Q_PROPERTY(Appearance appearance READ appearance WRITE setAppearance NOTIFY appearanceChanged)
    Q_PROPERTY(bool dark READ isDark NOTIFY appearanceChanged)
    /// Whether the pages show their tables, notations and the rest.
    Q_PROPERTY(bool details READ details WRITE setDetails NOTIFY detailsChanged)
    Q_PROPERTY(int textPercent READ textPercent WRITE setTextPercent NOTIFY textPercentChanged)
    Q_PROPERTY(bool motion READ motion WRITE setMotion NOTIFY motionChanged)
    Q_PROPERTY(bool sound READ sound WRITE setSound NOTIFY soundChanged)
    Q_PROPERTY(bool projector READ projector WRITE setProjector NOTIFY projectorChanged)

public:
    enum class Appearance { System, Light, Dark };
    Q_ENUM(Appearance)

    struct Choices {
        QString language; ///< Empty until the user picks one.
        Appearance appearance = Appearance::System;
        int textPercent = 100;
        bool motion = true;
        bool details = false;
        bool sound = false; ///< Off at first, for a classroom.
    };

    static constexpr int textPercentStep = 25;

    /// The settings in `firstFolder` are those of "Who is playing?", and a new pupil's at first.
    explicit Settings(SaveFolder &saves, QString firstFolder = {});
    static Settings *create(QQmlEngine *engine, QJSEngine * /*scripts*/);
    static std::optional<Choices> decode(const QJsonObject &fields);

    /// Uses `requested` (which is not saved), or else the saved language, or else the system's.
    void startIn(const Language *requested);

    [[nodiscard]] static QString language();
    void setLanguage(const QString &code);
    [[nodiscard]] static QStringList languageCodes();

    /// Each in its own script, or in English where no font has that script.
    [[nodiscard]] static QStringList languageNames();

    [[nodiscard]] Appearance appearance() const { return m_choices.appearance; }
    void setAppearance(Appearance appearance);
    [[nodiscard]] bool isDark() const;

    [[nodiscard]] bool details() const { return m_projectedDetails.value_or(m_choices.details); }
    void setDetails(bool details);

    [[nodiscard]] int textPercent() const { return m_choices.textPercent; }
    void setTextPercent(int percent);

    [[nodiscard]] bool motion() const { return m_choices.motion; }
    void setMotion(bool motion);

    [[nodiscard]] bool sound() const { return m_choices.sound; }
    void setSound(bool sound);

    [[nodiscard]] bool projector() const { return m_projectedDetails.has_value(); }
    void setProjector(bool on);

Q_SIGNALS:
    void languageChanged();
    void appearanceChanged();
    void detailsChanged();
    void textPercentChanged();
    void motionChanged();
    void soundChanged();
    void projectorChanged();

    /// The language was not switched, since it would have shown as empty boxes.
    void fontMissing(const QString &englishName);

private:
    bool switchTo(const Language &language);
    void load();
    void followPupil();
    void save();

    SaveFolder &m_saves;
    QString m_firstFolder;
    Choices m_choices;
    const Language *m_requested = nullptr;
    QString m_languageForNext; ///< Picked while nobody was playing.
    std::optional<bool>
        m_projectedDetails; ///< Stands in for the pupil's while the Projector is on.
    bool m_systemIsDark;
};

} // namespace glassbox
