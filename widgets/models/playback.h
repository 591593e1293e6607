#pragma once

#include "core/trace/alignment.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QVariantAnimation>

namespace polku {

/// With none of these, a speed that suits the length of the run.
struct Speed {
    double stepsPerSecond = 0;
    double secondsPerRun = 0;
    /// Units move at the pace of the scene's own time, however long that takes.
    bool isRealTime = false;
};

/// The place on the timeline that all panes share. It survives reruns: the end stays the end, and a step that a
/// shorter run lacks comes back with a longer one.
class Playback : public QObject {
    Q_OBJECT

public:
    struct Extent {
        /// The trace whose details and phases are stepped through. May be null.
        std::shared_ptr<const Trace> guide;
        Alignment alignment{};
        /// A run is still going on.
        bool isGrowing = false;

        [[nodiscard]] Step lastStep() const { return alignment.lastStep(); }
    };

    Playback();

    [[nodiscard]] const Extent& extent() const { return m_extent; }
    void setExtent(Extent extent);

    /// What was asked for; it may lie past the end.
    [[nodiscard]] Position wanted() const { return m_wanted; }
    [[nodiscard]] Position position() const { return std::min(m_wanted, Position{.step = m_extent.lastStep()}); }
    [[nodiscard]] bool isAtEnd() const { return m_wanted.step >= m_extent.lastStep(); }

    /// See `Picture::glide`.
    [[nodiscard]] double glide() const { return m_glide; }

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
    void glided();
    void extentChanged();
    void playingChanged(bool isPlaying);

private:
    void moveTo(Position position);
    void stepTo(Position position);
    void setGlide(double glide);
    /// Of the step that follows a position.
    [[nodiscard]] double secondsOfStepAfter(Position position) const;

    Extent m_extent;
    Position m_wanted = kEnd;
    StepSize m_stepSize = StepSize::Node;
    Speed m_speed;
    QTimer m_clock;
    QElapsedTimer m_sinceTick;
    double m_secondsOwed = 0;
    double m_glide = 0;
    QVariantAnimation m_settling;
};

} // namespace polku
