#pragma once

#include "core/scene/palette.h"
#include "core/text.h"

namespace polku {

inline QString nameOf(Terrain terrain, const Palette& palette) {
    const NamedTerrain* named = findIn(palette, terrain);
    if (named != nullptr && !named->name.isEmpty()) {
        return Tr::tr("%1, cost %2").arg(named->name.simplified().left(30), QString::number(costOf(terrain)));
    }
    return terrain == Terrain::Wall ? Tr::tr("Wall") : Tr::tr("Cost %1").arg(costOf(terrain));
}

} // namespace polku
