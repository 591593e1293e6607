#pragma once

#include "core/algorithms/algorithm.h"
#include "core/algorithms/own/posthoc_events.h"

#include <QHash>

namespace polku {

/// Turns Posthoc's events into a run of Polku's own: an expansion is a step, and what follows it are its details.
template <class Observer>
class PosthocReplay {
public:
    PosthocReplay(const Task& task, Observer& observer, bool allowsAnyAngle);

    /// Throws an Error for an event that is not on the map.
    void take(PosthocEvent event);
    /// With its path checked. Without an `end`, it has given up.
    Outcome finish();
    /// Of a run that was cut short.
    Outcome fail(const QString& reason);

private:
    struct Known {
        Point place;
        QString parent{};
        double g = 0;
        bool isExpanded = false;
    };

    /// One that names nothing keeps the path that was given before, or else is at the goal.
    void completeEnd(PosthocEvent& event) const;
    void show(const PosthocEvent& event, const Known& known, bool isNew);
    [[nodiscard]] Polyline pathTo(QString id) const;

    const Task& m_task;
    Observer& m_observer;
    bool m_allowsAnyAngle;
    QHash<QString, Known> m_known;
    /// With its id. It becomes known when a child names it.
    std::pair<QString, Known> m_source;
    Work m_work;

    std::optional<Polyline> m_path;
};

Script scriptOfPosthoc(bool isAnyAngle);

} // namespace polku
