#include "widgets/render/shape_painter.h"

#include "widgets/render/glyphs.h"
#include "widgets/render/routes.h"

#include <map>

namespace polku {

namespace {

/// At least those in view that have an entry.
void forEachSiteInView(const Frame& frame, std::size_t sheet, const SiteSpec& sites, const QRect& cells,
                       const auto& visit) {
    const auto visitIfMarked = [&, marks = frame.sheet(sheet).cells](Node site) {
        if (const auto entry = marks[indexOf(site)].role() != Role::None ? frame.entryAt(sheet, site) : std::nullopt) {
            visit(*entry);
        }
    };
    if (sites.near) {
        std::ranges::for_each(sites.near({{cells.left(), cells.top()}, {cells.right(), cells.bottom()}}),
                              visitIfMarked);
        return;
    }
    for (std::size_t site = 0; site < sites.count; ++site) {
        visitIfMarked(static_cast<Node>(site));
    }
}

void paintDots(QPainter& painter, std::span<const QPointF> centres, double radius, const RoleStyle& style) {
    paintMany(painter, centres, (2 * radius) + 3, [&](QPainter& onto, QPointF centre) {
        onto.setPen(QPen(style.ink, 0.8));
        onto.setBrush(style.fill);
        onto.drawEllipse(centre, radius, radius);
    });
}

/// The shapes drawn so far whose role is shown and `isWanted`.
std::map<Role, Polylines> shapesOf(const Picture& picture, const Viewport& viewport, const auto& isWanted) {
    std::map<Role, Polylines> lines;
    if (picture.frame == nullptr) {
        return lines;
    }
    const Trace& trace = picture.frame->trace();
    for (std::size_t sheet = 0; sheet < trace.script().sheets.size(); ++sheet) {
        for (const auto& [role, index] : picture.frame->shapes(sheet)) {
            if (!isWanted(role)) {
                continue;
            }
            Polylines& ofRole = lines.try_emplace(role, viewport).first->second;
            if (const Event& event = trace.event(index); trace.meaningOf(event).effect == Effect::Link) {
                ofRole.add(std::array{trace.placeOf(sheet, event.target()), trace.placeOf(sheet, event.node())});
            } else {
                ofRole.add(trace.shapeOf(index));
            }
        }
    }
    std::erase_if(lines, [&](const auto& ofRole) { return !picture.shows(ofRole.first); });
    return lines;
}

} // namespace

void paintShapes(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    constexpr double kSmallestWithGraph = 3;
    const auto isWanted = [&](Role role) {
        return role != Role::Route && role != Role::Connector &&
               (role != Role::GraphEdge || viewport.cellSize >= kSmallestWithGraph);
    };
    for (const auto& [role, lines] : shapesOf(picture, viewport, isWanted)) {
        lines.paint(painter, picture.theme.of(role).ink, role == Role::GraphEdge ? 0.7 : 1.3, penStyleOf(role));
    }
}

void paintConnectors(QPainter& painter, const Picture& picture, const Viewport& viewport, double width) {
    for (const auto& [role, lines] : shapesOf(picture, viewport, [](Role any) { return any == Role::Connector; })) {
        lines.paint(painter, picture.theme.of(role).ink, width);
    }
}

void paintLinesOfStep(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    constexpr double kSmallestWithSpans = 3;
    const Frame* frame = picture.frame;
    if (frame == nullptr) {
        return;
    }
    const Trace& trace = frame->trace();
    std::map<Role, Polylines> lines;
    const auto linesOf = [&](Role role) -> Polylines& { return lines.try_emplace(role, viewport).first->second; };
    // A step that builds a whole field has millions of events, and none of them is a line.
    constexpr std::size_t kMostEvents = 50'000;
    const std::size_t end = std::min(frame->eventsApplied(), frame->headline().index + kMostEvents);
    for (std::size_t index = frame->headline().index; index < end; ++index) {
        const Event& event = trace.event(index);
        const Meaning& meaning = trace.meaningOf(event);
        if (meaning.effect == Effect::Flash) {
            linesOf(meaning.role).add(trace.shapeOf(index));
        } else if (meaning.effect == Effect::Outline) {
            linesOf(meaning.role).add(outlineOf(trace.boxOf(event), 1.5 / viewport.cellSize));
        } else if (meaning.effect == Effect::Line ||
                   (meaning.effect == Effect::Span && viewport.cellSize >= kSmallestWithSpans)) {
            linesOf(meaning.role)
                .add(std::array{trace.placeOf(meaning.sheet, event.target()),
                                trace.placeOf(meaning.sheet, event.node())});
        }
    }
    for (const auto& [role, ofRole] : lines) {
        if (picture.shows(role)) {
            ofRole.paint(painter, picture.theme.of(role).ink, isLine(role) && role != Role::Plan ? 1.8 : 1,
                         penStyleOf(role));
        }
    }
}

void paintSites(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    constexpr double kSmallestWithSites = 5;
    const Frame* frame = picture.frame;
    if (frame == nullptr || viewport.cellSize < kSmallestWithSites) {
        return;
    }
    const std::vector<Sheet>& sheets = frame->trace().script().sheets;
    const double radius = std::clamp(viewport.cellSize * 0.17, 2.0, 6.0);
    const QRectF room = viewport.window.adjusted(radius, radius, -radius, -radius);
    Polylines links(viewport);
    std::map<Role, Polylines> bars;
    std::map<Role, std::vector<QPointF>> middles;
    std::map<Role, std::vector<QPointF>> dots;
    for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
        const std::optional<SiteSpec>& sites = sheets[sheet].sites;
        if (!sites) {
            continue;
        }
        forEachSiteInView(*frame, sheet, *sites, viewport.visibleCells(picture.scene.grid), [&](const Entry& entry) {
            if (sites->barOf) {
                bars.try_emplace(entry.role, viewport).first->second.add(sites->barOf(entry.node, entry.value));
            }
            if (room.contains(viewport.pointOf(entry.place))) {
                (sites->barOf ? middles : dots)[entry.role].push_back(viewport.pointOf(entry.place));
                links.add(std::array{entry.place, sites->placeOf(entry.targetNode)});
            }
        });
    }
    for (const auto& [role, ofRole] : bars) {
        if (picture.shows(role)) {
            const QColor ink = picture.theme.of(role).ink;
            ofRole.paint(painter, ink, std::clamp(viewport.cellSize * 0.09, 1.2, 3.0));
            paintDots(painter, middles[role], radius * 0.8, {ink, ink});
        }
    }
    if (picture.shows(layer::kParents) && !picture.theme.showsEstimates) {
        links.paint(painter, picture.theme.colourOfLinks(), 1);
    }
    for (const auto& [role, centres] : dots) {
        if (picture.shows(role)) {
            paintDots(painter, centres, radius, picture.theme.of(role));
        }
    }
}

} // namespace polku
