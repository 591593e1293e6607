#include "core/algorithms/own/posthoc_events.h"

#include "core/io/files.h"
#include "core/io/lines.h"
#include "core/text.h"

#include <QHash>
#include <QJsonArray>

#include <yaml-cpp/yaml.h>

namespace polku {

namespace {

using EventType = PosthocEvent::Type;

EventType typeOfEvent(const QString& name) {
    static const QHash<QString, EventType> types{{"source", EventType::Source},
                                                 {"start", EventType::Source},
                                                 {"destination", EventType::Destination},
                                                 {"goal", EventType::Destination},
                                                 {"generating", EventType::Generating},
                                                 {"generate", EventType::Generating},
                                                 {"open", EventType::Generating},
                                                 {"opening", EventType::Generating},
                                                 {"updating", EventType::Updating},
                                                 {"update", EventType::Updating},
                                                 {"expanding", EventType::Expanding},
                                                 {"expand", EventType::Expanding},
                                                 {"closing", EventType::Closing},
                                                 {"close", EventType::Closing},
                                                 {"end", EventType::End},
                                                 {"finish", EventType::End},
                                                 {"solution", EventType::End},
                                                 {"clear", EventType::Clear}};
    return types.value(name.trimmed().toLower(), EventType::Other);
}

/// Numbers may be written as strings.
std::optional<double> numberOfEvent(const QJsonValue& value, const QString& key) {
    bool isNumber = false;
    const double number = value.toVariant().toDouble(&isNumber);
    if (value.isUndefined() || value.isNull()) {
        return std::nullopt;
    }
    if (!isNumber || std::isnan(number)) {
        throw Error(Tr::tr("“%1” must be %2").arg(key, Tr::tr("a number")));
    }
    return number;
}

std::optional<Point> pointOfEvent(const QJsonValue& x, const QJsonValue& y) {
    const std::optional<double> across = numberOfEvent(x, "x");
    const std::optional<double> down = numberOfEvent(y, "y");
    // Far enough to lie outside any map, and near enough to be a cell.
    const auto bounded = [](double value) { return std::clamp(value, -1e6, 1e6); };
    return across && down ? std::optional(Point{bounded(*across), bounded(*down)}) : std::nullopt;
}

QJsonArray eventsOfYaml(const Source& source) {
    constexpr qsizetype kLongestYaml = 32 << 20;
    if (source.text.size() > kLongestYaml) {
        throw source.errorAt(1, Tr::tr("a trace in YAML can have 32 MB; write a longer one as JSON"));
    }
    QJsonArray events;
    try {
        const YAML::Node root = YAML::Load(source.text.toStdString());
        for (const YAML::Node& node : root.IsMap() && root["events"] ? root["events"] : YAML::Node()) {
            QJsonObject event;
            for (const auto& field : node.IsMap() ? node : YAML::Node()) {
                if (field.second.IsScalar()) {
                    event[QString::fromStdString(field.first.Scalar())] = QString::fromStdString(field.second.Scalar());
                }
            }
            events.append(event);
        }
    } catch (const YAML::Exception& error) {
        throw source.errorAt(std::max(error.mark.line, 0) + 1,
                             Tr::tr("this is not valid YAML (%1)").arg(QString::fromStdString(error.msg)));
    }
    return events;
}

/// Some solvers scale their costs by a power of ten. The first step from the start tells by which.
void rescale(PosthocTrace& trace) {
    const auto first = std::ranges::find_if(trace.events, [&](const PosthocEvent& event) {
        return event.place && event.g > 0 && cellAt(*event.place) != trace.ends.start;
    });
    if (first == trace.events.end()) {
        return;
    }
    const double ratio =
        distanceBetween(first->place.value_or(Point()), centreOf(trace.ends.start)) / first->g.value_or(1);
    if (ratio < 5 && ratio > 0.5 / kHighestCost) {
        return;
    }
    const double factor = std::pow(10, std::round(std::log10(ratio)));
    for (PosthocEvent& event : trace.events) {
        event.g = event.g ? std::optional(*event.g * factor) : std::nullopt;
        event.f = event.f ? std::optional(*event.f * factor) : std::nullopt;
    }
}

} // namespace

PosthocEvent PosthocEvent::of(const QJsonObject& object) {
    PosthocEvent event{.type = typeOfEvent(object["type"].toString()),
                       .id = object["id"].toVariant().toString(),
                       .parent = object["pId"].toVariant().toString(),
                       .place = pointOfEvent(object["x"], object["y"]),
                       .g = numberOfEvent(object["g"], "g"),
                       .f = numberOfEvent(object["f"], "f")};
    if (const std::optional<double> h = numberOfEvent(object["h"], "h"); h && !event.f) {
        event.f = event.g.value_or(0) + *h;
    }
    for (const auto& [x, y] : {std::pair("cx", "cy"), std::pair("x1", "y1"), std::pair("x2", "y2")}) {
        if (const std::optional<Point> corner = event.place ? std::nullopt : pointOfEvent(object[x], object[y])) {
            event.wedge.push_back(*corner - Point{0.5, 0.5});
        }
    }
    for (const QJsonValue corner : object["path"].toArray()) {
        const std::optional<Point> point = pointOfEvent(corner[0], corner[1]);
        if (!point) {
            throw Error(Tr::tr("“path” must be a list of [x, y]"));
        }
        event.path.push_back(*point);
    }
    return event;
}

std::optional<Cell> PosthocEvent::cell() const {
    if (place || wedge.empty()) {
        return place ? std::optional(cellAt(*place)) : std::nullopt;
    }
    return cellAt(wedge.front());
}

bool isTraceFile(const QString& path) {
    return std::ranges::any_of(std::array{".trace.json", ".trace.yaml", ".trace.yml"},
                               [&](const char* suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); });
}

