#include "Numbers.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace glassbox {

namespace {

struct NumberText {
    Q_DECLARE_TR_FUNCTIONS(Numbers)
};

QString withoutInvisibles(QString text)
{
    text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Format; });
    return text.simplified();
}

// A separator counts only where it stands between groups, so that 5.5 is never read as 55.
QString withoutGrouping(QString text)
{
    const QString localSeparator = QLocale().groupSeparator();
    const QString separator = localSeparator.front().isSpace() ? " " : localSeparator;
    const QString groupSizes = QLocale().toString(100'000).indexOf(localSeparator) == 1
                                   ? R"(\d{1,2}(%1\d{2})*%1\d{3}|\d{1,3}(%1\d{3})+)"
                                   : R"(\d{1,3}(%1\d{3})+)";
    const QRegularExpression grouped(
        "^[+-]?(?!0)(" + groupSizes.arg(QRegularExpression::escape(separator)) + ")$");
    return grouped.match(text).hasMatch() ? text.remove(separator) : text;
}

bool isInteger(QStringView text)
{
    if (text.startsWith(u'-') || text.startsWith(u'+')) {
        text = text.mid(1);
    }
    return !text.isEmpty()
           && std::ranges::all_of(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

} // namespace

QString formatNumber(qint64 number)
{
    return QLocale().toString(number);
}

QString formatDigits(qint64 number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number);
}

QString formatDecimal(double number, int places)
{
    return QLocale().toString(number, 'f', places);
}

QString withLatinDigits(QString text)
{
    for (QChar &letter : text) {
        if (letter.isDigit()) {
            letter = QChar(u'0' + letter.digitValue());
        }
    }
    return text;
}

Result<qint64> parseWholeNumber(const QString &text, qint64 low, qint64 high)
{
    const QString typed = withoutInvisibles(text);
    const auto refuseWith = [&](const QString &message) {
        return refuse(message.arg(excerpt(typed), formatNumber(low), formatNumber(high)));
    };
    if (typed.isEmpty()) {
        return refuse(NumberText::tr("Nothing was typed. Type a whole number from %1 to %2.")
                          .arg(formatNumber(low), formatNumber(high)));
    }

    QString plain = withLatinDigits(typed).replace(u'−', u'-');
    if (!isInteger(plain)) {
        plain = withoutGrouping(plain);
    }
    if (!isInteger(plain)) {
        static const QRegularExpression fraction(R"(^[+-]?\d*[.,/]\d+$)");
        return refuseWith(
            fraction.match(plain).hasMatch()
                ? NumberText::tr("“%1” is not a whole number. Type one from %2 to %3.")
                : NumberText::tr("“%1” is not a number. Type a whole number from %2 to %3."));
    }

    bool fits = false;
    const qint64 number = plain.toLongLong(&fits);
    if (fits ? number < low : plain.startsWith(u'-')) {
        return refuseWith(NumberText::tr("%1 is too small. Type a number from %2 to %3."));
    }
    if (!fits || number > high) {
        return refuseWith(NumberText::tr("%1 is too big. Type a number from %2 to %3."));
    }
    return number;
}

QString excerpt(const QString &text)
{
    constexpr qsizetype longest = 32;
    QString line = text.simplified();
    for (QChar &letter : line) {
        if (letter.category() == QChar::Other_Control) {
            letter = QChar::ReplacementCharacter;
        }
    }
    if (line.size() <= longest) {
        return line;
    }
    return line.left(line.at(longest).isLowSurrogate() ? longest - 1 : longest) + u'…';
}

} // namespace glassbox
