#include "core/algorithms/algorithm.h"
#include "core/search/agents/learning_step.h"
#include "core/search/agents/walk_thinking.h"
#include "core/text.h"

namespace polku::lrtastar {
namespace {

template <class Observer>
class Learner : public Thinking {
public:
    Learner(Walker& walker, Observer& observer) : m_walker(walker), m_observer(observer), m_h(walker) {}

    Decision decide(const News& news) override {
        m_h.heed(news, m_observer);
        return learnAndStep(m_walker, m_h, m_observer);
    }

private:
    Walker& m_walker;
    Observer& m_observer;
    LearnedValues m_h;
};

Script script(const Task& task) {
    Script script = scriptOfStepper(task);
    script.addLine(0, Tr::tr("each tick"));
    const int move = tellStepping(script, 1);
    tellWalker(script, task, {.move = move, .edit = script.addLine(1, Tr::tr("forget h only if a way opens"))});
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "lrtastar",
            .name = Tr::tr("LRTA*"),
            .family = Family::RealTime,
            .summary = Tr::tr("Looks one move ahead, and raises the estimate of the cell that it leaves. In a dead end "
                              "it shuffles about until the values there push it out."),
            .origin = "Korf 1990",
            .uses = {Use::RealTime},
            .saves = {Resource::Memory},
            .guarantees = {},
            .motion = Motion::WalksFirstUnit,
            .parameters = {trialsSpec(), sensorSpec()},
            .ownCounters = walkerCounters(false),
            .search = Procedure([](const Task& task, auto& observer) { return walkFirst<Learner>(task, observer); }),
            .script = script};
}

} // namespace polku::lrtastar
