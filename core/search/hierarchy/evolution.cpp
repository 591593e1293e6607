#include "core/search/hierarchy/evolution.h"

#include "core/scene/random.h"
#include "core/search/hierarchy/confined.h"
#include "core/text.h"

namespace polku {
namespace {

constexpr std::size_t kQueries = 8;
constexpr std::size_t kPopulation = 16;
constexpr std::size_t kElite = 2;

class Breeder {
public:
    Breeder(const Task& task, const Pieces& pieces, SectorId cluster)
        : m_task(task),
          m_pieces(pieces),
          m_box(pieces.sectors().boxOf(cluster)),
          m_random((std::uint64_t{task.scene.seed} << 32U) + indexOf(cluster)) {}

    Evolution::Training train(int generations) {
        const Genome plain = Genome::plainFor(m_task.scene.moves);
        const std::vector<Query> queries = drawQueries();
        if (std::ranges::all_of(queries, &Query::isPerfect)) {
            return {.genome = plain, .expanded = m_expanded};
        }
        std::vector<Individual> population{{plain, 1}};
        while (population.size() < kPopulation) {
            Genome genome;
            std::ranges::generate(genome.weights, [this] { return m_random.share() * Genome::kHeaviest; });
            population.push_back({genome, fitnessOf(genome, queries)});
        }
        std::vector<float> bestFitness;
        for (int generation = 0;; ++generation) {
            std::ranges::stable_sort(population, {}, &Individual::fitness);
            bestFitness.push_back(static_cast<float>(population.front().fitness));
            if (generation == generations || m_task.stop.stop_requested()) {
                break;
            }
            std::vector<Individual> next(population.begin(), population.begin() + kElite);
            while (next.size() < kPopulation) {
                next.push_back(childOf(population, queries));
            }
            population = std::move(next);
        }
        const Genome winner = population.front().genome;
        const auto unseen = static_cast<float>(fitnessOf(winner, drawQueries()));
        return {winner, std::move(bestFitness), unseen, m_expanded};
    }

private:
    struct Individual {
        Genome genome;
        double fitness = 0;
    };

    struct Query {
        Cell from;
        Cell to;
        /// By plain A*.
        double expanded = 0;
        double cost = 0;

        /// No path has fewer moves than it expanded cells.
        bool isPerfect = false;
    };

    /// Of distinct cells within one piece. There may be none.
    std::vector<Query> drawQueries() {
        std::vector<Query> queries;
        const auto anyCell = [this] {
            return Cell{m_random.between(m_box.first.x, m_box.last.x), m_random.between(m_box.first.y, m_box.last.y)};
        };
        for (std::size_t tries = 0; tries < 20 * kQueries && queries.size() < kQueries; ++tries) {
            Query query{anyCell(), anyCell()};
            const Grid& map = m_task.scene.grid;
            if (query.from != query.to && map.isFree(query.from) && map.isFree(query.to) &&
                m_pieces.at(query.from) == m_pieces.at(query.to)) {
                std::tie(query.expanded, query.cost) = solve(query, Genome::plainFor(m_task.scene.moves));
                const auto [shorter, longer] =
                    std::minmax({std::abs(query.to.x - query.from.x), std::abs(query.to.y - query.from.y)});
                query.isPerfect = query.expanded == longer + (m_task.scene.moves == Moves::Four ? shorter : 0);
                queries.push_back(query);
            }
        }
        return queries;
    }

    /// The cells expanded, and the cost of the path.
    [[gnu::flatten]] std::pair<double, double> solve(const Query& query, const Genome& genome) {
        const NodeLayout& layout = m_task.grid().layout();
        Silent silent;
        m_queue.reset(Ties::LargerG);
        auto frontier = openFrontier<Rules{.revisit = Revisit::Reopen}>(
            m_task, layout.nodeAt(query.from), m_queue, ByGenome{genome, query.to, m_lowestCost}, silent);
        searchWithin({.box = m_box}, m_task, frontier, layout.nodeAt(query.to), [](Node /*closed*/) {});
        m_expanded += frontier.expanded();
        return {frontier.expanded(), frontier.table().g(layout.nodeAt(query.to))};
    }

    double fitnessOf(const Genome& genome, const std::vector<Query>& queries) {
        constexpr double kWeightOfCost = 10;
        double sum = 0;
        for (const Query& query : queries) {
            const auto [expanded, cost] = solve(query, genome);
            sum += (expanded / query.expanded) + (kWeightOfCost * ((cost / query.cost) - 1));
        }
        return queries.empty() ? 1 : sum / static_cast<double>(queries.size());
    }

    /// The population is in the order of fitness, so the best of three is the one with the lowest index.
    Individual childOf(const std::vector<Individual>& population, const std::vector<Query>& queries) {
        constexpr int kMutationPercent = 20;
        constexpr double kDeviation = 0.2;
        const auto parent = [&] {
            return &population[std::min({m_random.below(kPopulation), m_random.below(kPopulation),
                                         m_random.below(kPopulation)})]
                        .genome;
        };
        const std::array parents{parent(), parent()};
        Genome genome;
        for (std::size_t index = 0; index < genome.weights.size(); ++index) {
            double weight = m_random.pick(parents)->weights[index];
            weight += m_random.chance(kMutationPercent) ? kDeviation * m_random.normal() : 0;
            genome.weights[index] = std::clamp(weight, 0.0, Genome::kHeaviest);
        }
        const auto twin =
            std::ranges::find(population, genome.weights, [](const Individual& other) { return other.genome.weights; });
        return {genome, twin != population.end() ? twin->fitness : fitnessOf(genome, queries)};
    }

    const Task& m_task;
    const Pieces& m_pieces;
    Box m_box;
    Random m_random;
    int m_lowestCost = m_task.scene.grid.lowestCost();
    HeapQueue& m_queue = emptyHeap(m_task);
    std::int64_t m_expanded = 0;
};

} // namespace

void Evolution::update(const Task& task, int side) {
    const Scene& scene = task.scene;
    const int generations = task.parameters[kGenerations];
    const std::optional<std::vector<SectorId>> changed = m_pieces.update(scene.grid, side);
    const std::tuple settings(scene.moves, generations, scene.grid.lowestCost(), scene.seed);
    if (std::exchange(m_settings, settings) != settings || !changed) {
        m_trainings.assign(sectors().count(), {});
        m_untrained = sectors().meeting(scene.grid.box());
    } else {
        m_untrained.insert(m_untrained.end(), changed->begin(), changed->end());
    }
    // A cluster whose training is cut short stays on the list.
    for (const std::size_t all = m_untrained.size(); !m_untrained.empty(); m_untrained.pop_back()) {
        m_trainings[indexOf(m_untrained.back())] = Breeder(task, m_pieces, m_untrained.back()).train(generations);
        if (!task.goesOnPreparing(all - m_untrained.size(), all)) {
            return;
        }
    }
}

ParameterSpec generationsSpec() {
    return {.key = kGenerations.key,
            .label = Tr::tr("Generations"),
            .help = Tr::tr("How long each cluster's sixteen heuristics are bred. The scene's seed drives that."),
            .kind = ParameterSpec::Kind::Integer,
            .initial = 12,
            .maximum = 50};
}

} // namespace polku
