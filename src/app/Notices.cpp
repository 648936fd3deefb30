#include "Notices.h"

#include "EngineSingleton.h"
#include "Places.h"
#include "SaveFolder.h"
#include "Settings.h"

#include <QDir>

namespace glassbox {

Notices::Notices(SaveFolder &saves, const Settings &settings)
    : m_saves(saves)
{
    connect(&saves, &SaveFolder::noticesChanged, this, &Notices::changed);
    connect(&saves, &SaveFolder::troubleChanged, this, [this] {
        m_troubleDismissed = false;
        Q_EMIT changed();
    });
    connect(&settings, &Settings::languageChanged, this, &Notices::changed);
    connect(&settings, &Settings::fontMissing, this, [this](const QString &englishName) {
        m_languageWithoutFont = englishName;
        Q_EMIT changed();
    });
}

Notices *Notices::create(QQmlEngine *engine, QJSEngine * /*scripts*/)
{
    return providedSingleton<Notices>(*engine);
}

void Notices::tellOfSavesAtHome()
{
    m_savesAreAtHome = true;
    Q_EMIT changed();
}

QString Notices::notice() const
{
    if (!m_languageWithoutFont.isEmpty()) {
        //: %1 is the language's name in English, since its own script cannot be shown.
        return tr("This computer has no font for this language: %1. Install the package fonts-noto-core, then open Glassbox again.")
            .arg(m_languageWithoutFont);
    }
    if (m_savesAreAtHome) {
        return tr("The folder of Glassbox is read-only, so your work is saved on this computer instead: %1")
            .arg(QDir::toNativeSeparators(usualSaveFolder()));
    }
    if (showsWhereWorkIsKept()) {
        return m_saves.trouble()->text();
    }
    return m_saves.notices().isEmpty() ? QString() : m_saves.notices().first().text();
}

bool Notices::showsWhereWorkIsKept() const
{
    return m_saves.trouble() && !m_saves.isUnsaved() && !m_troubleDismissed;
}

QString Notices::unsaved() const
{
    return m_saves.isUnsaved() ? m_saves.trouble()->text() : QString();
}

void Notices::dismiss()
{
    if (!m_languageWithoutFont.isEmpty()) {
        m_languageWithoutFont.clear();
    } else if (m_savesAreAtHome) {
        m_savesAreAtHome = false;
    } else if (showsWhereWorkIsKept()) {
        m_troubleDismissed = true;
    } else {
        m_saves.dismissNotice();
    }
    // NOLINTNEXTLINE(readability-misleading-indentation): it takes the empty macro for an indent.
    Q_EMIT changed();
}

} // namespace glassbox
