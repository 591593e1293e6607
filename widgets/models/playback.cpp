#include "widgets/models/playback.h"

namespace polku {

Playback::Playback() {
    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.setInterval(16);
    connect(&m_clock, &QTimer::timeout, this, [this] { advance(static_cast<double>(m_sinceTick.restart()) / 1000); });
    m_settling.setDuration(110);
    m_settling.setEndValue(0.0);
    connect(&m_settling, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& glide) { setGlide(glide.toDouble()); });
}

void Playback::setExtent(Extent extent) {
    m_extent = std::move(extent);
    emit extentChanged();
}

void Playback::restore(Position position) {
    setPlaying(false);
    setGlide(0);
    m_wanted = position;
    emit moved();
}

void Playback::moveTo(Position position) {
    if (position.step >= m_extent.lastStep() && position != kEnd) {
        position = m_extent.isGrowing ? Position{.step = m_extent.lastStep()} : kEnd;
    }
    if (std::exchange(m_wanted, position) != position) {
        emit moved();
    }
}

void Playback::jumpTo(Position position) {
    setPlaying(false);
    m_settling.stop();
    setGlide(0);
    moveTo(position);
}

/// Units glide into place after a single step too.
void Playback::stepTo(Position position) {
    const Step from = this->position().step;
    jumpTo(position);
    if (const Step to = this->position().step;
        std::abs(to - from) == 1 && m_extent.alignment.isMoveAt(std::max(from, to))) {
        m_settling.setStartValue(static_cast<double>(from - to));
        m_settling.start();
    }
}

void Playback::setGlide(double glide) {
    if (std::exchange(m_glide, glide) != glide) {
        emit glided();
    }
}

void Playback::forwards(StepSize size) {
    const Position from = position();
    stepTo(m_extent.guide ? m_extent.alignment.forwards(*m_extent.guide, from, size) : Position{.step = from.step + 1});
}

void Playback::backwards(StepSize size) {
    const Position from = position();
    stepTo(m_extent.guide ? m_extent.alignment.backwards(*m_extent.guide, from, size)
                          : Position{.step = std::max<Step>(from.step - 1, 0)});
}

void Playback::setPlaying(bool isPlaying) {
    if (isPlaying == this->isPlaying()) {
        return;
    }
    if (isPlaying) {
        if (isAtEnd()) {
            moveTo({});
        }
        m_settling.stop();
        m_secondsOwed = std::max(m_glide, 0.0) * secondsOfStepAfter(position());
        m_sinceTick.start();
        m_clock.start();
    } else {
        m_clock.stop();
    }
    emit playingChanged(isPlaying);
}

double Playback::secondsOfStepAfter(Position position) const {
    constexpr double kSecondsOfPlanning = 12;
    constexpr double kSecondsOfWalking = 30;
    const auto steps = static_cast<double>(std::max<Step>(m_extent.lastStep(), 1));
    const auto ticks = static_cast<double>(m_extent.alignment.lastTick());
    if (m_speed.secondsPerRun > 0) {
        return m_speed.secondsPerRun / steps;
    }
    if (m_speed.stepsPerSecond > 0) {
        return 1 / m_speed.stepsPerSecond;
    }
    if (m_stepSize != StepSize::Node) {
        return m_stepSize == StepSize::Detail ? 0.25 : 1;
    }
    if (m_extent.alignment.isMoveAt(position.step + 1)) {
        return m_speed.isRealTime ? secondsOf(1) : std::min(secondsOf(1), kSecondsOfWalking / ticks);
    }
    return 1 / std::max(8.0, (steps - ticks) / kSecondsOfPlanning);
}

void Playback::advance(double seconds) {
    constexpr int kMostTurns = 2000;
    const bool isByNodes = m_stepSize == StepSize::Node || m_speed.secondsPerRun > 0 || !m_extent.guide;
    Position next = position();
    m_secondsOwed += seconds;
    for (int turn = 0; turn < kMostTurns && next.step < m_extent.lastStep(); ++turn) {
        const double each = secondsOfStepAfter(next);
        const auto due = static_cast<Step>((m_secondsOwed / each) + 1e-9);
        if (due == 0) {
            break;
        }
        // Steps that are too quick to be seen go many at a time, though the pace may change among them.
        const Step steps = isByNodes ? std::max<Step>(due / 8, 1) : 1;
        m_secondsOwed -= static_cast<double>(steps) * each;
        next = isByNodes ? Position{.step = next.step + steps}
                         : m_extent.alignment.forwards(*m_extent.guide, next, m_stepSize);
    }
    m_secondsOwed = std::clamp(m_secondsOwed, 0.0, secondsOfStepAfter(next));
    setGlide(isByNodes && m_extent.alignment.isMoveAt(next.step + 1) ? m_secondsOwed / secondsOfStepAfter(next) : 0);
    if (next != position() || !m_extent.isGrowing) {
        moveTo(next);
    }
    if (m_wanted == kEnd) {
        setPlaying(false);
    }
}

} // namespace polku
