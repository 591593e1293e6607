#include "widgets/render/legend.h"

#include "core/text.h"
#include "widgets/render/cell_contents.h"
#include "widgets/render/hatching.h"
#include "widgets/render/run_styles.h"
#include "widgets/render/terrain_names.h"
#include "widgets/render/threat_painter.h"
#include "widgets/render/trail.h"
#include "widgets/render/unit_painter.h"

#include <ranges>

namespace polku {
namespace {

using Symbol = LegendEntry::Symbol;

QString helpOfRoute(const Trace& trace) {
    if (trace.script().sheetOfTrail) {
        return Tr::tr("What is left of the way that the unit means to go.");
    }
    return trace.walks() ? Tr::tr("At the end: the way that the first unit went.")
                         : Tr::tr("Until the goal is found: the best way to the current cell.");
}

/// Makes a ramp of it, if its cells are coloured by their order or their value.
bool describeScale(LegendEntry& entry, const Theme& theme, const Trace& trace) {
    const Role role = entry.role;
    if (theme.coloursByOrder(role)) {
        entry.colours = theme.order;
        entry.label = Tr::tr("%1, first to last").arg(isHeat(role) ? Tr::tr("Settled") : entry.label);
    } else if (role == Role::Settled && theme.heat.first() == theme.heat.last()) {
        entry.label = Tr::tr("Out of sight");
        return true;
    } else if (isHeat(role)) {
        const Cost largest = role == Role::Learned ? trace.largestLearned() : trace.largestValue();
        entry.colours = role == Role::Learned ? theme.learned : theme.heat;
        entry.label = Tr::tr("%1, 0–%2").arg(entry.label, decimalText(inCells(largest), 0));
    } else {
        return false;
    }
    entry.symbol = Symbol::Ramp;
    return true;
}

LegendEntry entryOfRole(Role role, const Theme& theme, const Trace& trace) {
    LegendEntry entry{.layer = idOf(role),
                      .label = trace.script().labelOf(role),
                      .colours = {theme.of(role).fill},
                      .role = role,
                      .hatch = theme.of(role).hatch};
    if (describeScale(entry, theme, trace)) {
        return entry;
    }
    if (role == Role::Walked) {
        entry.symbol = isTrailALine(theme, trace) ? Symbol::Line : Symbol::Swatch;
        entry.help = Tr::tr("Where the unit has been. It grows stronger with each revisit.");
    } else if (role == Role::Region || role == Role::Cluster) {
        entry.colours = {theme.tintOf(role, 0), theme.tintOf(role, 1), theme.tintOf(role, 2)};
    } else if (role == Role::Flow) {
        entry.symbol = Symbol::Arrow;
        entry.colours = {theme.of(role).ink};
        entry.help = Tr::tr("Zoom in to see every cell's arrow. Point at a cell to see the route from it.");
    } else if (isUnit(role)) {
        entry.symbol = Symbol::Unit;
    } else if (!theme.of(role).fill.isValid()) {
        entry.symbol = role == Role::Window ? Symbol::Line : Symbol::Outline;
        entry.colours = {theme.of(role).ink};
    } else if (role == Role::Route) {
        entry.symbol = theme.pathFillsCells && !trace.script().isAnyAngle ? Symbol::Swatch : Symbol::Line;
        entry.help = helpOfRoute(trace);
    } else if (isLine(role) && role != Role::Cone) {
        entry.symbol = penStyleOf(role) == Qt::SolidLine ? Symbol::ThinLine : Symbol::DashedLine;
    }
    return entry;
}

LegendEntry entryOfNumbers(const Sheet& sheet, const Theme& theme, double cellSize, const QString& key) {
    const Column& main = *soleColumnOf(sheet, theme, key);
    QStringList labels{main.label};
    QStringList lines{Tr::tr("Zoom in to see more: the first stands top left, and the others below.")};
    for (const Column& column : sheet.columns) {
        if (&column != &main && key.isEmpty() && CellContents::isRoomy(cellSize, theme)) {
            labels.append(column.label);
        }
        lines.append(Tr::tr("%1: %2").arg(column.label, column.help));
    }
    return {.layer = layer::kNumbers,
            .label = labels.join(", "),
            .symbol = Symbol::Number,
            .colours = {},
            .help = sheet.columns.size() == 1 || theme.showsEstimates ? main.help : lines.join('\n'),
            .isVisible = cellSize >= CellContents::kSmallestWithNumbers};
}

QList<LegendEntry> entriesOfTrace(const Trace& trace, const Theme& theme, double cellSize, const QString& numbers) {
    std::set<Role> roles(trace.script().unitRoles.begin(), trace.script().unitRoles.end());
    for (const auto& [verb, meaning] : trace.script().verbs) {
        // A unit's trail stands in for its path.
        const bool isDrawn = verb != Verb::Found || !trace.script().sheetOfTrail;
        if (!labelOf(meaning.role).isEmpty() && trace.mayHave(verb) && isDrawn) {
            roles.insert(meaning.role);
        }
    }
    QList<LegendEntry> entries;
    for (const Role role : roles) {
        entries.append(entryOfRole(role, theme, trace));
    }

    if (trace.script().sheetOfSeen) {
        entries.append({.layer = layer::kFog,
                        .label = Tr::tr("Unseen", "cells in fog"),
                        .colours = {mixed(theme.ground, theme.fog, theme.fog.alphaF())},
                        .help = Tr::tr("The unit has not seen these cells as they are now.")});
    }
    const std::vector<Sheet>& sheets = trace.script().sheets;
    const auto withParents = std::ranges::find_if(
        sheets, [](const Sheet& sheet) { return sheet.arrows != Arrows::None && !isFlow(sheet.arrows); });
    const bool hasOnlyNumbers = !numbers.isEmpty() && cellSize >= CellContents::kSmallestWithNumbers;
    if (withParents != sheets.end() && !theme.showsEstimates && !hasOnlyNumbers) {
        entries.append(
            {.layer = layer::kParents,
             .label = Tr::tr("Parent"),
             .symbol = withParents->arrows == Arrows::Links ? Symbol::ThinLine : Symbol::Arrow,
             .colours = {theme.of(Role::Closed).ink},
             .help = Tr::tr("Shown when zoomed in: the cell that this one was reached from."),
             .role = withParents->sites ? Role::Closed : Role::None,
             .isVisible = cellSize >= (withParents->arrows == Arrows::Links ? CellContents::kSmallestWithLinks
                                                                            : CellContents::kSmallestWithArrows)});
    }
    if (const auto numbered = std::ranges::find_if(sheets,
                                                   [&](const Sheet& sheet) {
                                                       return !sheet.columns.empty() && !sheet.sites &&
                                                              soleColumnOf(sheet, theme, numbers) != nullptr;
                                                   });
        numbered != sheets.end()) {
        entries.append(entryOfNumbers(*numbered, theme, cellSize, numbers));
    }
    return entries;
}

} // namespace

QList<LegendEntry> legendOf(const Scene& scene, const Theme& theme, const Trace* trace, double cellSize,
                            const QString& numbers) {
    QList<LegendEntry> entries;
    if (trace != nullptr) {
        entries = entriesOfTrace(*trace, theme, cellSize, numbers);
    }
    if (!scene.guards.isEmpty() || (trace != nullptr && trace->script().senses)) {
        entries.append({.layer = idOf(Role::Guard),
                        .label = labelOf(Role::Guard),
                        .symbol = Symbol::Unit,
                        .colours = {},
                        .role = Role::Guard});
    }
    if (!scene.threats.isEmpty()) {
        entries.append(
            {.layer = layer::kThreats,
             .label = Tr::tr("Threat"),
             .colours = {mixed(theme.ground, theme.threat, shadeOfThreat(theme, 3).alphaF())},
             .help = Tr::tr("Each move into the zone adds the risk in its corner, for algorithms that weigh risk.")});
    }
    std::set<Terrain> terrains;
    for (int cost = 0; cost <= kHighestCost; ++cost) {
        if (scene.grid.count(terrainOfCost(cost)) > 0) {
            terrains.insert(terrainOfCost(cost));
        }
    }
    for (const ScheduledEdit& edit : scene.edits) {
        terrains.insert(edit.change.terrain);
    }
    for (const auto& [name, terrain, colour] : scene.palette) {
        if (terrains.erase(terrain) > 0) {
            entries.append({.layer = layer::kCosts,
                            .label = nameOf(terrain, scene.palette),
                            .colours = {theme.groundOf(terrain, scene.palette)}});
        }
    }
    if (const auto costly = terrains.upper_bound(Terrain::Ground); costly != terrains.end()) {
        const int lowest = costOf(*costly);
        const int highest = costOf(*terrains.rbegin());
        entries.append({.layer = layer::kCosts,
                        .label = lowest == highest ? Tr::tr("Cost %1").arg(highest)
                                                   : Tr::tr("Cost %1–%2").arg(lowest).arg(highest),
                        .symbol = Symbol::Striped,
                        .colours = {theme.groundOfCost(lowest), theme.groundOfCost(highest)}});
    }
    if (terrains.contains(Terrain::Wall)) {
        entries.append({.layer = layer::kWalls, .label = Tr::tr("Wall"), .colours = {theme.wall}});
    }
    return entries;
}

LegendEntry legendOf(const Overlay& overlay, const Theme& theme) {
    const QString largest = decimalText(overlay.largest, 0);
    const bool isFlat = overlay.insight == Insight::CutOff;
    const QString scale =
        (overlay.insight == Insight::Distance ? Tr::tr("Distance, 0–%1") : Tr::tr("Routes passing, 0–%1%"))
            .arg(largest);
    return {.layer = layer::kOverlay,
            .label = isFlat ? labelOf(overlay.insight) : scale,
            .symbol = isFlat ? Symbol::Swatch : Symbol::Ramp,
            .colours = theme.rampOf(overlay.insight)};
}

QList<LegendEntry> withDifference(QList<LegendEntry> entries, const DifferenceView& view, const Theme& theme) {
    entries.removeIf([](const LegendEntry& entry) {
        return entry.role != Role::None && indexOf(entry.role) < kCellRoleCount &&
               (entry.symbol == Symbol::Swatch || entry.symbol == Symbol::Ramp);
    });
    const QStringList labels{Tr::tr("Only %1").arg(view.titles[0]), Tr::tr("Only %1").arg(view.titles[1]),
                             Tr::tr("Both")};
    for (qsizetype index = 0; index < labels.size(); ++index) {
        entries.insert(index, {.layer = layer::kDifference,
                               .label = labels[index],
                               .colours = {view.colourOf(static_cast<Difference::Examined>(index + 1), theme)},
                               .help = Tr::tr("Which of the two runs has examined the cell by now."),
                               .hatch = DifferenceView::hatchOf(static_cast<Difference::Examined>(index + 1), theme)});
    }
    return entries;
}

std::set<Role> rolesIn(const Frame& frame, const Box& box) {
    const Trace& trace = frame.trace();
    std::array<bool, kRoleCount> isShown{};
    for (std::size_t index = 0; index < trace.script().sheets.size(); ++index) {
        const auto see = [&, sheet = frame.sheet(index)](std::size_t node) {
            isShown[indexOf(sheet.cells[node].event() >= sheet.clearedAt ? sheet.cells[node].role() : Role::None)] =
                true;
        };
        if (const std::optional<SiteSpec>& sites = trace.script().sheets[index].sites) {
            std::ranges::for_each(std::views::iota(std::size_t{0}, sites->count), see);
        } else {
            box.forEachCell([&](Cell cell) { see(indexOf(trace.layout().nodeAt(cell))); });
        }
        for (const Frame::DrawnShape& shape : frame.shapes(index)) {
            isShown[indexOf(shape.role)] = true;
        }
    }
    for (std::size_t index = frame.headline().index; index < frame.eventsApplied(); ++index) {
        const Role role = trace.meaningOf(trace.event(index)).role;
        isShown[indexOf(isLine(role) ? role : Role::None)] = true;
    }
    for (const Pose& pose : trace.walks() ? trace.posesAt(frame.tick()) : Poses()) {
        isShown[indexOf(pose.role())] = true;
        isShown[indexOf(Role::Cone)] |= pose.role() == Role::Guard;
        isShown[indexOf(Role::Walking)] |= pose.role() == Role::Running || pose.role() == Role::Sneaking;
        isShown[indexOf(Role::Noise)] |= pose.role() == Role::Running || pose.role() == Role::Walking;
    }
    // Until it has a path, a search shows the best way to its current node.
    isShown[indexOf(Role::Route)] |= isShown[indexOf(Role::Closed)] || isShown[indexOf(Role::Branch)];
    isShown[indexOf(Role::Route)] &= !trace.script().sheetOfTrail || frame.position().step < trace.lastStep();

    std::set<Role> roles{Role::None};
    for (std::size_t role = 0; role < kRoleCount; ++role) {
        roles.insert(isShown[role] ? static_cast<Role>(role) : Role::None);
    }
    return roles;
}

Legend::Legend(QList<LegendEntry> entries, const QFont& font, double width)
    : m_entries(std::move(entries)), m_font(font), m_em(font.pixelSize()) {
    const QFontMetricsF metrics(font);
    const double lineHeight = std::round(m_em * 1.7);
    QPointF next;
    for (const LegendEntry& entry : std::as_const(m_entries)) {
        const double own = std::ceil(widthOf(entry.symbol) + (m_em * 0.45) + metrics.horizontalAdvance(entry.label));
        if (next.x() > 0 && next.x() + own > width) {
            next = {0, next.y() + lineHeight};
        }
        m_rects.append({next, QSizeF(own, lineHeight)});
        next.rx() += own + std::round(m_em * 1.15);
    }
}

double Legend::widthOf(Symbol symbol) const {
    switch (symbol) {
    case Symbol::Ramp: return m_em * 3;
    case Symbol::Curve:
    case Symbol::MarkedCurve:
    case Symbol::Number: return std::round(m_em * 1.8);
    default: return std::round(m_em * 1.1);
    }
}

void Legend::paint(QPainter& painter, const Theme& theme, const QStringList& hidden) const {
    for (qsizetype index = 0; index < m_entries.size(); ++index) {
        const LegendEntry& entry = m_entries[index];
        const QRectF& rect = m_rects[index];
        const double side = widthOf(Symbol::Swatch);
        const QRectF box(rect.left(), std::round(rect.center().y() - (side / 2)), widthOf(entry.symbol), side);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(hidden.contains(entry.layer) ? 0.4 : 1);
        paintSymbol(painter, entry, box, theme);
        QFont font = m_font;
        font.setStrikeOut(hidden.contains(entry.layer));
        painter.setFont(font);
        painter.setPen(theme.mutedText);
        painter.drawText(QPointF(box.right() + (m_em * 0.45), box.center().y() + (m_em * 0.36)),
                         printable(entry.label));
        painter.restore();
    }
}

void Legend::paintSymbol(QPainter& painter, const LegendEntry& entry, const QRectF& box, const Theme& theme) const {
    if (entry.symbol == Symbol::Line || entry.symbol == Symbol::ThinLine || entry.symbol == Symbol::DashedLine) {
        QPen pen(entry.colours.first(), entry.symbol == Symbol::Line ? 2.5 : 1.3, Qt::SolidLine, Qt::RoundCap);
        if (entry.symbol == Symbol::DashedLine) {
            pen.setDashPattern({1.5, 2.2});
        }
        painter.setPen(pen);
        painter.drawLine(QPointF(box.left() + 1, box.center().y()), QPointF(box.right() - 1, box.center().y()));
        return;
    }
    if (entry.symbol >= Symbol::Marker) {
        if (entry.symbol == Symbol::Curve || entry.symbol == Symbol::MarkedCurve) {
            painter.setPen(penOfRun(entry.run, theme));
            painter.drawLine(QPointF(box.left(), box.center().y()), QPointF(box.right(), box.center().y()));
        }
        if (entry.symbol != Symbol::Curve) {
            (entry.symbol == Symbol::Cross ? paintCross : paintMarker)(painter, box.center(), m_em * 0.29, entry.run,
                                                                       theme);
        }
        return;
    }
    if (entry.symbol == Symbol::Arrow) {
        paintArrow(painter, box.center(), Bearing{}, box.width() * 1.6, entry.colours.first());
        return;
    }
    if (entry.symbol == Symbol::Unit) {
        paintUnit(painter, box.center(), box.width() * 0.4, entry.role, 0, theme);
        return;
    }
    if (entry.symbol == Symbol::Outline) {
        painter.setPen(QPen(entry.colours.first(), 1.6));
        painter.drawRect(box.adjusted(1, 1, -1, -1));
        return;
    }
    QLinearGradient gradient(box.topLeft(), box.topRight());
    for (qsizetype stop = 0; stop < entry.colours.size(); ++stop) {
        gradient.setColorAt(static_cast<double>(stop) /
                                static_cast<double>(std::max<qsizetype>(entry.colours.size() - 1, 1)),
                            entry.colours[stop]);
    }
    painter.setBrush(entry.colours.size() > 1 ? QBrush(gradient) : QBrush(entry.colours.value(0, theme.ground)));
    painter.setPen(QPen(mixed(theme.paper, theme.mutedText, 0.4), 0.7));
    painter.drawRoundedRect(box.adjusted(0.4, 0.4, -0.4, -0.4), 2.5, 2.5);
    paintHatch(painter, box.adjusted(1, 1, -1, -1), entry.hatch, theme);
    if (entry.symbol == Symbol::Striped) {
        painter.setPen(QPen(theme.stripe, 1));
        const QRectF inner = box.adjusted(1, 1, -1, -1);
        painter.drawLine(inner.bottomLeft(), inner.topRight());
        painter.drawLine(QPointF(inner.left(), inner.center().y()), QPointF(inner.center().x(), inner.top()));
        painter.drawLine(QPointF(inner.center().x(), inner.bottom()), QPointF(inner.right(), inner.center().y()));
    } else if (entry.symbol == Symbol::Number) {
        LabelBatch label;
        label.add(box.center(), 0.5, decimalText(2.4), theme.mutedText.rgb());
        label.paint(painter, sized(m_font, m_em * 0.75));
    }
}

} // namespace polku
