#include "Decoys.h"

#include "Numbers.h"
#include "OtherNumbers.h"

#include <QRegularExpression>

namespace glassbox::paper {

namespace {

QStringList slipsFor(const QString &token, bool isPseudocodeTest, const QStringList &names)
{
    const QList<QStringList> families{
        isPseudocodeTest || token == u"≤" || token == u"≥" ? QStringList{"<", "≤", ">", "≥"}
                                                           : QStringList(),
        {"<", "<=", ">", ">="},
        isPseudocodeTest ? QStringList{"≠", "="} : QStringList{"!=", "=="},
        {"+", "-"},
        {"+=", "-="},
        {"++", "--"},
        {"&&", "||"},
        {"and", "or"},
        {"AND", "OR"},
        {"dan", "atau"},
        {"DAN", "ATAU"},
        {"এবং", "অথবা"},
        {"és", "vagy"},
        {"ÉS", "VAGY"},
        names};
    for (QStringList family : families) {
        if (family.removeAll(token) > 0) {
            return family;
        }
    }
    bool isNumber = false;
    const int number = withLatinDigits(token).toInt(&isNumber);
    return isNumber ? QStringList{writtenLike(token, std::int64_t{number} + 1)} : QStringList();
}

} // namespace

QStringList decoysOf(const QString &code, bool isPseudocodeTest, const QStringList &names)
{
    static const QRegularExpression token(
        R"("(?:\\.|[^"])*"|'[^']*'|[\p{L}\p{M}\p{N}_]+|<-|:=|[<>=!&|+\-]+|.)");
    QStringList decoys;
    for (const QRegularExpressionMatch &found : token.globalMatch(code)) {
        for (const QString &slip : slipsFor(found.captured(), isPseudocodeTest, names)) {
            decoys += QString(code).replace(found.capturedStart(), found.capturedLength(), slip);
        }
    }
    return decoys;
}

} // namespace glassbox::paper
