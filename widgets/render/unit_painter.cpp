#include "widgets/render/unit_painter.h"

#include "widgets/render/glyphs.h"
#include "widgets/render/guard_painter.h"

#include <unordered_set>

namespace polku {
namespace {

/// Units that look alike. Those that are drawn first lie beneath.
struct Look {
    bool isSolid = true;
    UnitSize size = UnitSize::Small;
    Role role = Role::Walking;
    int group = 0;

    friend auto operator<=>(const Look&, const Look&) = default;
};

class UnitBatch {
public:
    UnitBatch(const Picture& picture, const Viewport& viewport) : m_picture(picture), m_viewport(viewport) {}

    void add(Point place, Role role, int group, UnitSize size) {
        const QPointF centre = m_viewport.pointOf(place);
        if (role == Role::None || role == Role::Guard || !m_viewport.window.contains(centre)) {
            return;
        }
        const Look look{role != Role::FormationSlot, size, role, group % Theme::kGroupColours};
        if (m_latest == m_centres.end() || m_latest->first != look) {
            m_latest = m_centres.try_emplace(look).first;
        }
        m_latest->second.push_back(centre);
    }

    void paint(QPainter& painter) const {
        for (const auto& batch : m_centres) {
            const Look look = batch.first;
            // However far out the view is, a crowd does not vanish.
            const double radius = std::max(radiusOf(look.size) * m_viewport.cellSize, 1.6);
            if (m_picture.shows(look.role == Role::Arrived ? Role::Walking : look.role)) {
                paintMany(painter, batch.second, (2 * radius) + 4, [&](QPainter& onto, QPointF centre) {
                    paintUnit(onto, centre, radius, look.role, look.group, m_picture.theme);
                });
            }
        }
    }

private:
    const Picture& m_picture;
    const Viewport& m_viewport;
    std::map<Look, std::vector<QPointF>> m_centres;
    std::map<Look, std::vector<QPointF>>::iterator m_latest = m_centres.end();
};

void addWalkers(UnitBatch& batch, const Frame& frame, double glide) {
    const Poses& poses = frame.trace().posesAt(frame.tick());
    const Poses& others = posesTowards(frame, glide);
    const bool hasEnded = frame.position().step == frame.trace().lastStep();
    for (std::size_t index = 0; index < poses.size(); ++index) {
        if (const Pose pose = poses[index]; !hasEnded || pose.role() < Role::Leader) {
            batch.add(placeOf(index, poses, others, glide), pose.role(), pose.group(), pose.size());
        }
    }
}

/// However small the cells or large the crowd, the unit whose thinking is shown can be found.
void paintWatched(QPainter& painter, const Picture& picture, const Viewport& viewport, std::size_t index) {
    constexpr double kSmallestRadius = 4.5;
    const Poses& poses = picture.frame->trace().posesAt(picture.frame->tick());
    const QPointF centre =
        viewport.pointOf(placeOf(index, poses, posesTowards(*picture.frame, picture.glide), picture.glide));
    const double radius = std::max(radiusOf(UnitSize::Small) * viewport.cellSize, kSmallestRadius);
    if (poses[index].role() == Role::None || !viewport.window.contains(centre) || !picture.shows(Role::Walking)) {
        return;
    }
    paintUnit(painter, centre, radius, poses[index].role(), poses[index].group(), picture.theme);
    if (!picture.marksStart()) {
        painter.setPen(QPen(picture.theme.focus, 1.6));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius + 2.5, radius + 2.5);
    }
}

/// Where the units start, for the tool that moves them.
void paintStarts(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    std::map<std::pair<bool, UnitSize>, std::vector<QPointF>> centres;
    for (const Unit& unit : picture.scene.units) {
        if (const QPointF centre = viewport.centreOf(unit.start); viewport.window.contains(centre)) {
            centres[{unit.group == picture.selectedGroup, unit.size}].push_back(centre);
        }
    }
    for (const auto& [kind, ofKind] : centres) {
        const bool isSelected = kind.first;
        const double radius = ((radiusOf(kind.second) + 0.1) * viewport.cellSize) + 1;
        paintMany(painter, ofKind, (2 * radius) + 4, [&](QPainter& onto, QPointF centre) {
            onto.setBrush(Qt::NoBrush);
            onto.setPen(isSelected ? QPen(picture.theme.colourOfGroup(picture.selectedGroup.value_or(0)), 1.2)
                                   : QPen(picture.theme.mutedText, 1, Qt::DotLine));
            onto.drawEllipse(centre, radius, radius);
        });
    }
}

} // namespace

