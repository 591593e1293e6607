#include "widgets/render/shape_painter.h"

#include "widgets/render/routes.h"

#include <map>

namespace polku {

void paintLines(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    constexpr double kSmallestWithSpans = 3;
    const Frame* frame = picture.frame;
    if (frame == nullptr) {
        return;
    }
    const Trace& trace = frame->trace();
    std::map<Role, Polylines> lines;
    const auto linesOf = [&](Role role) -> Polylines& { return lines.try_emplace(role, viewport).first->second; };
    for (const Frame::DrawnShape& drawn : frame->shapes()) {
        if (drawn.role != Role::Route) {
            linesOf(drawn.role).add(*drawn.shape);
        }
    }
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
            ofRole.paint(painter, picture.theme.of(role).ink,
                         isLine(role) && penStyleOf(role) == Qt::SolidLine ? 2 : 1.2, penStyleOf(role));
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
    Polylines links(viewport);
    std::map<Role, QList<QPointF>> dots;
    for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
        const std::optional<SiteSpec>& sites = sheets[sheet].sites;
        const Slot* marks = frame->sheet(sheet).cells;
        for (std::size_t site = 0; sites && site < sites->count; ++site) {
            const auto node = static_cast<Node>(site);
            if (marks[site].role() == Role::None || !viewport.window.contains(viewport.pointOf(sites->placeOf(node)))) {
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
    const double radius = std::clamp(viewport.cellSize * 0.17, 2.0, 6.0);
    for (const auto& [role, centres] : dots) {
        painter.setPen(QPen(picture.theme.of(role).ink, 0.8));
        painter.setBrush(picture.theme.of(role).fill);
        for (const QPointF centre : picture.shows(role) ? centres : QList<QPointF>()) {
            painter.drawEllipse(centre, radius, radius);
        }
    }
}

} // namespace polku
