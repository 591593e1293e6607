#include "core/experiment/measure.h"

#include "core/error.h"
#include "core/text.h"

namespace polku {

namespace {

using Figure = std::optional<double>;

/// The work of a run counts whether or not it found a path.
auto ofWork(std::int64_t (*count)(const Work&)) {
    return [count](const Run& run) {
        return run.result.hasRun() ? Figure(static_cast<double>(count(run.result.work))) : std::nullopt;
    };
}

Figure successOf(const Run& run) {
    const Status status = run.result.status;
    return status == Status::Found || status == Status::GaveUp ? Figure(status == Status::Found ? 100 : 0)
                                                               : std::nullopt;
}

Figure pathCostOf(const Run& run) {
    return run.result.status == Status::Found && !run.result.isOfCrowd() ? Figure(run.result.cost.value())
                                                                         : std::nullopt;
}

Figure arrivedShareOf(const Run& run) {
    const std::vector<Arrival>& arrivals = run.result.arrivals;
    const auto arrived = std::ranges::count(arrivals, Status::Found, &Arrival::status);
    return arrivals.empty() ? std::nullopt
                            : Figure(100 * static_cast<double>(arrived) / static_cast<double>(arrivals.size()));
}

Figure lastArrivalOf(const Run& run) {
    Figure last;
    for (const Arrival& arrival : run.result.arrivals) {
        last = arrival.status == Status::Found ? std::max(last, Figure(secondsOf(arrival.tick))) : last;
    }
    return last;
}

/// The same for every kind of crowd, whatever each counts itself.
QList<Measure> measuresOfCrowds(bool areMinor) {
    return {{"arrived_percent",
             Tr::tr("Arrived"),
             Tr::tr("The share of the units that are on their goals at the end"),
             Quantity::Percent,
             arrivedShareOf,
             {},
             areMinor,
             true},
            {measure_id::kLastArrival,
             Tr::tr("Last arrival"),
             Tr::tr("In scene time, of the units that arrived"),
             Quantity::Seconds,
             lastArrivalOf,
             {},
             areMinor}};
}

Measure measureOf(const CounterSpec& counter) {
    const auto valueOf = [counter](const Run& run) {
        const std::vector<CounterSpec>& own = run.setup.algorithm().ownCounters;
        const auto index = static_cast<std::size_t>(std::ranges::find(own, counter.id, &CounterSpec::id) - own.begin());
        return counter.valueOf(index < run.result.work.own.size() ? run.result.work.own[index] : CounterSpec::kNone);
    };
    return {counter.id, counter.label, counter.help, counter.quantity(), valueOf, {}, counter.isMinor, counter.isGain};
}

} // namespace

QString Measure::textOf(std::optional<double> value) const {
    return value ? polku::textOf(*value, quantity) : QStringLiteral("–");
}

QList<Measure> measuresOf(const QList<Setup>& setups) {
    const QString nodes = Tr::tr("nodes");
    QList<Measure> measures{
        {.id = measure_id::kSuccess,
         .label = Tr::tr("Success"),
         .help = Tr::tr("Of the queries that have a path, those in which it brought every unit to its goal"),
         .quantity = Quantity::Percent,
         .valueOf = successOf,
         .isMinor = true,
         .isGain = true},
        {measure_id::kCost, Tr::tr("Cost"),
         Tr::tr("What the path costs on the real map. A mean is over the queries that all algorithms solved."),
         Quantity::Distance, pathCostOf},
        {measure_id::kExtraCost, Tr::tr("Extra cost"),
         Tr::tr("How much more the path costs than the cheapest on the grid. One at any angle can cost less."),
         Quantity::Percent, &Run::extraPercent},
        {measure_id::kExpanded, Tr::tr("Expanded"), Tr::tr("Nodes taken from the open list: the work of planning"),
         Quantity::Count, ofWork([](const Work& work) { return work.expanded; }), nodes},
        {"generated", Tr::tr("Generated"), Tr::tr("Nodes put on the open list"), Quantity::Count,
         ofWork([](const Work& work) { return work.generated; }), nodes, true}};
    if (std::ranges::any_of(setups, [](const Setup& setup) { return setup.algorithm().walks(); })) {
        measures += measuresOfCrowds(std::ranges::none_of(
            setups, [](const Setup& setup) { return setup.algorithm().family == Family::Crowds; }));
    }
    for (const CounterSpec& counter : ownCountersOf(setups)) {
        if (std::ranges::find(measures, counter.id, &Measure::id) == measures.end()) {
            measures.append(measureOf(counter));
        }
    }
    measures.append({measure_id::kMemory, Tr::tr("Memory"),
                     Tr::tr("The most nodes that it held values for at once, besides any graph made in preprocessing"),
                     Quantity::Count, ofWork([](const Work& work) { return work.stored(); }), nodes});
    if (std::ranges::any_of(setups, [](const Setup& setup) { return bool(setup.algorithm().prepare); })) {
        measures.append({measure_id::kPreparing, Tr::tr("Prep time"),
                         Tr::tr("What the preprocessing took, which serves every query on a map. "
                                "After an edit, only what was redone."),
                         Quantity::Time, [](const Run& run) {
                             return run.result.hasRun() && run.setup.algorithm().prepare
                                        ? Figure(run.result.preparing.count())
                                        : std::nullopt;
                         }});
    }
    measures.append({measure_id::kTime, Tr::tr("Time"),
                     Tr::tr("What computing it takes: the median of repeated runs that record nothing. One of over 0.1 "
                            "s is timed once."),
                     Quantity::Time, [](const Run& run) {
                         return run.result.hasRun() && run.isTimed && !run.setup.algorithm().recordedEnds
                                    ? Figure(run.result.searching.count())
                                    : std::nullopt;
                     }});
    return measures;
}

const Measure* findMeasure(const QList<Measure>& measures, const QString& id) {
    const auto found = std::ranges::find_if(measures, [name = id.trimmed().toLower()](const Measure& measure) {
        return measure.id == name || measure.id == name + "_us" || measure.id == name + "_percent";
    });
    return found == measures.end() ? nullptr : &*found;
}

Measure measureById(const QList<Measure>& measures, const QString& id) {
    if (const Measure* measure = findMeasure(measures, id)) {
        return *measure;
    }
    QStringList ids;
    std::ranges::transform(measures, std::back_inserter(ids), &Measure::id);
    throw Error(Tr::tr("these algorithms have no measure “%1”; they have %2").arg(id, ids.join(", ")));
}

} // namespace polku
