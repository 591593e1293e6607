#include "widgets/models/playback.h"

namespace polku {

Playback::Playback() {
    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.setInterval(16);
    connect(&m_clock, &QTimer::timeout, this, [this] { advance(static_cast<double>(m_sinceTick.restart()) / 1000); });
}

void Playback::setExtent(Extent extent) {
    m_extent = std::move(extent);
    emit extentChanged();
}

void Playback::restore(Position position) {
    setPlaying(false);
    m_wanted = position;
    emit moved();
}

void Playback::moveTo(Position position) {
    if (position.step >= m_extent.lastStep && position != kEnd) {
        position = m_extent.isGrowing ? Position{.step = m_extent.lastStep} : kEnd;
    }
    if (std::exchange(m_wanted, position) != position) {
        emit moved();
    }
}

void Playback::jumpTo(Position position) {
    setPlaying(false);
    moveTo(position);
}

void Playback::forwards(StepSize size) {
    const Position from = position();
    jumpTo(m_extent.guide ? stepForwards(*m_extent.guide, from, size) : Position{.step = from.step + 1});
}

void Playback::backwards(StepSize size) {
    const Position from = position();
    jumpTo(m_extent.guide ? stepBackwards(*m_extent.guide, from, size)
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
        m_stepsOwed = 0;
        m_sinceTick.start();
        m_clock.start();
    } else {
        m_clock.stop();
    }
    emit playingChanged(isPlaying);
}

double Playback::stepsPerSecond() const {
    const auto steps = static_cast<double>(std::max<Step>(m_extent.lastStep, 1));
    if (m_speed.secondsPerRun > 0) {
        return steps / m_speed.secondsPerRun;
    }
    if (m_speed.stepsPerSecond > 0) {
        return m_speed.stepsPerSecond;
    }
    switch (m_stepSize) {
    case StepSize::Detail: return 4;
    case StepSize::Node: return std::max(8.0, steps / 12);
    case StepSize::Phase: return 1;
    }
    Q_UNREACHABLE();
}

void Playback::advance(double seconds) {
    constexpr Step kMostSmallSteps = 2000;
    m_stepsOwed += seconds * stepsPerSecond();
    const auto steps = static_cast<Step>(m_stepsOwed);
    m_stepsOwed -= static_cast<double>(steps);
    if (steps == 0) {
        return;
    }
    Position next = position();
    if (m_stepSize == StepSize::Node || m_speed.secondsPerRun > 0 || !m_extent.guide) {
        next = {.step = next.step + steps};
    } else {
        for (Step step = 0; step < std::min(steps, kMostSmallSteps) && next.step < m_extent.lastStep; ++step) {
            next = stepForwards(*m_extent.guide, next, m_stepSize);
        }
    }
    moveTo(next);
    if (m_wanted == kEnd) {
        setPlaying(false);
    }
}

} // namespace polku
