#pragma once

#include "core/experiment/measure.h"
#include "core/experiment/verdict.h"

namespace polku {

/// How some rivals stand by one measure.
class Standings {
public:
    struct Entry {
        std::optional<double> value;
        /// Nothing for one that did not run.
        std::optional<Shortfalls> shortfalls;
    };

    Standings(Measure measure, QList<Entry> entries);

    [[nodiscard]] std::optional<double> valueOf(qsizetype rival) const { return m_entries[rival].value; }
    /// It has the figure, and did as much of the job as any.
    [[nodiscard]] bool competes(qsizetype rival) const;
    /// Figures that read the same are equal, and so are times within the noise of each other.
    [[nodiscard]] bool leads(qsizetype rival) const;
    /// It leads, and some other trails. Where a rival has no such figure, none is marked.
    [[nodiscard]] bool isMarked(qsizetype rival) const;
    /// Its figure as a multiple of the best. Nothing if that would mislead.
    [[nodiscard]] std::optional<double> ratioOf(qsizetype rival) const;
    /// Of those that have the figure, the best first.
    [[nodiscard]] QList<qsizetype> order() const;

private:
    [[nodiscard]] bool didMost(const Entry& entry) const { return entry.shortfalls == m_least; }

    Measure m_measure;
    QList<Entry> m_entries;
    std::optional<Shortfalls> m_least;
    std::optional<double> m_best;
};

} // namespace polku
