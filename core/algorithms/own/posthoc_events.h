#pragma once

#include "core/scene/polyline.h"
#include "core/scene/scene.h"

#include <QJsonObject>

// The events of Posthoc, the trace debugger of ShortestPathLab. A trace's `views` are JavaScript, and are never looked
// at.

namespace polku {

struct PosthocEvent {
    /// `Clear` is Polku's own: the search begins anew.
    enum class Type : std::uint8_t { Source, Destination, Generating, Updating, Expanding, Closing, End, Clear, Other };

    Type type = Type::Other;
    /// As text, since files mix numbers and strings.
    QString id{};
    QString parent{};
    std::optional<Point> place{};
    std::optional<double> g{};
    std::optional<double> f{};
    /// Of a search over intervals, which has no place: its root, and the interval's two ends.
    Polyline wedge{};
    /// Of an end that gives it outright.
    Polyline path{};

    /// Throws an Error.
    static PosthocEvent of(const QJsonObject& object);
    /// The cell that it is about, or that an interval's root is the corner of.
    [[nodiscard]] std::optional<Cell> cell() const;
};

struct PosthocTrace {
    std::vector<PosthocEvent> events;
    Unit ends;
    /// Of one that Polku wrote.
    QJsonObject scene{};
};

bool isTraceFile(const QString& path);
/// With its costs brought to the scale of cells. Throws an Error.
PosthocTrace readPosthocTrace(const QString& path);
/// Why it cannot be of this map.
std::optional<QString> misfitOf(const PosthocTrace& trace, const Grid& grid);

} // namespace polku
