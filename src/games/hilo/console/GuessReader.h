#pragma once

#include "Result.h"
#include "StandardInput.h"

#include <QCoreApplication>
#include <QTextStream>

#include <optional>

namespace glassbox::hilo {

/// Reads standard input a line at a time, never waiting for more than the line that was typed.
/// It takes UTF-8, or UTF-16 with a byte-order mark, and lines that end in LF, CRLF or CR.
class GuessReader {
    Q_DECLARE_TR_FUNCTIONS(GuessReader)

public:
    /// Nothing at the end of the input. A line without end is refused before it fills the memory.
    Result<std::optional<QString>> readLine();

private:
    std::unique_ptr<QIODevice> m_device = standardInputForText();
    QTextStream m_input{m_device.get()};
    bool m_afterReturn = false;
};

} // namespace glassbox::hilo
