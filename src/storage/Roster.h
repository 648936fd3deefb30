#pragma once

#include "Pupil.h"

namespace glassbox {

/// The pupils who share a folder of saves. The first has the folder itself, and each of the others
/// a folder in `pupils`. It is read from those folders, with no lock, so no list can go wrong.
class Roster {
    Q_DECLARE_TR_FUNCTIONS(Roster)

public:
    struct Entry {
        QString folder;
        Pupil pupil;
        bool isFirst = false;
        int number = 0; ///< Tells namesakes apart; 0 where there is no need.

        /// The name, as "Anna" or "Anna (2)"; or words for a pupil who has none.
        [[nodiscard]] QString label() const;
    };

    explicit Roster(const QString &root);

    [[nodiscard]] const QString &root() const { return m_root; }

    /// Reads the folders again.
    void read();

    /// With those who are removed, in the order in which they were named.
    [[nodiscard]] const QList<Entry> &entries() const { return m_entries; }
    [[nodiscard]] QList<Entry> present() const;
    [[nodiscard]] std::optional<Entry> at(const QString &folder) const;

    /// Those with that name or label, however it is typed. Removed ones only if there is no other.
    [[nodiscard]] QList<Entry> called(const QString &name) const;

    /// The one pupil of that name, or a refusal that says which there are. In a folder where
    /// nobody has a name, its work under this one, with an id that is the same each time.
    [[nodiscard]] Result<Entry> find(const QString &name) const;

    /// Whether the first pupil has neither a name nor work, so that a new pupil can be the first.
    [[nodiscard]] bool isFirstVacant() const;

    /// The one that the fewest pupils have.
    [[nodiscard]] int rarestPicture() const;

    // These two write at once, and refuse a folder that a window has open, this one too.
    Result<Entry> add(const QString &name, int picture);
    Result<void> change(const Entry &entry, const Pupil &changed);

private:
    void numberNamesakes();

    QString m_root;
    QList<Entry> m_entries;
};

} // namespace glassbox
