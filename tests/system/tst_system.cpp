#include "FileNames.h"
#include "KeyPlaces.h"
#include "SpareFonts.h"
#include "StandardInput.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace glassbox;

class SystemTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeyIsFoundByEachSystemsNumber_data()
    {
        QTest::addColumn<int>("onLinux");
        QTest::addColumn<int>("onWindows");
        QTest::addColumn<int>("key");
        QTest::newRow("1") << 10 << 0x02 << int{Qt::Key_1};
        QTest::newRow("=") << 21 << 0x0D << int{Qt::Key_Equal};
        QTest::newRow("Q") << 24 << 0x10 << int{Qt::Key_Q};
        QTest::newRow("P, whose number on Linux is F's on Windows") << 33 << 0x19 << int{Qt::Key_P};
        QTest::newRow("A") << 38 << 0x1E << int{Qt::Key_A};
        QTest::newRow("F") << 41 << 0x21 << int{Qt::Key_F};
        QTest::newRow("L") << 46 << 0x26 << int{Qt::Key_L};
        QTest::newRow("Z") << 52 << 0x2C << int{Qt::Key_Z};
        QTest::newRow("comma") << 59 << 0x33 << int{Qt::Key_Comma};
        QTest::newRow("no scan code") << 0 << 0 << 0;
        QTest::newRow("Escape") << 9 << 0x01 << 0;
        QTest::newRow("Backspace") << 22 << 0x0E << 0;
        QTest::newRow("Enter") << 36 << 0x1C << 0;
        QTest::newRow("Calculator, an extended F") << 148 << 0x121 << 0;
        QTest::newRow("the same, in later Qt") << 148 << 0xE021 << 0;
    }

    void aKeyIsFoundByEachSystemsNumber()
    {
        QFETCH(int, onLinux);
        QFETCH(int, onWindows);
        QTEST(usKeyAt(onLinux, System::Linux), "key");
        QTEST(usKeyAt(onWindows, System::Windows), "key");
    }

    void anyTextBecomesAFileName_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("name");
        for (const char *kept : {"Sample Pupil", "Árvíztűrő", "নমুনা", "র‍্যাব",
                                 "Conrad", "COM10", "A. Con", "Con Sample", "=1+1", "7.b"}) {
            QTest::newRow(kept) << kept << kept;
        }
        for (const QString device : {"CON", "con", "Prn", "Aux", "NUL", "COM1", "com9", "LPT0",
                                     "LPT³", "CONIN$", "CONOUT$"}) {
            QTest::newRow(qUtf8Printable(device)) << device << device + '_';
        }
        for (const char *nothing : {"", "  ", ".", "..", "../..", "???", "-"}) {
            QTest::addRow("“%s”", nothing) << nothing << "pupil";
        }
        QTest::newRow("a device with an ending") << "nul.txt"
                                                 << "nul_.txt";
        QTest::newRow("a device and a space") << "aux .b"
                                              << "aux_ .b";
        QTest::newRow("a device once it is tidied") << " con?. "
                                                    << "con_";
        QTest::newRow("refused signs") << "a<b>c:d\"e/f\\g|h?i*j"
                                       << "a b c d e f g h i j";
        QTest::newRow("controls") << "a\tb\r\n\x01 c\x7F"
                                  << "a b c";
        QTest::newRow("a path") << "../../etc/name"
                                << "etc name";
        QTest::newRow("a drive") << "C:\\name"
                                 << "C name";
        QTest::newRow("the ends") << "-.name. ."
                                  << "name";
        QTest::newRow("long") << QString(300, u'a') << QString(120, u'a');
        QTest::newRow("cut at a dot") << QString(119, u'a') + ".b" << QString(119, u'a');
        QTest::newRow("cut between letters")
            << 'a' + QString("কি").repeated(50) << 'a' + QString("কি").repeated(19);
    }

    void anyTextBecomesAFileName()
    {
        QFETCH(QString, text);
        QTEST(portableFileName(text, "pupil"), "name");
    }

    void halfOfASurrogatePairLetsNoPathThrough()
    {
        QVERIFY(!portableFileName(QString("../a/") + QChar(0xD83D) + "/b", {}).contains(u'/'));
    }

    void everyFontThatIsNamedHasASpareOnWindows()
    {
        static const QRegularExpression family("\"(Noto [A-Za-z ]+)\"");
        QSet<QString> named;
        for (const char *folder : {GLASSBOX_SOURCE_DIR "/src", GLASSBOX_SOURCE_DIR "/qml"}) {
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                if (files.fileName() != "SpareFonts.cpp") {
                    for (const auto &found : family.globalMatch(file.readAll())) {
                        named << found.captured(1);
                    }
                }
            }
        }
        const QMap<QString, QStringList> spares = spareFonts(System::Windows);
        QCOMPARE(QSet(spares.keyBegin(), spares.keyEnd()), named);
        for (const QStringList &families : spares) {
            QVERIFY(!families.last().startsWith("Noto"));
        }
        QCOMPARE(spares["Noto Sans Mono"].first(), "Consolas"); // Code keeps its columns.
        QVERIFY(spareFonts(System::Linux).isEmpty());
    }

    void aConsoleIsAskedForNoLineBeforeItIsNeeded()
    {
        QStringList typed{"৫০\r\n", "ő\r\n", "", "after the end\r\n"};
        const auto device = deviceOfLines([&] { return typed.takeFirst().toStdString(); });
        QCOMPARE(device->readLine(100), "৫০\r\n");
        QCOMPARE(typed.size(), 3);
        QTextStream text(device.get());
        QCOMPARE(text.read(1), "ő");
        QCOMPARE(typed.size(), 2);
        QCOMPARE(text.readAll(), "\r\n");
        QCOMPARE(device->readAll(), "");
        QCOMPARE(typed.size(), 1);
    }
};

QTEST_GUILESS_MAIN(SystemTest)
#include "tst_system.moc"
