#pragma once

#include "core/trace/stepping.h"

#include <QElapsedTimer>
#include <QTimer>

namespace polku {

/// With neither figure, a speed that suits the length of the run.
struct Speed {
    double stepsPerSecond = 0;
    double secondsPerRun = 0;
};

/// The place on the timeline that all panes share. It survives reruns: the end stays the end, and a step that a
/// shorter run lacks comes back with a longer one.
class Playback : public QObject {
    Q_OBJECT

public:
    struct Extent {
        /// The trace whose details and phases are stepped through. May be null.
        std::shared_ptr<const Trace> guide;
        /// Of the longest run.
        Step lastStep = 0;
        /// A run is still going on.
        bool isGrowing = false;
    };

    Playback();

    [[nodiscard]] const Extent& extent() const { return m_extent; }
    void setExtent(Extent extent);

    /// What was asked for; it may lie past the end.
    [[nodiscard]] Position wanted() const { return m_wanted; }
    [[nodiscard]] Position position() const { return std::min(m_wanted, Position{.step = m_extent.lastStep}); }
    [[nodiscard]] bool isAtEnd() const { return m_wanted.step >= m_extent.lastStep; }

    /// Takes a position for runs that are yet to come.
    void restore(Position position);

    // These pause.
    void jumpTo(Position position);
    void forwards(StepSize size);
    void backwards(StepSize size);

    [[nodiscard]] bool isPlaying() const { return m_clock.isActive(); }
    /// At the end, playing starts over.
    void setPlaying(bool isPlaying);
    /// What the clock does: moves on by the steps that this much time is worth.
    void advance(double seconds);

    [[nodiscard]] StepSize stepSize() const { return m_stepSize; }
    void setStepSize(StepSize size) { m_stepSize = size; }
    void setSpeed(Speed speed) { m_speed = speed; }

signals:
    void moved();
    void extentChanged();
    void playingChanged(bool isPlaying);

private:
    void moveTo(Position position);
    [[nodiscard]] double stepsPerSecond() const;

    Extent m_extent;
    Position m_wanted = kEnd;
    StepSize m_stepSize = StepSize::Node;
    Speed m_speed;
    QTimer m_clock;
    QElapsedTimer m_sinceTick;
    double m_stepsOwed = 0;
};

} // namespace polku
