#include "KeyPress.h"

#include <QKeyEvent>
#include <QTest>

class KeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeyGoesByItsLetterWhenLatinAndByItsPlaceOtherwise_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<int>("modifiers");
        QTest::addColumn<char>("letter");
        QTest::newRow("US") << int{Qt::Key_F} << 41 << 0 << 'f';
        QTest::newRow("Shift") << int{Qt::Key_F} << 41 << int{Qt::ShiftModifier} << 'f';
        QTest::newRow("Dvorak's F") << int{Qt::Key_F} << 29 << 0 << 'f';
        QTest::newRow("Dvorak, in F's place") << int{Qt::Key_U} << 41 << 0 << 'u';
        QTest::newRow("Dvorak's comma") << int{Qt::Key_Comma} << 25 << 0 << '\0';
        QTest::newRow("Bengali") << 0x9AC << 41 << 0 << 'f';
        QTest::newRow("Probhat") << 0x9A4 << 41 << 0 << 'f';
        QTest::newRow("Bengali digit") << 0x9E8 << 11 << 0 << '2';
        QTest::newRow("Hungarian ő") << 0x150 << 34 << 0 << '\0';
        QTest::newRow("Ctrl+F") << int{Qt::Key_F} << 41 << int{Qt::ControlModifier} << '\0';
        QTest::newRow("Escape") << int{Qt::Key_Escape} << 9 << 0 << '\0';
    }

    void aKeyGoesByItsLetterWhenLatinAndByItsPlaceOtherwise()
    {
        QFETCH(int, key);
        QFETCH(int, scanCode);
        QFETCH(int, modifiers);
        const QKeyEvent event(QEvent::KeyPress, key, Qt::KeyboardModifiers(modifiers), scanCode, 0,
                              0);
        QTEST(glassbox::KeyPress::from(event).letter, "letter");
    }
};

QTEST_MAIN(KeysTest)
#include "tst_keys.moc"
