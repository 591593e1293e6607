#include "widgets/render/cell_colours.h"

#include <algorithm>

namespace polku {

namespace {

/// The order's scale spans the search that began with this event, so a cell keeps its colour while that goes on. It
/// ends where a phase clears a sheet, points arrows or walks.
std::size_t endOfSearch(const Trace& trace, std::size_t firstEvent) {
    for (const Phase& phase : std::span(trace.phases()).subspan(trace.phaseOfEvent(firstEvent) + 1)) {
        const Event& first = trace.event(phase.firstEvent);
        const Meaning& meaning = trace.meaningOf(first);
        if (first.verb() < Verb::FirstOwn || meaning.effect == Effect::Clear || meaning.role == Role::Flow) {
            return phase.firstEvent;
        }
    }
    return trace.eventCount();
}

} // namespace

CellColours::CellColours(const Picture& picture)
    : m_grid(picture.scene.grid),
      m_layout(m_grid),
      m_showsCosts(picture.shows(layer::kCosts)),
      m_sight(picture.sight),
      m_shadow(picture.theme.shadow) {
    preparePalette(picture);
    if (picture.frame != nullptr) {
        prepareSources(picture);
    }
}

void CellColours::preparePalette(const Picture& picture) {
    const Theme& theme = picture.theme;
    std::array<QRgb, kShades> plain{};
    std::ranges::transform(std::span(theme.roles).first(kCellRoleCount), plain.begin(),
                           [](const RoleStyle& style) { return style.fill.rgb(); });
    plain[indexOf(Role::None)] = theme.ground.rgb();
    for (int step = 0; step < kRampSteps; ++step) {
        plain[kCellRoleCount + step] =
            colourAlong(theme.order.isEmpty() ? theme.heat : theme.order, step / (kRampSteps - 1.0)).rgb();
    }
    m_palette.assign(static_cast<std::size_t>(m_grid.highestCost()) + 1, plain);
    for (int cost = 2; m_showsCosts && cost < std::ssize(m_palette); ++cost) {
        const Tint tint(theme.costly.rgb(), static_cast<unsigned>(strengthOfCost(cost) * 130));
        std::ranges::transform(plain, m_palette[cost].begin(), [&](QRgb colour) { return tint.over(colour); });
        m_palette[cost][indexOf(Role::None)] = theme.groundOfCost(cost).rgb();
    }
    if (picture.shows(layer::kWalls)) {
        // Also over a run that is older than the wall, until the new one arrives.
        m_palette[costOf(Terrain::Wall)].fill(theme.wall.rgb());
    }
}

void CellColours::prepareSources(const Picture& picture) {
    const Theme& theme = picture.theme;
    const Trace& trace = picture.frame->trace();
    m_heatScale = kRampSteps / static_cast<float>(std::max<Cost>(trace.largestValue(), 1));

    std::vector<bool> coloursCells(trace.script().sheets.size());
    for (const auto& [verb, meaning] : trace.script().verbs) {
        const Role role = meaning.role;
        if (isLine(role) || trace.script().sheets[meaning.sheet].sites || !theme.of(role).fill.isValid() ||
            !picture.shows(role)) {
            continue;
        }
        coloursCells[meaning.sheet] = true;
        const Fill unordered = isHeat(role) ? Fill::ByHeat : Fill::Flat;
        m_fills[indexOf(role)] = theme.coloursByOrder(role) ? Fill::ByOrder : unordered;
    }
    for (std::size_t index = 0; index < coloursCells.size(); ++index) {
        if (!coloursCells[index]) {
            continue;
        }
        const Frame::SheetView sheet = picture.frame->sheet(index);
        const std::size_t end = theme.order.isEmpty() ? trace.eventCount() : endOfSearch(trace, sheet.clearedAt);
        m_sources.append({.sheet = sheet,
                          .liesBeneath = trace.script().sheets[index].liesBeneath,
                          .orderScale = kRampSteps / static_cast<float>(end - sheet.clearedAt)});
    }
    std::ranges::stable_partition(m_sources, &Source::liesBeneath);
}

void CellColours::sample(int y, std::span<const int> columns, std::span<QRgb> colours) const {
    // The colours' own memory holds the shades first.
    std::ranges::fill(colours, indexOf(Role::None));
    const Slot* rival = nullptr;
    for (const Source& source : m_sources) {
        overlay(source, rival, y, columns, colours);
        rival = source.liesBeneath ? nullptr : source.sheet.cells;
    }
    const Terrain* terrain = m_grid.row(y).data();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        colours[i] = m_palette[costOf(terrain[columns[i]])][colours[i]];
    }
    for (std::size_t i = 0; m_sight != nullptr && i < columns.size(); ++i) {
        if (terrain[columns[i]] != Terrain::Wall && !m_sight->contains({columns[i], y})) {
            colours[i] = m_shadow.over(colours[i]);
        }
    }
}

void CellColours::overlay(const Source& source, const Slot* rival, int y, std::span<const int> columns,
                          std::span<std::uint32_t> shades) const {
    // Copies, which the compiler need not read again after each shade that is written.
    const std::size_t rowNode = indexOf(m_layout.nodeAt({0, y}));
    const auto [cells, heat, clearedAt] = source.sheet;
    const float heatScale = m_heatScale;
    const float orderScale = source.orderScale;
    const auto along = [](float step) {
        return static_cast<std::uint32_t>(kCellRoleCount + std::min(static_cast<int>(step), kRampSteps - 1));
    };

    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::size_t node = rowNode + static_cast<std::size_t>(columns[i]);
        const Slot slot = cells[node];
        const Fill fill = m_fills[indexOf(slot.role())];
        if (fill == Fill::None || slot.event() < clearedAt ||
            (rival != nullptr && rival[node].event() > slot.event())) {
            continue;
        }
        if (fill == Fill::ByHeat) {
            shades[i] = along(heat[node].value() * heatScale);
        } else if (fill == Fill::ByOrder) {
            shades[i] = along(static_cast<float>(static_cast<int>(slot.event() - clearedAt)) * orderScale);
        } else {
            shades[i] = static_cast<std::uint32_t>(slot.role());
        }
    }
}

} // namespace polku
