#include "Language.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTranslator>

namespace glassbox {

const QList<Language> &languages()
{
    static const QList<Language> all = {
        {"en", "English", "English", QLocale(QLocale::English, QLocale::UnitedStates)},
        {"id", "Bahasa Indonesia", "Indonesian", QLocale(QLocale::Indonesian)},
        {"bn", "বাংলা", "Bengali", QLocale(QLocale::Bengali, QLocale::Bangladesh)},
        {"hu", "Magyar", "Hungarian", QLocale(QLocale::Hungarian)},
    };
    return all;
}

const Language *findLanguage(const QString &code)
{
    for (const Language &language : languages()) {
        if (language.code == code) {
            return &language;
        }
    }
    return nullptr;
}

namespace {

const Language &languageOf(const QLocale &locale, const Language &otherwise)
{
    for (const Language &language : languages()) {
        if (language.locale.language() == locale.language()) {
            return language;
        }
    }
    return otherwise;
}

} // namespace

const Language &systemLanguage()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (const Language *language = findLanguage(name.section(u'-', 0, 0))) {
            return *language;
        }
    }
    return languages().first();
}

const Language &currentLanguage()
{
    return languageOf(QLocale(), languages().first());
}

void useLanguage(const Language &language)
{
    // The locale goes first, so that whoever hears of the new translator formats numbers with it.
    QLocale::setDefault(language.locale);

    static QPointer<QTranslator> translator;
    delete translator;
    translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/glassbox_" + language.code + ".qm")) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace glassbox
