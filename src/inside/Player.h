#pragma once

#include "Quiz.h"

#include <QPointer>
#include <QSet>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace glassbox::inside {

/// Moves through a recording: by hand or by a timer, stopping at breakpoints and at questions.
/// While a question is open the position stays before its line, so nothing shown can answer it.
class Player : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(InsidePlayer)
    QML_UNCREATABLE("An Inspector has one")

    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(bool showing READ showing WRITE setShowing NOTIFY changed)
    Q_PROPERTY(bool predicting READ predicting WRITE setPredicting NOTIFY changed)
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY changed)
    Q_PROPERTY(double linesPerSecond READ linesPerSecond NOTIFY changed)
    Q_PROPERTY(int fastest READ fastest CONSTANT)
    Q_PROPERTY(double first READ first NOTIFY changed)
    Q_PROPERTY(double last READ last NOTIFY changed)
    Q_PROPERTY(double position READ position NOTIFY changed)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)
    Q_PROPERTY(bool canGoForward READ canGoForward NOTIFY changed)
    Q_PROPERTY(bool atBreakpoint READ atBreakpoint NOTIFY changed)

public:
    explicit Player(QObject *parent = nullptr);

    Recording *recording() const { return m_recording; }
    void setRecording(Recording *recording);

    bool running() const { return m_mode != Mode::Paused; }
    bool showing() const { return m_showing; }
    void setShowing(bool showing);
    bool timerActive() const { return m_timer.isActive(); }

    int speed() const { return m_speed; }
    void setSpeed(int speed);
    double linesPerSecond() const;
    static int fastest();

    Position first() const { return m_recording ? m_recording->first() : 0; }
    Position position() const { return m_recording ? m_recording->position() : 0; }
    /// In Predict mode, only as far as the learner has seen: an event's length is a clue.
    Position last() const;
    bool canGoBack() const { return position() > first() || m_quiz.question(); }
    bool canGoForward() const;

    bool hasBreakpoint(LineId line) const { return m_breakpoints.contains(line.value); }
    void toggleBreakpoint(LineId line);
    bool atBreakpoint() const { return m_atBreakpoint; }

    bool predicting() const { return m_predicting; }
    void setPredicting(bool predicting);
    const Quiz &quiz() const { return m_quiz; }
    /// Answers the open question and runs its line.
    void answer(const Value &given);

    Q_INVOKABLE void run();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void toggleRunning();
    Q_INVOKABLE void lineForward();
    Q_INVOKABLE void lineBack();
    Q_INVOKABLE void eventForward();
    Q_INVOKABLE void eventBack();
    /// Runs on to the next question, or as far as the lines go.
    Q_INVOKABLE void nextQuestion();
    Q_INVOKABLE void seek(double position);
    /// To just before an event's first line. Events count from 1.
    Q_INVOKABLE void seekEvent(double number);

    /// What the timer calls. Tests call it instead of waiting.
    Q_INVOKABLE void tick();

Q_SIGNALS:
    void changed();
    /// There is a new recording, or it has restarted.
    void began();
    /// The position may be another.
    void moved();
    /// It came to rest, at a place worth reading out.
    void rested();
    /// The user ran or stepped it, and so wants to see the lines.
    void steered();

private:
    enum class Mode { Paused, ToEndOfEvent, Running };

    void begin();
    void follow(Pace pace);
    bool advance();
    void finishEvent();
    bool atEndOfEvent() const;
    void jump(Position position);
    void rest();
    void publish(Mode mode);

    QPointer<Recording> m_recording;
    QList<LineId> m_unpredictable;
    QSet<int> m_breakpoints;
    Quiz m_quiz;
    QTimer m_timer;
    Mode m_mode = Mode::Paused;
    Position m_seen = 0;
    int m_speed = 1;
    bool m_showing = false;
    bool m_predicting = false;
    bool m_atBreakpoint = false;
};

} // namespace glassbox::inside
