#pragma once

#include "core/scene/grid.h"

#include <QString>

namespace polku {

/// A name and a colour for all the ground of one cost.
struct NamedTerrain {
    QString name;
    Terrain terrain = Terrain::Ground;
    /// As 0xRRGGBB.
    std::uint32_t colour = 0;

    friend bool operator==(const NamedTerrain&, const NamedTerrain&) = default;
};

/// No two have the same cost.
using Palette = QList<NamedTerrain>;

inline const NamedTerrain* findIn(const Palette& palette, Terrain terrain) {
    const auto found = std::ranges::find(palette, terrain, &NamedTerrain::terrain);
    return found == palette.end() ? nullptr : &*found;
}

inline QString colourText(std::uint32_t colour) {
    return QString::asprintf("#%06x", colour);
}

} // namespace polku
