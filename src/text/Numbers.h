#pragma once

#include "Result.h"

namespace glassbox {

/// In the current language's digits, with its grouping: 1,000,000 or ১০,০০,০০০.
QString formatNumber(qint64 number);

/// In the current language's digits, without grouping: for stats, seeds and listings.
QString formatDigits(qint64 number);

/// In the current language's digits and decimal sign, with that many places.
QString formatDecimal(double number, int places);

/// The text with the digits of every script turned into 0 to 9.
QString withLatinDigits(QString text);

/// Reads one whole number as people type it: in any script's digits, with spaces around it, and
/// with the current language's grouping. Anything else is refused with its cause.
Result<qint64> parseWholeNumber(const QString &text, qint64 low, qint64 high);

/// A user's text as a message can quote it: on one line, and cut short if it is long.
QString excerpt(const QString &text);

} // namespace glassbox
