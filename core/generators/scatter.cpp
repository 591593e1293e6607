#include "core/generators/generator.h"
#include "core/text.h"

namespace polku {
namespace {

Grid scatterBlocks(Cell size, std::span<const int> values, Random& random) {
    const int walls = size.x * size.y * values[0] / 100;
    const int longest = values[1];
    Grid grid(size.x, size.y);
    while (grid.count(Terrain::Wall) < walls) {
        const Cell reach{random.below(longest), random.below(longest)};
        const Cell corner{random.between(-reach.x, size.x - 1), random.between(-reach.y, size.y - 1)};
        grid.fillBox({corner, corner + reach}, Terrain::Wall);
    }
    return grid;
}

} // namespace

Generator scatterGenerator() {
    return {"random",
            Tr::tr("Random obstacles"),
            {{"density", Tr::tr("Walls, %"), 20, 0, 90}, {"block", Tr::tr("Largest block"), 1, 1, 64}},
            scatterBlocks};
}

} // namespace polku
