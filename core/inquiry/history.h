#pragma once

#include "core/scene/scene.h"
#include "core/trace/trace.h"

#include <stop_token>

namespace polku {

/// All that a run does to one cell.
struct CellHistory {
    static constexpr qsizetype kMostEntries = 500;

    struct Entry {
        Position position;
        Role role = Role::None;
        /// Such as "Opened from (3, 4)", and its numbers then.
        QString text;
        QString values;
    };

    /// The first ones.
    QList<Entry> entries{};
    qsizetype count = 0;
    /// If there are none.
    QString whyNot{};
};

/// It means nothing once it has been stopped.
CellHistory historyOf(Cell cell, const std::shared_ptr<const Trace>& trace, const Scene& scene,
                      const std::stop_token& stop = {});

} // namespace polku
