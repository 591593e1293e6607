#pragma once

#include "core/experiment/run.h"
#include "core/quantity.h"

namespace polku {

/// A number by which runs are compared.
struct Measure {
    /// Its key in JSON and CSV, and on the command line.
    QString id;
    QString label;
    QString help;
    Quantity quantity = Quantity::Count;
    /// Nothing for a run that has no such figure.
    std::function<std::optional<double>(const Run&)> valueOf;
    /// What a count counts, for an axis. May be empty.
    QString unit{};
    /// Left out of tables unless it is asked for.
    bool isMinor = false;
    /// More of it is better.
    bool isGain = false;

    /// A dash for nothing.
    [[nodiscard]] QString textOf(std::optional<double> value) const;
    [[nodiscard]] bool prefers(double a, double b) const { return isGain ? a > b : a < b; }
};

/// The ids of those that are no one algorithm's own.
namespace measure_id {
inline constexpr QLatin1StringView kSuccess("success_percent");
inline constexpr QLatin1StringView kCost("cost");
inline constexpr QLatin1StringView kExtraCost("extra_percent");
inline constexpr QLatin1StringView kExpanded("expanded");
inline constexpr QLatin1StringView kLastArrival("last_arrival_s");
inline constexpr QLatin1StringView kMemory("most_stored");
inline constexpr QLatin1StringView kPreparing("prepare_us");
inline constexpr QLatin1StringView kTime("time_us");
} // namespace measure_id

/// All that runs of these setups have, in the order of a table's columns.
QList<Measure> measuresOf(const QList<Setup>& setups);
/// `time` will do for `time_us`, and `extra` for `extra_percent`. Null if there is none.
const Measure* findMeasure(const QList<Measure>& measures, const QString& id);
/// Throws an Error that lists the ids.
Measure measureById(const QList<Measure>& measures, const QString& id);

} // namespace polku
