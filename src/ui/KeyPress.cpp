#include "KeyPress.h"

#include <QKeyEvent>

#include <array>
#include <string_view>

namespace glassbox {

namespace {

/// The letter that a US keyboard has in that place, or 0.
int letterAt(quint32 scanCode)
{
    struct Row {
        quint32 firstCode; // As X11 and Wayland number the keys.
        std::string_view letters;
    };
    static constexpr std::array rows = {Row{24, "QWERTYUIOP"}, Row{38, "ASDFGHJKL"},
                                        Row{52, "ZXCVBNM"}};
    for (const Row &row : rows) {
        if (scanCode >= row.firstCode && scanCode - row.firstCode < row.letters.size()) {
            return row.letters[scanCode - row.firstCode];
        }
    }
    return 0;
}

int layoutFreeKey(const QKeyEvent &event)
{
    constexpr int endOfLatin = 0x250;
    const int key = event.key();
    const bool isCharacter = key > 0 && key < Qt::Key_Escape;
    if (isCharacter && QChar::isDigit(key)) {
        return Qt::Key_0 + QChar::digitValue(key);
    }
    const bool isForeign = (isCharacter && key >= endOfLatin) || key == 0 || key == Qt::Key_unknown;
    const int letter = isForeign ? letterAt(event.nativeScanCode()) : 0;
    return letter != 0 ? letter : key;
}

} // namespace

KeyPress KeyPress::from(const QKeyEvent &event)
{
    KeyPress press;
    press.key = layoutFreeKey(event);
    press.shift = event.modifiers().testFlag(Qt::ShiftModifier);
    press.control =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    press.repeated = event.isAutoRepeat();
    if (!press.control && press.key < 0x80 && QChar::isLetterOrNumber(press.key)) {
        press.letter = static_cast<char>(QChar::toLower(press.key));
    }
    return press;
}

} // namespace glassbox