Point placeOf(std::size_t index, const Poses& poses, const Poses& others, double glide) {
    const Pose other = index < others.size() && others[index].role() != Role::None ? others[index] : poses[index];
    return poses[index].place() + ((other.place() - poses[index].place()) * std::abs(glide));
}

const Poses& posesTowards(const Frame& frame, double glide) {
    const bool glides = glide != 0 && frame.trace().isMoveAt(frame.position().step + int{glide > 0});
    return frame.trace().posesAt(frame.tick() + (glide > 0 ? int{glides} : -int{glides}));
}

void paintUnit(QPainter& painter, QPointF centre, double radius, Role role, int group, const Theme& theme) {
    const QColor own = theme.colourOfGroup(group);
    const double rim = std::clamp(radius / 4, 0.6, 2.5);
    if (role == Role::FormationSlot) {
        painter.setPen(QPen(mixed(own, theme.paper, 0.25), std::min(rim, 1.0)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius * 1.15, radius * 1.15);
    } else if (role == Role::Leader) {
        const double reach = std::clamp(radius * 1.2, 4.0, 9.0);
        painter.setPen(QPen(theme.focus, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(theme.paper);
        painter.drawPolygon(QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(centre));
    } else if (role == Role::Guard) {
        paintGuard(painter, centre, radius * 1.15, {1, 0}, theme);
    } else if (role == Role::Walking || role == Role::Sneaking || role == Role::Running) {
        painter.setPen(radius < 3 ? QPen(Qt::NoPen) : QPen(theme.paper, 0.8));
        painter.setBrush(own);
        painter.drawEllipse(centre, radius, radius);
    } else {
        // The rim still tells the group.
        painter.setPen(radius < 3 ? QPen(Qt::NoPen) : QPen(own, rim));
        painter.setBrush(role == Role::Arrived ? mixed(own, theme.paper, 0.6) : theme.of(role).fill);
        painter.drawEllipse(centre, radius - (rim / 2 * int{radius >= 3}), radius - (rim / 2 * int{radius >= 3}));
    }
}

void paintUnits(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    UnitBatch batch(picture, viewport);
    if (picture.walks()) {
        addWalkers(batch, *picture.frame, picture.glide);
    } else {
        for (const Unit& unit : picture.scene.units.sliced(int{picture.scene.units.first().size == UnitSize::Small})) {
            batch.add(centreOf(unit.start), Role::Walking, unit.group, unit.size);
        }
    }
    if (picture.selectedGroup) {
        paintStarts(painter, picture, viewport);
    }
    batch.paint(painter);
    if (const auto watched = picture.walks() ? picture.frame->trace().script().watchedUnit : std::nullopt) {
        paintWatched(painter, picture, viewport, *watched);
    }
}

std::vector<Goal> goalsOf(const Scene& scene) {
    std::vector<Goal> goals;
    std::unordered_set<int> known;
    for (const Unit& unit : scene.units) {
        if ((goals.empty() || goals.back().cell != unit.goal) &&
            known.insert((unit.goal.y * kLongestSide) + unit.goal.x).second) {
            goals.push_back({.cell = unit.goal, .group = unit.group});
        }
    }
    return goals;
}

std::vector<Goal> goalsOf(const Picture& picture) {
    std::vector<Goal> goals = goalsOf(picture.scene);
    const std::size_t watched = picture.walks() ? picture.frame->trace().script().watchedUnit.value_or(0) : 0;
    const Cell own = picture.scene.units.value(static_cast<qsizetype>(watched)).goal;
    std::ranges::stable_partition(goals, [own](const Goal& goal) { return goal.cell == own; });
    return goals;
}

void paintGoalDots(QPainter& painter, const std::vector<Goal>& goals, const Picture& picture,
                   const Viewport& viewport) {
    const double reach = std::clamp(viewport.cellSize * 0.22, 1.5, 7.0);
    std::map<int, QList<QLineF>> crosses;
    for (const Goal& goal : goals) {
        if (const QPointF centre = viewport.centreOf(goal.cell); viewport.window.contains(centre)) {
            crosses[goal.group % Theme::kGroupColours] << QLineF(-reach, -reach, reach, reach).translated(centre)
                                                       << QLineF(-reach, reach, reach, -reach).translated(centre);
        }
    }
    for (const auto& [group, lines] : crosses) {
        painter.setPen(QPen(picture.theme.colourOfGroup(group), 1));
        painter.drawLines(lines);
    }
}

} // namespace polku
