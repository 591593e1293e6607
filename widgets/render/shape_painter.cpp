#include "widgets/render/shape_painter.h"

#include "widgets/render/routes.h"

#include <map>

namespace polku {

void paintShapes(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    if (picture.frame == nullptr) {
        return;
    }
    for (const auto& [role, shape] : picture.frame->shapes()) {
        if (role != Role::Route && picture.shows(role)) {
            Polylines line(viewport);
            line.add(*shape);
            line.paint(painter, picture.theme.of(role).ink, 1.3, penStyleOf(role));
        }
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
    for (std::size_t index = frame->headline().index; index < frame->eventsApplied(); ++index) {
        const Event& event = trace.event(index);
        const Meaning& meaning = trace.meaningOf(event);
        if (meaning.effect == Effect::Flash) {
            linesOf(meaning.role).add(trace.shapeOf(index));
        } else if (meaning.effect == Effect::Line ||
                   (meaning.effect == Effect::Span && viewport.cellSize >= kSmallestWithSpans)) {
            linesOf(meaning.role)
                .add(std::array{trace.placeOf(meaning.sheet, event.target()),
                                trace.placeOf(meaning.sheet, event.node())});
        }
    }
    for (const auto& [role, ofRole] : lines) {
        if (picture.shows(role)) {
            ofRole.paint(painter, picture.theme.of(role).ink, isLine(role) ? 1.8 : 1, penStyleOf(role));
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
    std::map<Role, QList<QPointF>> dots;
    for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
        const std::optional<SiteSpec>& sites = sheets[sheet].sites;
        const Slot* marks = frame->sheet(sheet).cells;
        for (std::size_t site = 0; sites && site < sites->count; ++site) {
            const auto node = static_cast<Node>(site);
            if (marks[site].role() == Role::None || !room.contains(viewport.pointOf(sites->placeOf(node)))) {
                continue;
            }
            if (const std::optional<Entry> entry = frame->entryAt(sheet, node)) {
                dots[entry->role].append(viewport.pointOf(entry->place));
                links.add(std::array{entry->place, sites->placeOf(entry->targetNode)});
            }
        }
    }
    if (picture.shows(layer::kParents) && !picture.theme.showsEstimates) {
        links.paint(painter, picture.theme.colourOfLinks(), 1);
    }
    for (const auto& [role, centres] : dots) {
        painter.setPen(QPen(picture.theme.of(role).ink, 0.8));
        painter.setBrush(picture.theme.of(role).fill);
        for (const QPointF centre : picture.shows(role) ? centres : QList<QPointF>()) {
            painter.drawEllipse(centre, radius, radius);
        }
    }
}

} // namespace polku
