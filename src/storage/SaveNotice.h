#pragma once

#include <QCoreApplication>
#include <QString>

namespace glassbox {

/// Something about the saves that the user must be told. It is worded when it is shown, so that
/// it follows the language.
struct SaveNotice {
    enum class Kind { Restored, Lost, Newer, Unreadable, CannotWrite, SecondCopy };

    Kind kind;
    QString path;

    [[nodiscard]] QString text() const;
    bool operator==(const SaveNotice &) const = default;

    Q_DECLARE_TR_FUNCTIONS(SaveNotice)
};

} // namespace glassbox
