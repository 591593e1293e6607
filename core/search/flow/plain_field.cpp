#include "core/search/best_first.h"
#include "core/search/flow/field_steps.h"
#include "core/search/flow/fields.h"
#include "core/trace/folded.h"

namespace polku {
namespace {

template <class Observer>
class PlainField final : public Field {
public:
    PlainField(FlowContext& context, Cell goal, Observer& observer)
        : m_context(context), m_goal(goal), m_observer(observer), m_tile(context.task.scene.grid.box()) {}

    void plan(std::span<Follower* const> followers) override {
        beginRequest(m_context.task.grid().layout().nodeAt(m_goal), followers.size(), m_observer);
        const Work work = withWaveQueue(m_context.task, [this](auto& queue) { return this->spread(queue); });
        m_context.work.expanded += work.expanded;
        m_context.work.generated += work.generated;
    }

    std::optional<Way> wayOf(Follower& follower) override {
        return m_tile.hasValue(follower.cell) ? std::optional(wayIn(m_tile, follower.cell, m_goal, 0)) : std::nullopt;
    }

    [[nodiscard]] std::size_t bytes() const override { return m_tile.bytes(); }

private:
    [[gnu::flatten]] Work spread(auto& queue) {
        const Task& task = m_context.task;
        const NodeLayout layout = task.grid().layout();
        Silent silent;
        auto wave = openFrontier<Rules{.charge = Charge::CellLeft}>(task, layout.nodeAt(m_goal), queue, ByG{}, silent);
        while (wave.hasOpen() && !task.isCancelledAt(wave.expanded())) {
            wave.expand(wave.closeBest(), [](Node /*opened*/) { return false; });
        }
        m_tile.box().forEachCell([&](Cell cell) {
            if (const Node node = layout.nodeAt(cell); wave.table().isReached(node)) {
                m_tile.value(cell) = wave.table().g(node);
                m_tile.marks(cell).arrow = opposite(wave.table().arrival(node));
                m_observer.change(FlowVerbs::kPoint, node, wave.parentOf(node), 0);
            }
        });
        return wave.work();
    }

    FlowContext& m_context;
    Cell m_goal;
    Observer& m_observer;
    Tile m_tile;
};

} // namespace

template <class Observer>
std::unique_ptr<Field> plainField(FlowContext& context, Cell goal, Observer& observer) {
    return std::make_unique<PlainField<Observer>>(context, goal, observer);
}

template std::unique_ptr<Field> plainField(FlowContext&, Cell, Silent&);
template std::unique_ptr<Field> plainField(FlowContext&, Cell, Folded&);

} // namespace polku
