#pragma once

#include "core/search/hierarchy/genome.h"
#include "core/search/parameters.h"
#include "core/search/sectors/pieces.h"
#include "core/search/task.h"

namespace polku {

inline constexpr Parameter<int> kGenerations{"generations"};
ParameterSpec generationsSpec();

/// A heuristic for each cluster, tuned by a genetic algorithm on a few queries within it.
class Evolution {
public:
    struct Training {
        Genome genome;
        /// By generation, from 0. Lower is better, and the plain heuristic has 1. Empty where that cannot be beaten.
        std::vector<float> bestFitness{};
        /// The winner's fitness on as many queries that it was not trained on.
        float unseenFitness = 1;
        std::int64_t expanded = 0;
    };

    /// Trains the clusters whose cells have changed. It must not be used if the task was cancelled.
    void update(const Task& task, int side);

    [[nodiscard]] const Sectors& sectors() const { return m_pieces.sectors(); }
    /// By cluster.
    [[nodiscard]] const std::vector<Training>& trainings() const { return m_trainings; }
    [[nodiscard]] const Genome& genomeAt(Cell cell) const { return m_trainings[indexOf(sectors().at(cell))].genome; }

private:
    Pieces m_pieces;
    /// All that training depends on besides a cluster's cells.
    std::tuple<Moves, int, int, quint32> m_settings;
    std::vector<Training> m_trainings;
    std::vector<SectorId> m_untrained;
};

} // namespace polku
