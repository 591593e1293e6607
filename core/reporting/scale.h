#pragma once

#include "core/reporting/chart.h"

#include <cmath>
#include <span>

namespace polku {

/// Where values lie along an axis, and its ticks. Every value has a place: on a log axis zero gets a tick of its own
/// below the others, and values below zero make the axis linear.
class Scale {
public:
    struct Tick {
        double value = 0;
        QString label;
    };

    Scale() = default;
    /// It spans the values. `mostTicks` is at least 2.
    Scale(const Chart::Axis& axis, std::span<const double> values, int mostTicks);

    /// From 0 at one end of the axis to 1 at the other.
    [[nodiscard]] double shareOf(double value) const;
    /// The reverse, for a linear one.
    [[nodiscard]] double valueAt(double share) const { return std::lerp(m_least, m_most, share); }
    [[nodiscard]] const QList<Tick>& ticks() const { return m_ticks; }
    /// With the unit of the ticks.
    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] bool isLog() const { return m_isLog; }

private:
    void spanLinearly(const Chart::Axis& axis, std::span<const double> values, int mostTicks);
    void spanValues(const Chart::Axis& axis, std::span<const double> values, int mostTicks);
    void spanDecades(const Chart::Axis& axis, std::span<const double> values, int mostTicks);

    bool m_isLog = false;
    /// On a log axis, their logarithms.
    double m_least = 0;
    double m_most = 1;
    QList<Tick> m_ticks;
    QString m_title;
};

} // namespace polku
