#pragma once

#include "Printout.h"
#include "Recording.h"

#include <QCoreApplication>

namespace glassbox::inside {

/// The trace table as a file for spreadsheets. docs/look-inside.md gives the format.
class TraceCsv {
    Q_DECLARE_TR_FUNCTIONS(TraceCsv)

public:
    /// Up to the recording's present position, in the current language.
    static QByteArray of(const Recording &recording, const Printout &printout);

    /// A cell that no spreadsheet will run as a formula.
    static QString textCell(QString text);

    /// A semicolon where the comma is the decimal sign, as spreadsheets there expect.
    static QChar separator();
};

} // namespace glassbox::inside
