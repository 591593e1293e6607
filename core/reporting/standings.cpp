#include "core/reporting/standings.h"

namespace polku {

Standings::Standings(Measure measure, QList<Entry> entries)
    : m_measure(std::move(measure)), m_entries(std::move(entries)) {
    for (Entry& entry : m_entries) {
        if (entry.shortfalls) {
            entry.shortfalls = m_measure.isGain ? entry.shortfalls->butForFailures() : *entry.shortfalls;
            m_least = m_least ? std::min(m_least, entry.shortfalls) : entry.shortfalls;
        }
    }
    for (const Entry& entry : std::as_const(m_entries)) {
        if (entry.value && didMost(entry) && (!m_best || m_measure.prefers(*entry.value, *m_best))) {
            m_best = entry.value;
        }
    }
}

bool Standings::competes(qsizetype rival) const {
    return m_entries[rival].value && didMost(m_entries[rival]);
}

bool Standings::leads(qsizetype rival) const {
    constexpr double kNoise = 1.05;
    const std::optional<double> value = valueOf(rival);
    const bool isWithinNoise = m_measure.quantity == Quantity::Time && value <= m_best.value_or(0) * kNoise;
    return competes(rival) && (isWithinNoise || m_measure.textOf(value) == m_measure.textOf(m_best));
}

bool Standings::isMarked(qsizetype rival) const {
    bool someTrail = false;
    for (qsizetype other = 0; other < m_entries.size(); ++other) {
        if (didMost(m_entries[other]) && !valueOf(other)) {
            return false;
        }
        someTrail = someTrail || (competes(other) && !leads(other));
    }
    return someTrail && leads(rival);
}

std::optional<double> Standings::ratioOf(qsizetype rival) const {
    // A share of a share says nothing.
    const bool hasRatio = m_measure.quantity != Quantity::Percent && !m_measure.isGain && competes(rival) && m_best > 0;
    return hasRatio ? std::optional(valueOf(rival).value_or(0) / m_best.value_or(1)) : std::nullopt;
}

QList<qsizetype> Standings::order() const {
    QList<qsizetype> rivals;
    for (qsizetype rival = 0; rival < m_entries.size(); ++rival) {
        if (valueOf(rival)) {
            rivals.append(rival);
        }
    }
    std::ranges::stable_sort(rivals, {}, [this](qsizetype rival) {
        return std::pair(m_entries[rival].shortfalls, valueOf(rival).value_or(0) * (m_measure.isGain ? -1 : 1));
    });
    return rivals;
}

} // namespace polku
