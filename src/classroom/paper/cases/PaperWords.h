#pragma once

#include "Listing.h"
#include "Numbers.h"

namespace glassbox::paper {

/// What worksheets say, in the reader's language.
struct PaperWords {
    Q_DECLARE_TR_FUNCTIONS(PaperWords)

public:
    /// A value as its notation writes it. Only pseudocode has the language's digits and words.
    static QString of(const inside::Value &value, program::Dialect dialect)
    {
        const bool isLocal = dialect == program::Dialect::Pseudocode;
        if (const auto *number = std::get_if<std::int64_t>(&value)) {
            return isLocal ? formatDigits(*number) : QString::number(*number);
        }
        if (const bool *truth = std::get_if<bool>(&value)) {
            return dialect == program::Dialect::Python ? QString(*truth ? "True" : "False")
                                                       : inside::Listing::truthWord(*truth);
        }
        return std::holds_alternative<QString>(value) ? std::get<QString>(value) : QString();
    }

    /// What a question or a piece is known by.
    static QString letter(qsizetype index)
    {
        //: The first letters of the alphabet, between spaces. They label lines to choose from.
        return tr("A B C D E F G H").split(u' ').value(index);
    }

    static QString output() { return tr("Output"); }
    static QString input() { return tr("Input"); }
    static QString tooLarge() { return tr("This program is too long or too wide for one page."); }
};

} // namespace glassbox::paper
