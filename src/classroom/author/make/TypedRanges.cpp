#include "TypedRanges.h"

#include "CaseRules.h"
#include "Numbers.h"

#include <QRegularExpression>

namespace glassbox::classroom {

Result<QStringList> TypedRanges::read(const QString &typed)
{
    static const QRegularExpression between(R"([,;\n])");
    static const QRegularExpression grouped(R"([0-9],0[0-9])");
    if (withLatinDigits(typed).contains(grouped)) {
        return refuse(
            tr("A comma begins the next range. Write a large number without one, as in 1..1000."));
    }
    QStringList ranges;
    for (const QString &piece : typed.split(between)) {
        if (piece.trimmed().isEmpty()) {
            continue;
        }
        const Result<QString> range = rangeIn(piece.trimmed());
        if (!range) {
            return refuse(range.error());
        }
        ranges << *range;
    }
    return ranges;
}

QString TypedRanges::typed(QStringList ranges)
{
    static const QRegularExpression comma(R"(\s*,\s*)");
    return ranges.replaceInStrings(comma, "|").join(u", ");
}

Result<QString> TypedRanges::rangeIn(const QString &typed)
{
    static const QRegularExpression letter(R"(\p{L})");
    QStringList values = typed.split(u'|');
    const bool hasWords =
        values.size() > 1 && std::ranges::any_of(values, [](const QString &value) {
            return value.contains(letter) && !stretchIn(value);
        });
    for (QString &value : values) {
        const Result<QString> tidy = hasWords ? value.trimmed() : stretchIn(value);
        if (!tidy) {
            return refuse(tidy.error());
        }
        value = *tidy;
    }
    const QString range = values.join(u", ");
    return task::Domain::read(range).map([&](const task::Domain &) { return QString(range); });
}

Result<QString> TypedRanges::stretchIn(const QString &typed)
{
    static const QRegularExpression dash(R"([\p{Pd}\x{2212}])");
    static const QRegularExpression stretch(QRegularExpression::anchoredPattern(
        R"(([-+]? ?[0-9]+)(?: ?(?:\.\.\.?|-|:|to|sampai|থেকে) ?([-+]? ?[0-9]+))?)"));
    const QRegularExpressionMatch found =
        stretch.match(withLatinDigits(typed.normalized(QString::NormalizationForm_KC))
                          .replace(dash, "-")
                          .simplified()
                          .toLower());
    if (!found.hasMatch()) {
        return refuse(
            tr("“%1” is not a range of whole numbers. Write one such as 1..20, with a comma before the next.")
                .arg(excerpt(typed)));
    }
    const auto end = [&](int which) {
        return parseWholeNumber(found.captured(which).remove(u' ').remove(u'+'),
                                std::numeric_limits<qint32>::min(),
                                std::numeric_limits<qint32>::max());
    };
    const Result<qint64> first = end(1);
    const Result<qint64> last = end(found.hasCaptured(2) ? 2 : 1);
    if (!first || !last) {
        return refuse((first ? last : first).error());
    }
    if (*first > *last) {
        return refuse(tr("“%1” runs backwards. Put the smaller number first: %2")
                          .arg(excerpt(typed), QStringLiteral("%1..%2").arg(*last).arg(*first)));
    }
    return *first == *last ? QString::number(*first)
                           : QStringLiteral("%1..%2").arg(*first).arg(*last);
}

} // namespace glassbox::classroom
