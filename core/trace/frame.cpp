#include "core/trace/frame.h"

#include <algorithm>

namespace polku {
namespace {

constexpr Slot kEmpty(0, Role::None);

template <class Visit>
void forEachNodeOfSpan(const Event& event, const NodeLayout& layout, const Visit& visit) {
    const auto stride = layout.distanceOf(stepTowards(layout.cellOf(event.node()), layout.cellOf(event.target())));
    for (std::size_t node = indexOf(event.node()); node != indexOf(event.target());) {
        node += static_cast<std::size_t>(stride);
        visit(node);
    }
}

} // namespace

Frame::Frame(std::shared_ptr<const Trace> trace, Position position)
    : m_trace(std::move(trace)), m_sheets(m_trace->script().sheets.size()) {
    for (std::size_t index = 0; index < m_sheets.size(); ++index) {
        const std::optional<SiteSpec>& sites = m_trace->script().sheets[index].sites;
        const std::size_t nodes = sites ? sites->count : m_trace->layout().nodeCount();
        m_sheets[index].cells = ZeroedArray<Slot>(nodes);
        m_sheets[index].mayBeQueued = ZeroedArray<bool>((nodes / kQueueBlock) + 1);
    }
    for (const auto& [verb, meaning] : m_trace->script().verbs) {
        SheetState& sheet = m_sheets.at(meaning.sheet);
        m_rules.resize(static_cast<std::size_t>(verb) + 1);
        m_rules.back() = {.effect = meaning.effect, .role = meaning.role, .sheet = &sheet};
        if (isHeat(meaning.role) && sheet.heat.size() == 0) {
            sheet.heat = ZeroedArray<Heat>(sheet.cells.size());
        }
    }
    seek(position);
}

void Frame::seek(Position position) {
    position = std::clamp(position, Position{.step = 0, .detail = 0}, Position{.step = m_trace->lastStep()});
    if (m_details.empty() || position.step != m_position.step) {
        m_details = m_trace->detailsOf(position.step);
    }
    if (position.detail >= std::ssize(m_details)) {
        position.detail = Position::kWhole;
    }
    m_position = position;
    const std::size_t end = detailsSoFar().back().end;
    applyUpTo(end);
    undoDownTo(end);
}

bool Frame::seekTowards(Position position, std::size_t mostEvents) {
    const auto stepNear = [this](std::size_t event) {
        return event < m_trace->eventCount() ? m_trace->chunkOf(event).stepsBefore : m_trace->lastStep();
    };
    const Position furthestBack{
        .step = std::min(stepNear(m_applied - std::min(m_applied, mostEvents)), m_position.step) - 1, .detail = 0};
    const Position furthestOn{.step = std::max(stepNear(m_applied + mostEvents), m_position.step + 1)};
    const Position reached = std::clamp(position, furthestBack, furthestOn);
    seek(reached);
    return reached == position || reached.step >= m_trace->lastStep();
}

void Frame::applyUpTo(std::size_t end) {
    while (m_applied < end) {
        const std::size_t chunk = m_applied / Chunk::kEvents;
        if (chunk == m_replaced.size()) {
            m_replaced.push_back(std::make_unique_for_overwrite<Replaced>());
        }
        const auto& events = m_trace->chunkOf(m_applied).events;
        Replaced& replaced = *m_replaced[chunk];
        const std::size_t stop = std::min(end, (chunk + 1) * Chunk::kEvents);
        for (std::size_t index = m_applied; index < stop; ++index) {
            const Event& event = events[index % Chunk::kEvents];
            const Rule& rule = m_rules[static_cast<std::size_t>(event.verb())];
            if (rule.effect != Effect::Mark) [[unlikely]] {
                applyRare(index, replaced[index % Chunk::kEvents]);
                continue;
            }
            const std::size_t node = indexOf(event.node());
            replaced[index % Chunk::kEvents] = std::exchange(rule.sheet->cells[node], Slot(index, rule.role));
            rule.sheet->mayBeQueued[node / kQueueBlock] = true;
            if (rule.sheet->heat.size() > 0) {
                rule.sheet->heat[node] = Heat(event.value());
            }
        }
        m_applied = stop;
    }
}

inline void Frame::restore(SheetState& sheet, std::size_t node, Slot earlier) const {
    sheet.cells[node] = earlier;
    sheet.mayBeQueued[node / kQueueBlock] = true;
    if (isHeat(earlier.role())) {
        sheet.heat[node] = Heat(m_trace->event(earlier.event()).value());
    }
}

void Frame::undoDownTo(std::size_t end) {
    while (m_applied > end) {
        const std::size_t chunk = (m_applied - 1) / Chunk::kEvents;
        const auto& events = m_trace->chunkOf(m_applied - 1).events;
        const Replaced& replaced = *m_replaced[chunk];
        const std::size_t stop = std::max(end, chunk * Chunk::kEvents);
        for (std::size_t index = m_applied; index-- > stop;) {
            const Event& event = events[index % Chunk::kEvents];
            const Rule& rule = m_rules[static_cast<std::size_t>(event.verb())];
            const Slot earlier = replaced[index % Chunk::kEvents];
            if (rule.effect != Effect::Mark) [[unlikely]] {
                undoRare(index, earlier);
                continue;
            }
            restore(*rule.sheet, indexOf(event.node()), earlier);
        }
        m_applied = stop;
    }
}

void Frame::applyRare(std::size_t index, Slot& replaced) {
    const Event& event = m_trace->event(index);
    const Rule& rule = m_rules[static_cast<std::size_t>(event.verb())];
    replaced = kEmpty;
    if (rule.effect == Effect::Span) {
        forEachNodeOfSpan(event, m_trace->layout(), [&, cells = rule.sheet->cells.data()](std::size_t node) {
            if (cells[node].role() == Role::None) {
                cells[node] = Slot(index, rule.role);
            }
        });
    } else if (rule.effect == Effect::Area) {
        cover(m_trace->boxOf(event), *rule.sheet, Slot(index, rule.role));
    } else if (rule.effect == Effect::Clear) {
        replaced = Slot(std::exchange(rule.sheet->clearedAt, index), Role::None);
    } else if (rule.effect == Effect::Draw || rule.effect == Effect::Link) {
        rule.sheet->shapes.push_back({.role = rule.role, .event = index});
    }
}

void Frame::undoRare(std::size_t index, Slot replaced) {
    const Event& event = m_trace->event(index);
    const Rule& rule = m_rules[static_cast<std::size_t>(event.verb())];
    if (rule.effect == Effect::Span) {
        forEachNodeOfSpan(event, m_trace->layout(), [&, cells = rule.sheet->cells.data()](std::size_t node) {
            if (cells[node].event() == index) {
                cells[node] = kEmpty;
            }
        });
    } else if (rule.effect == Effect::Area) {
        uncover(m_trace->boxOf(event), *rule.sheet);
    } else if (rule.effect == Effect::Clear) {
        rule.sheet->clearedAt = replaced.event();
    } else if (rule.effect == Effect::Draw || rule.effect == Effect::Link) {
        rule.sheet->shapes.pop_back();
    }
}

void Frame::cover(const Box& box, SheetState& sheet, Slot slot) {
    const NodeLayout layout = m_trace->layout();
    Covered run{.slot = sheet.cells[indexOf(layout.nodeAt(box.first))]};
    box.forEachCell([&, cells = sheet.cells.data()](Cell cell) {
        const Slot earlier = std::exchange(cells[indexOf(layout.nodeAt(cell))], slot);
        if (earlier != run.slot) {
            m_covered.push_back(std::exchange(run, {.slot = earlier}));
        }
        ++run.count;
    });
    m_covered.push_back(run);
}

void Frame::uncover(const Box& box, SheetState& sheet) {
    const NodeLayout layout = m_trace->layout();
    Covered run{};
    box.forEachCell([&](Cell mirrored) {
        if (run.count == 0) {
            run = m_covered.back();
            m_covered.pop_back();
        }
        --run.count;
        restore(sheet, indexOf(layout.nodeAt(box.last - (mirrored - box.first))), run.slot);
    });
}

std::span<const Frame::DrawnShape> Frame::shapes(std::size_t sheet) const {
    const SheetState& state = m_sheets[sheet];
    return {std::ranges::lower_bound(state.shapes, state.clearedAt, {}, &DrawnShape::event), state.shapes.end()};
}

std::span<const Detail> Frame::detailsSoFar() const {
    return std::span(m_details).first(std::min(m_details.size(), static_cast<std::size_t>(m_position.detail) + 1));
}

const Detail& Frame::detail() const {
    return m_position.detail == Position::kWhole ? headline() : detailsSoFar().back();
}

Frame::SheetView Frame::sheet(std::size_t sheet) const {
    const SheetState& state = m_sheets[sheet];
    return {.cells = state.cells.data(), .heat = state.heat.data(), .clearedAt = state.clearedAt};
}

Entry Frame::entryOf(std::size_t sheet, Slot slot, Node node) const {
    const Event& event = m_trace->event(slot.event());
    const std::optional<SiteSpec>& sites = m_trace->script().sheets[sheet].sites;
    const auto cellOf = [&](Node any) { return sites ? cellAt(sites->placeOf(any)) : m_trace->layout().cellOf(any); };
    return {.node = node,
            .place = m_trace->placeOf(sheet, node),
            .cell = cellOf(node),
            .role = slot.role(),
            .value = event.value(),
            .targetNode = event.target(),
            .target = cellOf(event.target()),
            .order = static_cast<std::int64_t>(slot.event()),
            .aim = aimOf(sheet),
            .companions = companionsAt(sheet, node)};
}

decltype(Entry::companions) Frame::companionsAt(std::size_t sheet, Node node) const {
    decltype(Entry::companions) values;
    std::ranges::transform(m_trace->script().sheets[sheet].companions, values.begin(), [&](std::size_t other) {
        const Slot slot = m_sheets[other].cells[indexOf(node)];
        return m_sheets[other].holds(slot) ? std::optional(m_trace->event(slot.event()).value()) : std::nullopt;
    });
    return values;
}

Cell Frame::aimOf(std::size_t sheet) const {
    return m_trace->layout().cellOf(m_trace->event(m_sheets[sheet].clearedAt).target());
}

std::optional<Entry> Frame::entryAt(std::size_t sheet, Node node) const {
    const Slot slot = m_sheets[sheet].cells[indexOf(node)];
    if (!m_sheets[sheet].holds(slot)) {
        return std::nullopt;
    }
    return entryOf(sheet, slot, node);
}

std::optional<Cost> Frame::valueBefore(const Detail& detail) const {
    const Slot earlier = (*m_replaced[detail.index / Chunk::kEvents])[detail.index % Chunk::kEvents];
    if (earlier.role() == Role::None) {
        return std::nullopt;
    }
    return m_trace->event(earlier.event()).value();
}

Frame::Queue Frame::queue(std::size_t sheet, std::size_t mostEntries) const {
    const std::optional<QueueSpec>& spec = m_trace->script().sheets[sheet].queue;
    if (!spec) {
        return {};
    }
    const SheetState& state = m_sheets[sheet];
    std::vector<std::pair<QueueSpec::Key, Node>> queued;
    for (std::size_t block = 0; block < state.mayBeQueued.size(); ++block) {
        if (!std::exchange(state.mayBeQueued[block], false)) {
            continue;
        }
        const std::size_t end = std::min((block + 1) * kQueueBlock, state.cells.size());
        for (std::size_t index = block * kQueueBlock; index < end; ++index) {
            const Slot slot = state.cells[index];
            if (!isQueued(slot.role())) {
                continue;
            }
            state.mayBeQueued[block] = true;
            if (slot.event() >= state.clearedAt) {
                const auto node = static_cast<Node>(index);
                queued.emplace_back(spec->keyOf(entryOf(sheet, slot, node)), node);
            }
        }
    }

    const auto headEnd = queued.begin() + static_cast<std::ptrdiff_t>(std::min(mostEntries, queued.size()));
    std::ranges::nth_element(queued, headEnd);
    std::sort(queued.begin(), headEnd);
    Queue queue{.size = queued.size(), .head = {}};
    for (const auto& [key, node] : std::span(queued.begin(), headEnd)) {
        queue.head.push_back(entryOf(sheet, state.cells[indexOf(node)], node));
    }
    return queue;
}

} // namespace polku
