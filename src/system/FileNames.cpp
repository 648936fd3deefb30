#include "FileNames.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace glassbox {

namespace {

/// Cut between letters as a reader sees them, leaving room for more in the 255 bytes of a name.
QString shortened(const QString &name)
{
    constexpr qsizetype mostBytes = 120;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    qsizetype end = 0;
    while (letters.toNextBoundary() > 0
           && name.first(letters.position()).toUtf8().size() <= mostBytes) {
        end = letters.position();
    }
    return name.first(end);
}

} // namespace

QString portableFileName(const QString &text, const QString &fallback)
{
    static const QRegularExpression refused(R"([<>:"/\\|?*\p{Cc}])");
    // Windows drops these from the end. At the start, a dot hides a file and a dash is an option.
    static const QRegularExpression looseEnds(R"(^[-. ]+|[. ]+$)");
    // With any ending too: NUL.txt is NUL.
    static const QRegularExpression device(
        R"(^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³])(?= *(\.|$)))",
        QRegularExpression::CaseInsensitiveOption);

    QString name = QString::fromUtf8(text.toUtf8()); // Half of a surrogate pair matches nothing.
    name = name.replace(refused, " ").simplified().remove(looseEnds);
    name = shortened(name.replace(device, "\\1_")).remove(looseEnds);
    return name.isEmpty() ? fallback : name;
}

} // namespace glassbox
