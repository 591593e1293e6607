#include "core/reporting/scale.h"

#include "core/text.h"

#include <QLocale>

#include <set>

namespace polku {

namespace {

struct AxisUnit {
    QString name;
    /// In the quantity's own units.
    double size = 1;
};

AxisUnit unitOf(const Chart::Axis& axis, double largest) {
    switch (axis.quantity) {
    case Quantity::Count: return {axis.unit};
    case Quantity::Distance: return {Tr::tr("cells")};
    case Quantity::Percent: return {"%"};
    case Quantity::Seconds: return {"s"};
    case Quantity::Time: break;
    }
    if (largest < 2e3) {
        return {"µs"};
    }
    return largest < 2e6 ? AxisUnit{"ms", 1e3} : AxisUnit{"s", 1e6};
}

QString titleWith(const Chart::Axis& axis, const QString& unit) {
    return unit.isEmpty() ? axis.title : QStringLiteral("%1 (%2)").arg(axis.title, unit);
}

/// With as many decimals as ticks that far apart need.
QString tickText(double value, double interval) {
    return QLocale().toString(value + 0.0, 'f',
                              std::max(0, -static_cast<int>(std::floor(std::log10(interval) + 1e-9))));
}

/// The next of 1, 2, 5, 10, 20 and so on.
double roundedUp(double rough) {
    const double power = std::pow(10, std::floor(std::log10(rough)));
    constexpr std::array kRound{1.0, 2.0, 5.0, 10.0};
    return power * *std::ranges::lower_bound(kRound, std::min(rough / power, kRound.back()));
}

} // namespace

Scale::Scale(const Chart::Axis& axis, std::span<const double> values, int mostTicks)
    : m_isLog(axis.isLog && axis.names.isEmpty() && !values.empty() && std::ranges::min(values) >= 0 &&
              std::ranges::max(values) > 0),
      m_title(axis.title) {
    if (!axis.names.isEmpty()) {
        m_least = -0.5;
        m_most = static_cast<double>(axis.names.size()) - 0.5;
        for (qsizetype index = 0; index < axis.names.size(); ++index) {
            m_ticks.append({static_cast<double>(index), axis.names[index]});
        }
    } else if (axis.ticksItsValues && !values.empty()) {
        spanValues(axis, values, mostTicks);
    } else if (m_isLog) {
        spanDecades(axis, values, mostTicks);
    } else {
        spanLinearly(axis, values, mostTicks);
    }
}

void Scale::spanLinearly(const Chart::Axis& axis, std::span<const double> values, int mostTicks) {
    if (!values.empty()) {
        const auto [least, most] = std::ranges::minmax(values);
        const double room = axis.startsAtZero ? 0 : (most - least) * 0.08;
        m_least = axis.startsAtZero ? std::min(least, 0.0) : least - room;
        m_most = axis.startsAtZero ? std::max(most, 0.0) : most + room;
    }
    if (m_most - m_least < 1e-9) {
        m_least -= axis.startsAtZero ? 0 : 1;
        m_most += 1;
    }
    const bool isWhole = std::ranges::all_of(values, [](double value) { return value == std::round(value); });
    double interval = roundedUp(std::max((m_most - m_least) / (mostTicks - 1), isWhole ? 1 : 1e-9));
    // One tick alone gives no scale.
    while (std::floor(m_most / interval) <= std::ceil(m_least / interval) && (!isWhole || interval > 1)) {
        interval = roundedUp(interval * 0.39);
    }
    const AxisUnit unit = unitOf(axis, m_most);
    m_title = titleWith(axis, unit.name);
    for (auto tick = std::llround(std::ceil(m_least / interval));
         static_cast<double>(tick) <= (m_most / interval) + 1e-9; ++tick) {
        const double value = static_cast<double>(tick) * interval;
        m_ticks.append({value, tickText(value / unit.size, interval / unit.size)});
    }
}

void Scale::spanValues(const Chart::Axis& axis, std::span<const double> values, int mostTicks) {
    const std::set distinct(values.begin(), values.end());
    m_isLog = m_isLog && *distinct.begin() > 0;
    const auto placeOf = [this](double value) { return m_isLog ? std::log10(value) : value; };
    m_least = placeOf(*distinct.begin()) - (distinct.size() == 1 ? 1 : 0);
    m_most = placeOf(*distinct.rbegin()) + (distinct.size() == 1 ? 1 : 0);
    m_title = titleWith(axis, unitOf(axis, 0).name);
    for (const double value : distinct) {
        if (m_ticks.isEmpty() || shareOf(value) - shareOf(m_ticks.last().value) >= 0.4 / mostTicks) {
            m_ticks.append({value, textOf(value, Quantity::Count)});
        }
    }
}

void Scale::spanDecades(const Chart::Axis& axis, std::span<const double> values, int mostTicks) {
    const double most = std::ranges::max(values);
    const double least = std::ranges::min(values, {}, [most](double value) { return value > 0 ? value : most + 1; });
    const auto first = static_cast<int>(std::floor(std::log10(least) + 1e-9));
    const int last = std::max(static_cast<int>(std::floor(std::log10(most) + 1e-9)), first + 1);
    const bool hasZero = std::ranges::min(values) == 0;
    const int stride = ((last - first) / std::max(mostTicks - int{hasZero}, 1)) + 1;
    const bool isTime = axis.quantity == Quantity::Time;
    m_least = first - (hasZero ? stride : 0);
    m_most = std::max<double>(last, std::log10(most));
    m_title = titleWith(axis, isTime ? QString() : unitOf(axis, most).name);
    if (hasZero) {
        m_ticks.append({0, countText(0)});
    }
    for (int decade = first; decade <= last; decade += stride) {
        const double value = std::pow(10, decade);
        m_ticks.append({value, isTime ? textOf(value, Quantity::Time) : tickText(value, value)});
    }
}

double Scale::shareOf(double value) const {
    if (m_isLog && value <= 0) {
        return 0;
    }
    return ((m_isLog ? std::log10(value) : value) - m_least) / (m_most - m_least);
}

} // namespace polku
