#include "ListingEditor.h"

#include "Limits.h"
#include "SaveFolder.h"

namespace glassbox::inside {

ListingEditor::ListingEditor(Player &player, const Listing &listing)
    : m_player(player)
    , m_listing(listing)
{
    connect(&player.recording(), &Recording::opened, this, &ListingEditor::followSource);
    followSource();
}

void ListingEditor::keepIn(SaveFolder &saves, const QString &game)
{
    const QString name = ChangesSave::nameFor(game);
    m_changes = saves.load(name, ChangesSave::version, ChangesSave::decode).value_or(ChangesSave());
    m_saving.emplace(&saves, [this, &saves, name] {
        saves.save(name, ChangesSave::version, m_changes.encode());
    });
}

void ListingEditor::setText(const QString &text)
{
    if (text != this->text()) {
        m_open.text = text;
        keepText();
        m_problem.reset();
        Q_EMIT textChanged();
        Q_EMIT changed();
    }
}

void ListingEditor::begin()
{
    if (!m_original) {
        return;
    }
    m_player.pause();
    if (m_listing.source().origin() != SourceCode::Origin::Changed) {
        const Dialect notation = m_listing.notation();
        m_key = {m_original->fileName(), notation};
        m_unedited = m_original->editableText(notation);
        m_open = m_changes.drafts.value(m_key, {m_unedited, m_original->spellings(notation)});
    }
    m_isEditing = true;
    Q_EMIT textChanged();
    Q_EMIT changed();
}

void ListingEditor::apply()
{
    if (!m_isEditing || !m_original) {
        return;
    }
    program::Checked<SourceCode> source =
        m_original->changedTo(text(), Dialect(notation()), m_open.spellings);
    if (source) {
        m_player.recording().open(std::move(*source));
        m_player.play();
    } else {
        m_problem = std::move(source.error());
        Q_EMIT changed();
    }
}

void ListingEditor::cancel()
{
    m_isEditing = false;
    m_problem.reset();
    Q_EMIT changed();
}

void ListingEditor::reset()
{
    if (m_listing.source().origin() != SourceCode::Origin::Learner) {
        setText(m_unedited);
    }
    showOriginal();
}

void ListingEditor::showOriginal()
{
    if (m_original && m_listing.source().origin() != SourceCode::Origin::Game) {
        m_player.recording().open(*m_original);
    }
    cancel();
}

void ListingEditor::keepText()
{
    // A huge paste by mistake must not replace the draft, nor make the save too large to load.
    if (m_open.text.size() > program::mostTextBytes) {
        return;
    }
    if (isEdited()) {
        m_changes.drafts[m_key] = m_open;
    } else {
        m_changes.drafts.remove(m_key);
    }
    if (m_saving) {
        m_saving->soon();
    }
}

program::Span ListingEditor::problemPlace() const
{
    return m_problem ? m_problem->place.value_or(program::Span()) : program::Span();
}

void ListingEditor::followSource()
{
    const SourceCode &source = m_player.recording().source();
    if (source.origin() == SourceCode::Origin::Game) {
        m_original = source;
    }
    cancel();
}

} // namespace glassbox::inside
