#pragma once

#include "core/trace/recorder.h"
#include "core/trace/silent.h"

#include <bitset>

namespace polku {

/// An observer for work that is not the point of a trace. It folds all of its steps into the current one, and keeps
/// only the verbs that the script has a meaning for.
class Folded {
public:
    static constexpr bool kIsWatching = true;

    explicit Folded(Recorder& recorder) : m_recorder(recorder) {
        for (const auto& [verb, meaning] : recorder.script().verbs) {
            m_isKept.set(static_cast<std::size_t>(verb));
        }
    }

    static void phase() {}
    static void plot(SeriesId /*id*/, std::int64_t /*value*/) {}

    void change(Verb verb, Node node, Node target, Cost value) {
        if (m_isKept[static_cast<std::size_t>(verb)]) {
            m_recorder.change(verb, node, target, value);
        }
    }

    void step(Verb verb, Node node, Node target, Cost value, DirectionSet /*neighbours*/ = {}) {
        change(verb, node, target, value);
    }
    void note(Verb verb, Node node, Node target, Cost value) { change(verb, node, target, value); }
    void detail(Verb verb, Node node, Node target, Cost value) { change(verb, node, target, value); }

    void draw(Rank /*rank*/, Verb verb, Node node, Cost value, const auto& shapeOf) {
        if (m_isKept[static_cast<std::size_t>(verb)]) {
            m_recorder.draw(Rank::Change, verb, node, value, shapeOf);
        }
    }

private:
    Recorder& m_recorder;
    std::bitset<256> m_isKept;
};

inline Folded folded(Recorder& recorder) {
    return Folded(recorder);
}

inline Silent folded(Silent& /*observer*/) {
    return {};
}

} // namespace polku
