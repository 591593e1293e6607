#pragma once

#include "core/experiment/run.h"

namespace polku {

/// A run in a few words, such as "cost 31.4 · 6% over optimal".
QString briefVerdictOf(const Run& run, const Scene& scene);
/// The same, with the reason for a path that is not the cheapest, if that is known.
QString verdictOf(const Run& run, const Scene& scene);
/// The part of the brief verdict after the cost.
QString judgementOf(const Run& run, const Scene& scene);

/// Why its path costs more than the optimum. Empty if it does not.
QString excuseOf(const Run& run, const Scene& scene);
/// What of the scene the algorithm takes no notice of, in a few words each. The more there are, the easier its job was.
QStringList caveatsOf(const Algorithm& algorithm, const Scene& scene);

/// How much of the job a run left undone. Only those with the least can be the best.
struct Shortfalls {
    bool movesOneOfMany = false;
    qsizetype caveats = 0;
    double failingShare = 0;

    static Shortfalls of(const Run& run, const Scene& scene);
    /// For a measure of success, which tells of the failures itself.
    [[nodiscard]] Shortfalls butForFailures() const { return {movesOneOfMany, caveats}; }
    friend auto operator<=>(const Shortfalls&, const Shortfalls&) = default;
};

} // namespace polku
