#pragma once

#include "Result.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <optional>

class QIODevice;

namespace glassbox::hilo {

/// Reads guesses a line at a time, never waiting for more than the line that was typed.
/// It takes UTF-8, or UTF-16 with a byte-order mark, and lines that end in LF, CRLF or CR.
class GuessReader {
    Q_DECLARE_TR_FUNCTIONS(GuessReader)

public:
    explicit GuessReader(QIODevice &input);

    /// Nothing at the end of the input. A line without end is refused before it fills the memory.
    Result<std::optional<QString>> readLine();

private:
    /// One byte of UTF-8, or two of UTF-16.
    QByteArray readUnit();
    [[nodiscard]] QString decode(const QByteArray &bytes) const;

    QIODevice &m_input;
    std::optional<QStringConverter::Encoding> m_encoding; ///< Chosen by the first byte.
    bool m_afterReturn = false;
};

} // namespace glassbox::hilo
