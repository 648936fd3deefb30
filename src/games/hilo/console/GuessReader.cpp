#include "GuessReader.h"

#include <QIODevice>

#include <utility>

namespace glassbox::hilo {

namespace {

constexpr qsizetype longestLine = 65'536;

// Neither byte of the UTF-16 mark can occur in UTF-8.
QStringConverter::Encoding encodingThatOpensWith(char byte)
{
    if (byte == '\xff') {
        return QStringConverter::Utf16LE;
    }
    return byte == '\xfe' ? QStringConverter::Utf16BE : QStringConverter::Utf8;
}

} // namespace

GuessReader::GuessReader(QIODevice &input)
    : m_input(input)
{
}

Result<std::optional<QString>> GuessReader::readLine()
{
    QByteArray line;
    while (line.size() <= longestLine) {
        const QByteArray unit = readUnit();
        if (unit.isEmpty()) {
            return line.isEmpty() ? std::nullopt : std::optional(decode(line));
        }
        const QString letter = decode(unit);
        const bool afterReturn = std::exchange(m_afterReturn, letter == u'\r');
        if (letter != u'\r' && letter != u'\n') {
            line += unit;
        } else if (letter == u'\r' || !afterReturn) {
            return decode(line);
        }
    }
    return refuse(tr("A line of the input is longer than 64 KiB, so it cannot be a guess."));
}

QByteArray GuessReader::readUnit()
{
    QByteArray unit = m_input.read(1);
    if (!m_encoding && !unit.isEmpty()) {
        m_encoding = encodingThatOpensWith(unit.front());
    }
    if (m_encoding != QStringConverter::Utf8 && !unit.isEmpty()) {
        unit += m_input.read(1);
    }
    return unit;
}

QString GuessReader::decode(const QByteArray &bytes) const
{
    QStringDecoder decoder(m_encoding.value(), QStringConverter::Flag::Stateless);
    return decoder.decode(bytes);
}

} // namespace glassbox::hilo
