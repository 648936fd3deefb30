#include "OtherNumbers.h"

#include "Build.h"
#include "Numbers.h"

#include <QRegularExpression>

#include <map>
#include <ranges>

namespace glassbox::paper {

using namespace program;

namespace {

class NumberFinder {
public:
    explicit NumberFinder(const Subject &subject)
        : m_subject(subject)
    {
        visitAll([this](const Node &node) {
            if (const auto *text = std::get_if<std::u32string>(&node.constant)) {
                m_texts += withLatinDigits(QString::fromStdU32String(*text)) + u' ';
            }
        });
    }

    void findStarts()
    {
        visitAll([this](const Node &node) {
            if (node.kind == Kind::Assign && isFixed(node.parts.back())) {
                add(node.parts.back(), node.place.start);
            } else if (node.kind == Kind::Count) {
                add(node.parts[2]);
            } else if (node.kind == Kind::For) {
                add(node.parts[1]);
            }
        });
    }

    void findAll()
    {
        visitAll([this](const Node &node) {
            if (node.kind == Kind::Literal) {
                add(node);
            }
        });
    }

    /// By where they start.
    const std::map<int, QString> &found() const { return m_found; }

private:
    template <class Visit>
    void visitAll(const Visit &visit) const
    {
        visitNodes(m_subject.tree.main, visit);
        for (const Function &function : m_subject.tree.functions) {
            visitNodes(function.body, visit);
        }
    }

    static bool isFixed(const Node &value)
    {
        return value.kind != Kind::Global && value.kind != Kind::Local
               && std::ranges::all_of(value.parts, isFixed);
    }

    bool isArraySize(const Node &number) const
    {
        return m_subject.dialect() == Dialect::C
               && m_subject.text().left(number.place.start).endsWith(u'[');
    }

    /// In an assignment only what follows its sign counts.
    void add(const Node &value, std::optional<int> assignment = {})
    {
        static const QRegularExpression sign("=|←|<-");
        visitNodes(value, [&](const Node &node) {
            const auto *number = std::get_if<std::int64_t>(&node.constant);
            const QString written = m_subject.textAt(node.place);
            if (number != nullptr && *number > 1 && *number < 100'000
                && withLatinDigits(written) == QString::number(*number) && !isArraySize(node)
                && !m_texts.contains(QRegularExpression(QString("\\b%1\\b").arg(*number)))
                && (!assignment
                    || m_subject.textAt({*assignment, node.place.start}).contains(sign))) {
                m_found[node.place.start] = written;
            }
        });
    }

    const Subject &m_subject;
    QString m_texts;
    std::map<int, QString> m_found;
};

} // namespace

QString writtenLike(const QString &written, std::int64_t number)
{
    const int shift = written.front().unicode() - written.front().digitValue() - u'0';
    QString digits = QString::number(number);
    for (QChar &digit : digits) {
        digit = QChar(digit.unicode() + shift);
    }
    return digits;
}

std::optional<Subject> withOtherNumbers(const Subject &subject, bool changesAny, Random &random)
{
    NumberFinder finder(subject);
    finder.findStarts();
    if (changesAny && finder.found().size() < (subject.isLesson ? 2U : 1U)) {
        finder.findAll();
    }
    const bool shrinks = !subject.isLesson && random.chance(30); // It may shorten a long loop.
    QString text = subject.text();
    QMap<std::int64_t, std::int64_t> changed; // Equal numbers stay equal, and others apart.
    for (const auto &[place, digits] : finder.found() | std::views::reverse) {
        const std::int64_t old = withLatinDigits(digits).toLongLong();
        if (!changed.contains(old)) {
            std::int64_t number = old < 10 || shrinks ? random.between(2, 9)
                                                      : random.between(old * 2 / 3, old * 4 / 3);
            while (std::ranges::count(changed, number) > 0) {
                ++number;
            }
            changed[old] = number;
        }
        text.replace(place, digits.size(), writtenLike(digits, changed[old]));
    }
    Checked<Tree> tree = subject.read(text);
    if (finder.found().empty() || !tree) {
        return std::nullopt;
    }
    Subject other = subject;
    other.tree = *std::move(tree);
    other.purpose.clear(); // It may name the old numbers.
    return other;
}

} // namespace glassbox::paper
