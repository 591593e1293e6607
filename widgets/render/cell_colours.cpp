#include "widgets/render/cell_colours.h"

#include <algorithm>

namespace polku {

CellColours::CellColours(const Picture& picture)
    : m_grid(picture.scene.grid), m_layout(m_grid), m_showsCosts(picture.shows(layer::kCosts)) {
    prepareTerrain(picture);
    if (picture.frame != nullptr) {
        prepareRoles(picture);
    }
}

void CellColours::prepareTerrain(const Picture& picture) {
    const Theme& theme = picture.theme;
    m_terrain.fill(theme.ground.rgb());
    for (int cost = 2; m_showsCosts && cost <= m_grid.highestCost(); ++cost) {
        m_terrain[cost] = theme.groundOfCost(cost).rgb();
        m_tints[cost] = Tint(theme.costly.rgb(), static_cast<unsigned>(strengthOfCost(cost) * 130));
    }
    if (picture.shows(layer::kWalls)) {
        // Also over a run that is older than the wall, until the new one arrives.
        m_terrain[0] = theme.wall.rgb();
        m_tints[0] = Tint(theme.wall.rgb(), 256);
    }
}

void CellColours::prepareRoles(const Picture& picture) {
    const Theme& theme = picture.theme;
    const Trace& trace = picture.frame->trace();
    const bool isByOrder = !theme.order.isEmpty();
    for (int step = 0; step < kRampSteps; ++step) {
        m_ramp[step] = colourAlong(isByOrder ? theme.order : theme.heat, step / (kRampSteps - 1.0)).rgb();
    }
    m_heatScale = kRampSteps / static_cast<float>(std::max<Cost>(trace.largestValue(), 1));

    std::vector<bool> coloursCells(trace.script().sheets.size());
    for (const auto& [verb, meaning] : trace.script().verbs) {
        const Role role = meaning.role;
        if (meaning.effect == Effect::Draw || !theme.of(role).fill.isValid() || !picture.shows(role)) {
            continue;
        }
        coloursCells[meaning.sheet] = true;
        m_fills[indexOf(role)] = theme.of(role).fill.rgb();
        const Fill unordered = isHeat(role) ? Fill::ByHeat : Fill::Flat;
        m_fillKinds[indexOf(role)] = theme.coloursByOrder(role) ? Fill::ByOrder : unordered;
    }
    for (std::size_t index = 0; index < coloursCells.size(); ++index) {
        if (!coloursCells[index]) {
            continue;
        }
        // The order's scale spans the phase that began the sheet, so a cell keeps its colour while the search goes on.
        const Frame::SheetView sheet = picture.frame->sheet(index);
        const std::size_t nextPhase = trace.phaseOfEvent(sheet.clearedAt) + 1;
        const std::size_t end =
            nextPhase < trace.phases().size() ? trace.phases()[nextPhase].firstEvent : trace.eventCount();
        m_sources.append({.sheet = sheet,
                          .liesBeneath = trace.script().sheets[index].liesBeneath,
                          .orderScale = kRampSteps / static_cast<float>(end - sheet.clearedAt)});
    }
    std::ranges::stable_partition(m_sources, &Source::liesBeneath);
}

void CellColours::sample(int y, std::span<const int> columns, std::span<QRgb> colours) const {
    const Terrain* terrain = m_grid.row(y).data();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        colours[i] = m_terrain[costOf(terrain[columns[i]])];
    }
    const Slot* rival = nullptr;
    for (const Source& source : m_sources) {
        overlay(source, rival, y, columns, colours);
        rival = source.liesBeneath ? nullptr : source.sheet.cells;
    }
}

void CellColours::overlay(const Source& source, const Slot* rival, int y, std::span<const int> columns,
                          std::span<QRgb> colours) const {
    // Copies, which the compiler need not read again after each colour that is written.
    const std::size_t rowNode = indexOf(m_layout.nodeAt({0, y}));
    const auto [cells, heat, clearedAt] = source.sheet;
    const Terrain* terrain = m_grid.row(y).data();
    const float heatScale = m_heatScale;
    const float orderScale = source.orderScale;
    const auto along = [this](float step) { return m_ramp[std::min(static_cast<int>(step), kRampSteps - 1)]; };

    for (std::size_t i = 0; i < columns.size(); ++i) {
        const int x = columns[i];
        const std::size_t node = rowNode + static_cast<std::size_t>(x);
        const Slot slot = cells[node];
        const Fill kind = m_fillKinds[indexOf(slot.role())];
        if (kind == Fill::None || slot.event() < clearedAt ||
            (rival != nullptr && rival[node].event() > slot.event())) {
            continue;
        }
        QRgb fill = m_fills[indexOf(slot.role())];
        if (kind == Fill::ByHeat) {
            fill = along(heat[node].value() * heatScale);
        } else if (kind == Fill::ByOrder) {
            fill = along(static_cast<float>(static_cast<int>(slot.event() - clearedAt)) * orderScale);
        }
        colours[i] = m_tints[costOf(terrain[x])].over(fill);
    }
}

} // namespace polku
