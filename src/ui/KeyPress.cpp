#include "KeyPress.h"

#include "KeyPlaces.h"

#include <QKeyEvent>

#include <string_view>

namespace glassbox {

namespace {

bool isUsLetter(int key)
{
    return key >= Qt::Key_A && key <= Qt::Key_Z;
}

bool isCharacterKey(int key)
{
    return key > 0 && key < Qt::Key_Escape;
}

bool isOfAnotherScript(int key)
{
    constexpr int endOfLatin = 0x250;
    return (isCharacterKey(key) && key >= endOfLatin) || key == 0 || key == Qt::Key_unknown;
}

/// Hebrew has / where Q is, and Greek has a semicolon. The signs that Dvorak and AZERTY have in
/// letters' places are left alone, as those layouts have the letters elsewhere.
bool isSignInPlaceOfLetter(int key, int usKey)
{
    constexpr std::string_view ofLatinLayouts = "'\",<.>;:?-+=";
    if (!isUsLetter(usKey) || key >= 0x80 || QChar::isLetterOrNumber(key)) {
        return false;
    }
    return ofLatinLayouts.find(static_cast<char>(key)) == std::string_view::npos
           || (key == Qt::Key_Semicolon && usKey == Qt::Key_Q);
}

int layoutFreeKey(const QKeyEvent &event)
{
    const int key = event.key();
    if (isCharacterKey(key) && QChar::isDigit(key)) {
        return Qt::Key_0 + QChar::digitValue(key);
    }
    const int usKey = usKeyAt(event.nativeScanCode());
    return isOfAnotherScript(key) && isUsLetter(usKey) ? usKey : key;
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

QKeyCombination shortcutOf(const QKeyEvent &event)
{
    // Not with Alt too, which is how Windows reports AltGr.
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    if ((modifiers & ~Qt::ShiftModifier) != Qt::ControlModifier) {
        return event.keyCombination();
    }
    const int usKey = usKeyAt(event.nativeScanCode());
    const bool byPlace =
        usKey != 0 && (isOfAnotherScript(event.key()) || isSignInPlaceOfLetter(event.key(), usKey));
    const QKeyCombination keys(modifiers, static_cast<Qt::Key>(byPlace ? usKey : event.key()));
    return keys == (Qt::CTRL | Qt::Key_Y) ? Qt::CTRL | Qt::SHIFT | Qt::Key_Z : keys;
}

} // namespace glassbox
