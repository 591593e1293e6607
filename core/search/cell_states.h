#pragma once

#include "core/search/workspace.h"
#include "core/zeroed_array.h"

namespace polku {

/// A `State` for each node, all of them fresh at first. Making a table costs nothing, whatever the size of the map.
template <class State>
class CellStates {
public:
    explicit CellStates(Workspace& workspace) {
        auto& storage = workspace.kept<Storage>();
        const std::size_t nodes = workspace.grid().layout().nodeCount();
        if (storage.all.size() != nodes || storage.tables == UINT32_MAX) {
            storage = {.all = ZeroedArray<Stamped>(nodes)};
        }
        m_slots = storage.all.data();
        m_stamp = ++storage.tables;
    }

    State& operator[](Node node) {
        Stamped& slot = m_slots[indexOf(node)];
        if (slot.stamp != m_stamp) {
            slot = {.state = State{}, .stamp = m_stamp};
            ++m_used;
        }
        return slot.state;
    }

    /// Without making room for it.
    [[nodiscard]] const State& peek(Node node) const {
        static constexpr State kFresh{};
        return m_slots[indexOf(node)].stamp == m_stamp ? m_slots[indexOf(node)].state : kFresh;
    }

    /// How many have been asked for.
    [[nodiscard]] std::int64_t used() const { return m_used; }

private:
    struct Stamped {
        State state;
        std::uint32_t stamp;
    };

    struct Storage {
        ZeroedArray<Stamped> all;
        std::uint32_t tables = 0;
    };

    Stamped* m_slots;
    std::uint32_t m_stamp;
    std::int64_t m_used = 0;
};

} // namespace polku
