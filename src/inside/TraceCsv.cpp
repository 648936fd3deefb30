#include "TraceCsv.h"

#include <QLocale>
#include <QRegularExpression>

namespace glassbox::inside {

QByteArray TraceCsv::of(const Recording &recording, const Printout &printout)
{
    // Without the byte order mark, Excel takes the file for the system's old code page.
    QString csv(QChar::ByteOrderMark);
    const auto addRow = [&csv, between = separator()](const QStringList &cells) {
        csv += cells.join(between) + "\r\n";
    };
    // A spreadsheet calculates only with the digits 0 to 9.
    const auto valueCell = [&printout](const Value &value) {
        const auto *number = std::get_if<std::int64_t>(&value);
        return number ? QString::number(*number) : textCell(printout.show(value));
    };

    QStringList header{tr("Step"), tr("Event"), tr("Line"), tr("Code")};
    for (qsizetype variable = 0; variable < printout.listing().variables.size(); ++variable) {
        header << printout.nameOf(variable);
    }
    header << tr("Condition") << tr("Result");
    if (printout.listing().prints) {
        header << tr("Output");
    }
    // Gnumeric does not recognize the semicolon in a file whose headings are all quoted.
    static const QRegularExpression oneWord(QStringLiteral(R"(^[\p{L}\p{M}_]+$)"));
    for (QString &heading : header) {
        heading = oneWord.match(heading).hasMatch() ? heading : textCell(heading);
    }
    addRow(header);

    for (Position at = recording.first(); at <= recording.position(); ++at) {
        const Moment moment = recording.momentAt(at);
        const qsizetype line = printout.indexOf(moment.line) + 1;
        const QString event = at == recording.first() ? tr("Start") : recording.eventNameAt(at);
        QStringList row{QString::number(at), textCell(event),
                        line > 0 ? QString::number(line) : QString(),
                        textCell(printout.codeOf(moment.line))};
        for (const Value &value : moment.after) {
            row << valueCell(value);
        }
        row << textCell(printout.filledTestOf(moment.line, moment.after))
            << valueCell(moment.condition ? Value(*moment.condition) : Value());
        if (printout.listing().prints) {
            row << textCell(recording.printedAt(at));
        }
        addRow(row);
    }
    return csv.toUtf8();
}

QString TraceCsv::textCell(QString text)
{
    text = text.trimmed();
    if (text.isEmpty()) {
        return text;
    }
    if (QStringView(u"=+-@").contains(text.front())) {
        text.prepend(u'\'');
    }
    return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

QChar TraceCsv::separator()
{
    return QLocale().decimalPoint() == u"," ? u';' : u',';
}

} // namespace glassbox::inside
