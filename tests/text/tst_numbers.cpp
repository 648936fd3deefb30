#include "Language.h"
#include "Numbers.h"

#include <QTest>

using namespace glassbox;

class NumbersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { useLanguage(languages().first()); }

    void aNumberIsReadAsPeopleTypeIt_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        QTest::addColumn<qint64>("number");
        const auto row = [](const char *language, const char *text, qint64 number) {
            QTest::addRow("%s [%s]", language, text) << language << text << number;
        };
        for (const char *language : {"en", "id", "bn", "hu"}) {
            for (const char *text : {"42", " 42 ", "৪২", "4২", "42\r\n", "+42", "042", "\uFEFF42",
                                     "\u00A042", "４２"}) {
                row(language, text, 42);
            }
        }
        row("en", "1,000,000", 1'000'000);
        row("id", "1.000.000", 1'000'000);
        row("hu", "1 000 000", 1'000'000);
        row("hu", "12\u00A0345", 12'345);
        row("bn", "১০,০০,০০০", 1'000'000);
        row("bn", "1,000,000", 1'000'000);
    }

    void aNumberIsReadAsPeopleTypeIt()
    {
        QFETCH(QString, language);
        QFETCH(QString, text);
        useLanguage(*findLanguage(language));
        QTEST(parseWholeNumber(text, 1, 1'000'000).value_or(-1), "number");
    }

    void badInputIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *text, const char *cause) {
            QTest::addRow("[%s]", text) << text << cause;
        };
        row("", "Nothing was typed");
        row("  ", "Nothing was typed");
        row("abc", "“abc” is not a number");
        row("4 2", "is not a number");
        row("1e1", "is not a number");
        row("²", "is not a number");
        row("-", "is not a number");
        row("5.5", "“5.5” is not a whole number");
        row("5,5", "is not a whole number");
        row("0,050", "is not a whole number");
        row("-3", "-3 is too small");
        row("−3", "is too small");
        row("101", "101 is too big. Type a number from 1 to 100.");
        row("123456789012345678901234567890", "is too big");
        row("-123456789012345678901234567890", "is too small");
        row("%2", "“%2” is not a number");
    }

    void badInputIsRefusedWithItsCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Result<qint64> read = parseWholeNumber(text, 1, 100);
        QVERIFY(!read);
        QVERIFY2(read.error().contains(cause), qPrintable(read.error()));
    }

    void aDecimalPointIsNeverTakenForGrouping()
    {
        useLanguage(*findLanguage("id"));
        QVERIFY(!parseWholeNumber("5.5", 1, 1'000'000));
        QVERIFY(!parseWholeNumber("5,500", 1, 1'000'000));
    }

    void whatIsShownCanBeTypedBack()
    {
        for (const Language &language : languages()) {
            useLanguage(language);
            for (const qint64 number : {0LL, 999LL, 1'000LL, 54'321LL, 999'999'999'999'999LL}) {
                QCOMPARE(parseWholeNumber(formatNumber(number), 0, number).value_or(-1), number);
            }
        }
    }

    void bengaliHasItsOwnDigitsAndGrouping()
    {
        useLanguage(*findLanguage("bn"));
        QCOMPARE(formatNumber(1'234'567), QString("১২,৩৪,৫৬৭"));
        QCOMPARE(formatDigits(1'234'567), QString("১২৩৪৫৬৭"));
    }
};

QTEST_GUILESS_MAIN(NumbersTest)
#include "tst_numbers.moc"
