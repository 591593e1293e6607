#pragma once

#include "core/scene/random.h"
#include "core/scene/scene.h"

namespace polku {

/// The cells of a map's largest free area, so that a path joins any two of them.
class Places {
public:
    explicit Places(const Grid& grid);

    /// Adds units up to `count`, each with a start of its own. The first ones do not depend on the count, so a larger
    /// crowd holds the smaller. Throws an Error if there is no room.
    [[nodiscard]] QList<Unit> withRandomUnits(QList<Unit> units, int count, bool sharesGoal, Random& random) const;

private:
    [[nodiscard]] Cell pick(Random& random) const;

    std::vector<RowRun> m_runs;
    /// How many cells there are up to the end of each run.
    std::vector<int> m_ends;
};

} // namespace polku
