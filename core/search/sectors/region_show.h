#pragma once

#include "core/scene/node.h"
#include "core/trace/event.h"

namespace polku {

/// Covers the cells of a box with areas, each with the value that `valueAt(cell)` gives its cells. Those for which it
/// gives nothing are left alone.
void showAreas(const Box& box, const NodeLayout& layout, Verb verb, auto& observer, const auto& valueAt) {
    const std::optional<Cost> first = valueAt(box.first);
    bool isEven = first.has_value();
    box.forEachCell([&](Cell cell) { isEven = isEven && valueAt(cell) == first; });
    if (isEven) {
        observer.change(verb, layout.nodeAt(box.first), layout.nodeAt(box.last), first.value_or(0));
        return;
    }
    for (Cell from = box.first; from.y <= box.last.y;) {
        const std::optional<Cost> value = valueAt(from);
        Cell to = from;
        while (to.x < box.last.x && valueAt(to + Cell{1, 0}) == value) {
            ++to.x;
        }
        if (value) {
            observer.change(verb, layout.nodeAt(from), layout.nodeAt(to), *value);
        }
        from = to.x < box.last.x ? to + Cell{1, 0} : Cell{box.first.x, to.y + 1};
    }
}

} // namespace polku
