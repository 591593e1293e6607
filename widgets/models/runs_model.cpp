#include "widgets/models/runs_model.h"

#include "core/experiment/verdict.h"
#include "core/text.h"

#include <QLocale>

namespace polku {
namespace {

QStringList cellsOf(const LiveRun::Report& report, bool hasCosts, bool hasPreparing,
                    const QList<CounterSpec>& counters) {
    const QString none = QStringLiteral("–");
    const Result& result = report.result;
    if (result.status == Status::Invalid || result.status == Status::Cancelled) {
        return {result.status == Status::Invalid ? Tr::tr("cannot run") : Tr::tr("cancelled")};
    }
    QStringList cells{judgementOf(result, report.optimum)};
    if (hasCosts) {
        cells.append(result.status == Status::Found ? QLocale().toString(result.cost.value(), 'f', 2) : none);
    }
    cells.append(countText(result.work.expanded));
    for (const CounterSpec& counter : counters) {
        cells.append(report.setup.textOfCounter(counter, result.work));
    }
    if (hasPreparing) {
        cells.append(report.setup.algorithm().prepare ? durationText(report.preparing) : none);
    }
    cells.append(report.time ? durationText(*report.time) : QStringLiteral("…"));
    return cells;
}

} // namespace

void RunsModel::show(const Workbench& workbench) {
    const QList<CounterSpec> counters = mainCountersOf(workbench.setups());
    // One unit's cost says little of a crowd.
    const bool hasCosts =
        workbench.scene().units.size() == 1 ||
        std::ranges::any_of(workbench.setups(), [](const Setup& setup) { return !setup.algorithm().movesAllUnits(); });
    QList<Heading> headings{
        {Tr::tr("Run"), {}, Qt::AlignLeft},
        {Tr::tr("Verdict"), hasCosts ? Tr::tr("Against the cheapest path on the grid") : QString(), Qt::AlignLeft}};
    if (hasCosts) {
        headings.append({Tr::tr("Cost"), Tr::tr("What the first unit's path costs on the real map")});
    }
    headings.append({Tr::tr("Expanded"), Tr::tr("Nodes taken from the open list: the work of planning")});
    for (const CounterSpec& counter : counters) {
        headings.append({counter.label, counter.help});
    }
    const bool hasPreparing =
        std::ranges::any_of(workbench.setups(), [](const Setup& setup) { return bool(setup.algorithm().prepare); });
    if (hasPreparing) {
        headings.append(
            {Tr::tr("Prep time"), Tr::tr("What the preprocessing took, which serves every query on this map. "
                                         "After an edit, only what was redone.")});
    }
    headings.append({Tr::tr("Time"), Tr::tr("What computing it takes: the median of runs that record nothing")});

    QList<Row> rows;
    const QStringList titles = titlesOf(workbench.setups());
    for (int pane = 0; pane < workbench.paneCount(); ++pane) {
        const std::optional<LiveRun::Report>& report = workbench.run(pane).report();
        QStringList cells =
            report ? cellsOf(*report, hasCosts, hasPreparing, counters) : QStringList{workbench.run(pane).verdict()};
        cells.first() = withCaveats(cells.first(), workbench.setups()[pane].algorithm(), workbench.scene());
        rows.append({.colour = workbench.theme().colourOfRun(pane), .cells = QStringList{titles[pane]} + cells});
    }
    replace(rows.size(), headings.size(), [&] {
        m_headings = headings;
        m_rows = rows;
    });
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole: return row.cells.value(index.column());
    case Qt::ToolTipRole: return index.column() == 0 ? row.cells.first() : QVariant();
    case Qt::DecorationRole: return index.column() == 0 ? row.colour : QVariant();
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    default: return {};
    }
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return m_headings[section].label;
    case Qt::ToolTipRole: return m_headings[section].help;
    case Qt::TextAlignmentRole: return QVariant::fromValue(m_headings[section].alignment | Qt::AlignVCenter);
    default: return {};
    }
}

} // namespace polku
