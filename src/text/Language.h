#pragma once

#include <QList>
#include <QLocale>
#include <QString>

namespace glassbox {

struct Language {
    QString code;        ///< As in `--lang`, the saves and the name of the Linguist file.
    QString ownName;     ///< In its own script.
    QString englishName; ///< For a computer that has no font for that script.
    QLocale locale;
};

/// English comes first.
const QList<Language> &languages();

/// Null if Glassbox does not speak it.
const Language *findLanguage(const QString &code);

/// The first of the system's languages that Glassbox speaks, or English.
const Language &systemLanguage();

const Language &currentLanguage();

/// Makes `tr()` and `QLocale()` speak the language. Needs a QCoreApplication.
void useLanguage(const Language &language);

} // namespace glassbox
