#pragma once

#include "History.h"
#include "Listing.h"

#include <QObject>

#include <optional>

namespace glassbox::inside {

/// How an event that the user caused is shown. Both stop at breakpoints and at questions.
enum class Pace { LineByLine, AtOnce };

/// A place in a history, without the game's own types. At the first position there is no line.
struct Moment {
    LineId line{};
    std::optional<bool> condition{};
    Values before{};
    Values after{};
    std::int64_t eventNumber = 0;
    Position eventBegin = 0;
    Position eventEnd = 0;

    bool changed(qsizetype variable) const { return before[variable] != after[variable]; }
    bool operator==(const Moment &) const = default;
};

/// What Look inside knows of an algorithm: its text, its history and the place being shown.
/// Games derive from Algorithm, which does the recording.
class Recording : public QObject {
    Q_OBJECT

public:
    virtual Listing listing() const = 0;

    virtual Position first() const = 0;
    virtual Position last() const = 0;
    Position position() const { return m_position; }
    void setPosition(Position position) { m_position = std::clamp(position, first(), last()); }

    virtual Moment momentAt(Position position) const = 0;
    virtual QString sentenceAt(Position position) const = 0;
    virtual QString eventNameAt(Position position) const = 0;
    virtual QString printedAt(Position position) const = 0;
    virtual QString promptAt(Position position) const = 0;

    /// Whether an event follows the last one by itself, and recording that event.
    virtual bool canExtend() const = 0;
    virtual bool extend() = 0;

Q_SIGNALS:
    /// The whole history is new.
    void restarted();
    /// The user's event was recorded just after position(), in place of any future.
    void acted(glassbox::inside::Pace pace);

private:
    Position m_position = 0;
};

} // namespace glassbox::inside