PosthocTrace readPosthocTrace(const QString& path) {
    const Source source{path, readText(path)};
    const QJsonObject root = path.endsWith(".json", Qt::CaseInsensitive)
                                 ? jsonObjectOf(source)
                                 : QJsonObject{{"events", eventsOfYaml(source)}};
    PosthocTrace trace{.events = {}, .ends = {}, .scene = root["polku"].toObject()};
    for (const QJsonValue element : root["events"].toArray()) {
        try {
            const PosthocEvent& event = trace.events.emplace_back(PosthocEvent::of(element.toObject()));
            const Cell cell = event.cell().value_or(kNowhere);
            trace.ends.start =
                trace.ends.start == kNowhere && event.type != EventType::Destination ? cell : trace.ends.start;
            const bool isGoal = event.type == EventType::Destination || event.type == EventType::End;
            trace.ends.goal = trace.ends.goal == kNowhere && isGoal ? cell : trace.ends.goal;
        } catch (const Error& error) {
            throw Error(Tr::tr("%1: event %2: %3").arg(path, QString::number(trace.events.size()), error.message()));
        }
    }
    if (trace.ends.start == kNowhere || trace.ends.goal == kNowhere) {
        throw Error(
            Tr::tr("%1: a trace on a grid needs “events”, with a source and a destination that have an x and a y")
                .arg(path));
    }
    if (trace.scene.isEmpty()) {
        rescale(trace);
    }
    return trace;
}

std::optional<QString> misfitOf(const PosthocTrace& trace, const Grid& grid) {
    for (const PosthocEvent& event : trace.events) {
        // A corner may lie on the map's far edge.
        if (const std::optional<Cell> cell = event.cell();
            cell && !grid.box().grown(event.place ? 0 : 1).contains(*cell)) {
            return Tr::tr("the trace has %1, which is outside the map").arg(cellText(*cell));
        }
    }
    return std::nullopt;
}

} // namespace polku
