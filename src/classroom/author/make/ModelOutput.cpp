#include "ModelOutput.h"

#include "PrintedNumbers.h"

#include <QHash>
#include <QRegularExpression>

namespace glassbox::classroom {

namespace {

const QRegularExpression &wordPattern()
{
    static const QRegularExpression word(R"(\p{L}[\p{L}\p{M}\x{200C}\x{200D}]*)");
    return word;
}

/// Its longest stretch from a letter to a letter with no digit between.
QString phraseIn(const QString &line)
{
    static const QRegularExpression stretch(R"(\p{L}(?:\P{N}*[\p{L}\p{M}])?)");
    QString longest;
    for (const QRegularExpressionMatch &found : stretch.globalMatch(line)) {
        longest = found.capturedLength() > longest.size() ? found.captured() : longest;
    }
    return longest;
}

} // namespace

ModelOutput::ModelOutput(const program::Tree &model, const std::vector<ModelRun> &runs)
{
    const task::NumberFinder finder(model);
    const auto linesIn = [&](std::string_view printed) {
        Lines lines;
        for (const QString &text : QString::fromUtf8(printed).split(u'\n')) {
            Line line{text.simplified(), {}, text.simplified()};
            for (const task::PrintedNumber &number : finder.find(text.toStdString())) {
                if (!number.isOptional) {
                    line.numbers << QString::fromStdString(number.text);
                    line.words.remove(line.words.indexOf(line.numbers.last()),
                                      line.numbers.last().size());
                }
            }
            if (!line.text.isEmpty()) {
                lines << line;
            }
        }
        return lines;
    };

    QList<Piece> ends;
    QList<QList<Piece>> beforeReads; // By read, from the second.
    QList<Lines> early;
    qsizetype mostEarlyNumbers = 0;
    for (const ModelRun &run : runs) {
        QStringList inputs;
        early.emplace_back();
        for (const task::CaseValue &input : run.inputs) {
            if (!inputs.isEmpty()) {
                // An unfinished line is a prompt whatever it says.
                const std::string_view printed = run.printed[std::size_t(inputs.size())];
                const Lines lines = linesIn(printed.substr(0, printed.rfind('\n') + 1));
                beforeReads.resize(std::max(beforeReads.size(), inputs.size()));
                // A prompt may repeat the first inputs, such as how many are to come.
                beforeReads[inputs.size() - 1] << Piece{lines, inputs.mid(0, 4)};
                early.last() += lines;
                mostEarlyNumbers = std::max(mostEarlyNumbers, numbersOf(lines).size());
            }
            inputs << task::textOf(input);
        }
        ends << Piece{linesIn(run.printed.back()), inputs};
        m_mostNumbersAtOnce = std::max(m_mostNumbersAtOnce, numbersOf(ends.last().lines).size());
    }

    m_hasResultsBeforeReads = !std::ranges::all_of(beforeReads, arePrompts);
    m_onlyRepeatsNumbers = !m_hasResultsBeforeReads && onlyRepeatNumbers(ends);
    if (m_hasResultsBeforeReads) {
        m_mostNumbersAtOnce = std::max(m_mostNumbersAtOnce, mostEarlyNumbers);
    }
    for (qsizetype at = 0; at < ends.size(); ++at) {
        m_results << (m_hasResultsBeforeReads ? early[at] : Lines()) + ends[at].lines;
        m_allResults += m_results.last();
    }
}

QStringList ModelOutput::numbersOf(const Lines &lines)
{
    QStringList numbers;
    for (const Line &line : lines) {
        numbers += line.numbers;
    }
    return numbers;
}

/// Whether each number is the same in every run, or is always the same one of its inputs.
bool ModelOutput::onlyRepeatNumbers(const QList<Piece> &pieces)
{
    QList<QStringList> numbers;
    for (const Piece &piece : pieces) {
        numbers << numbersOf(piece.lines);
        if (numbers.last().size() != numbers.first().size()) {
            return false;
        }
    }
    const auto isAlways = [&](qsizetype place, const auto &expected) {
        for (qsizetype run = 0; run < pieces.size(); ++run) {
            if (numbers[run][place] != expected(pieces[run])) {
                return false;
            }
        }
        return true;
    };
    for (qsizetype place = 0; place < numbers.first().size(); ++place) {
        bool repeats = isAlways(place, [&](const Piece &) { return numbers.first()[place]; });
        for (qsizetype read = 0; !repeats && read < pieces.first().inputs.size(); ++read) {
            repeats =
                isAlways(place, [read](const Piece &piece) { return piece.inputs.value(read); });
        }
        if (!repeats) {
            return false;
        }
    }
    return true;
}

bool ModelOutput::arePrompts(const QList<Piece> &pieces)
{
    return onlyRepeatNumbers(pieces) && std::ranges::all_of(pieces, [&](const Piece &piece) {
               return std::ranges::equal(piece.lines, pieces.first().lines, {}, &Line::words,
                                         &Line::words);
           });
}

/// Whether two runs print the same numbers with other words. A label is in a line with a number.
bool ModelOutput::wordsDiffer(bool overlookNumbers, bool overlookLabels) const
{
    QHash<QStringList, QStringList> wordsByNumbers;
    return std::ranges::any_of(m_results, [&](const Lines &lines) {
        QStringList words;
        for (const Line &line : lines) {
            if (!overlookLabels || line.numbers.isEmpty()) {
                words << line.words;
            }
        }
        const QStringList numbers = overlookNumbers ? QStringList() : numbersOf(lines);
        if (!wordsByNumbers.contains(numbers)) {
            wordsByNumbers[numbers] = words;
        }
        return wordsByNumbers[numbers] != words;
    });
}

task::Compared ModelOutput::usualComparison() const
{
    // The numbers alone would pass any program for “2024 is a leap year”, and Buzz for Fizz.
    if (!printsNumbers() || wordsDiffer(m_onlyRepeatsNumbers, !m_onlyRepeatsNumbers)) {
        return task::Compared::Text;
    }
    return m_mostNumbersAtOnce == 1 ? task::Compared::LastNumber : task::Compared::Numbers;
}

bool ModelOutput::printsAnything() const
{
    return !m_allResults.isEmpty();
}

bool ModelOutput::printsNumbers() const
{
    return m_mostNumbersAtOnce > 0;
}

bool ModelOutput::hasTellingWords() const
{
    return wordsDiffer(m_onlyRepeatsNumbers, false);
}

QString ModelOutput::firstFraction() const
{
    static const QRegularExpression fraction(R"(\.[0-9]*[1-9])");
    return numbersOf(m_allResults).filter(fraction).value(0);
}

QString ModelOutput::firstSentenceWithNumbers() const
{
    const auto found = std::ranges::find_if(m_allResults, [](const Line &line) {
        return line.numbers.size() > 1
               && (line.words.contains(wordPattern()) || line.words.contains(u'='));
    });
    return found == m_allResults.end() ? QString() : found->text;
}

QStringList ModelOutput::words() const
{
    QStringList wordings;
    std::ranges::transform(m_allResults, std::back_inserter(wordings), &Line::words);
    wordings.removeDuplicates();
    QStringList words;
    for (const QRegularExpressionMatch &found : wordPattern().globalMatch(wordings.join(u' '))) {
        words << found.captured();
    }
    words.removeDuplicates();
    return words;
}

QStringList ModelOutput::phrases() const
{
    QStringList all;
    QHash<QString, qsizetype> runsWith;
    for (const Lines &lines : m_results) {
        QStringList own;
        for (const Line &line : lines) {
            own << phraseIn(line.text);
        }
        own.removeDuplicates();
        own.removeAll(QString());
        for (const QString &phrase : std::as_const(own)) {
            if (runsWith[phrase]++ == 0) {
                all << phrase;
            }
        }
    }
    // Between reads, what every run says at some time can still be said at a wrong one.
    QStringList some = all;
    some.removeIf([&](const QString &phrase) { return runsWith[phrase] == m_results.size(); });
    return some.isEmpty() || m_hasResultsBeforeReads ? all : some;
}

} // namespace glassbox::classroom
