#pragma once

#include "core/search/counter.h"
#include "core/search/flow/field.h"
#include "core/search/walking/journey.h"

namespace polku {

/// The fields of a run. The units of one group that share a goal make one request, which one field serves.
class Requests {
public:
    /// What an algorithm chooses.
    struct Method {
        /// `isFirst` holds for the request of the first unit.
        std::function<std::unique_ptr<Field>(FlowContext&, Cell goal, bool isFirst)> fieldOf;
        std::function<void(const PortalGraph&, const std::vector<SectorId>&)> onRebuilt{};
        bool usesPortals = true;
        bool heedsSizes = false;
    };

    /// Brings the workspace's graphs up to date, which takes no time if it has seen this map.
    static void prepareGraphs(const Task& task, int sectorSide, bool heedsSizes);

    /// The graphs must have been prepared.
    Requests(Journey& journey, const FlowSettings& settings, Method method);

    [[nodiscard]] const FlowContext& context() const { return m_context; }
    /// The graph of the route that the first unit's request takes.
    [[nodiscard]] const PortalGraph& shownGraph() const;
    /// The map as a unit of that size finds it.
    [[nodiscard]] const Grid& groundOf(UnitSize size) const;

    /// One for each of the scene's units, at its start.
    [[nodiscard]] std::vector<Follower> followers() const;

    /// Rebuilds the dirty sectors, and drops what the cache has of them. The units must plan again.
    void followEdits(const std::vector<Change>& changes);
    /// Makes every request anew, from where the units are.
    void plan(const std::vector<Follower*>& followers);
    std::optional<Way> wayOf(Follower& follower);

    [[nodiscard]] std::int64_t requestsMade() const { return m_made; }
    [[nodiscard]] std::int64_t rebuiltSectors() const { return m_rebuilt; }

private:
    Journey& m_journey;
    Method m_method;
    FlowContext m_context;
    /// By unit.
    std::vector<std::size_t> m_requestOf;
    /// By request.
    std::vector<std::size_t> m_firstUnits;
    std::vector<std::unique_ptr<Field>> m_fields;
    std::vector<SectorId> m_dirty;
    std::int64_t m_made = 0;
    std::int64_t m_rebuilt = 0;
};

inline constexpr Parameter<int> kSectorSide{"sector"};
inline constexpr Parameter<bool> kUsesSight{"sight"};

ParameterSpec sectorSideSpec();
ParameterSpec usesSightSpec();
CounterSpec cacheHitsCounter();
CounterSpec rebuiltSectorsCounter();

} // namespace polku
