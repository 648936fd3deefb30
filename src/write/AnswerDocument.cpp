#include "AnswerDocument.h"

#include <QTextCursor>

namespace glassbox::write {

using language::Highlight;

AnswerDocument::AnswerDocument(QObject *parent)
    : QSyntaxHighlighter(parent)
{
    connect(this, &AnswerDocument::coloursChanged, this, &AnswerDocument::recolour);
}

void AnswerDocument::attach(QQuickTextDocument *editor, Draft *draft)
{
    m_draft = draft;
    setDocument(editor->textDocument());
    connect(draft, &Draft::changed, this, &AnswerDocument::recolour);
    connect(draft, &Draft::edited, this, [this] {
        if (document()->toPlainText() != m_draft->text()) {
            replace(0, document()->characterCount() - 1, m_draft->text());
        }
    });
    connect(document(), &QTextDocument::contentsChanged, draft,
            [draft, text = document()] { draft->setText(text->toPlainText()); });
}

/// An edit can change the colours of any line, but the document must finish the edit first.
void AnswerDocument::recolour()
{
    if (!std::exchange(m_recolourQueued, true)) {
        const auto now = [this] {
            m_recolourQueued = false;
            rehighlight();
        };
        QMetaObject::invokeMethod(this, now, Qt::QueuedConnection);
    }
}

void AnswerDocument::replace(int start, int end, const QString &text)
{
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setPosition(start);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(text);
    cursor.endEditBlock();
}

int AnswerDocument::previousPosition(int position) const
{
    QTextCursor cursor(document());
    cursor.setPosition(position);
    cursor.movePosition(QTextCursor::PreviousCharacter);
    return cursor.position();
}

void AnswerDocument::highlightBlock(const QString &text)
{
    if (!m_draft) {
        return;
    }
    const int start = currentBlock().position();
    const int end = start + static_cast<int>(text.size());
    const std::vector<Highlight> &all = m_draft->highlights();
    auto next = std::ranges::partition_point(
        all, [start](const Highlight &highlight) { return highlight.place.end <= start; });
    for (; next != all.end() && next->place.start < end; ++next) {
        const int from = std::max(start, next->place.start);
        setFormat(from - start, next->place.end - from, formatOf(next->style));
    }

    const auto &fault = m_draft->fault();
    if (fault && fault->cause != language::Cause::Blank) {
        QTextCharFormat marked;
        marked.setForeground(colour("fault"));
        marked.setBackground(colour("faultGround"));
        marked.setFontUnderline(true);
        const int from = std::max(start, fault->place.start);
        setFormat(from - start, std::min(end, fault->place.end) - from, marked);
    }
}

QTextCharFormat AnswerDocument::formatOf(Highlight::Style style) const
{
    constexpr std::array names{"name", "call", "keyword", "literal", "comment", "literal"};
    QTextCharFormat format;
    format.setForeground(colour(names[style]));
    if (style == Highlight::Keyword) {
        format.setFontWeight(QFont::Bold);
    }
    if (style == Highlight::Blank) {
        format.setBackground(colour("blank"));
    }
    return format;
}

QColor AnswerDocument::colour(const char *name) const
{
    return m_colours.value(QLatin1String(name)).value<QColor>();
}

} // namespace glassbox::write
