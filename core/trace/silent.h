#pragma once

#include "core/trace/event.h"
#include "core/trace/script.h"

namespace polku {

/// The observer of a timed run: it compiles to nothing. `Recorder` is the other one, and explains the calls.
struct Silent {
    /// For code that only gathers what to show.
    static constexpr bool kIsWatching = false;

    static void phase() {}
    static std::int64_t currentStep() { return 0; }
    static void step(Verb /*verb*/, Node /*node*/, Node /*target*/, Cost /*value*/, DirectionSet /*neighbours*/ = {}) {}
    static void note(Verb /*verb*/, Node /*node*/, Node /*target*/, Cost /*value*/) {}
    static void setOut(const auto& /*posesOf*/) {}
    static void tick(Cost /*value*/, const auto& /*posesOf*/) {}
    static void detail(Verb /*verb*/, Node /*node*/, Node /*target*/, Cost /*value*/) {}
    static void change(Verb /*verb*/, Node /*node*/, Node /*target*/, Cost /*value*/) {}
    static void draw(Rank /*rank*/, Verb /*verb*/, Node /*node*/, Cost /*value*/, const auto& /*shapeOf*/) {}
    static void plot(SeriesId /*id*/, std::int64_t /*value*/) {}
};

} // namespace polku
