#include "tests/benchmarks/peers.h"

#include "core/search/estimate.h"
#include "core/search/search_grid.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <libtcod/fov.h>
#include <libtcod/path.h>

namespace polku::bench {
namespace {

using Vertex = std::uint32_t;

struct Edge {
    Cost weight = 0;
};

using Csr =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge, boost::no_property, Vertex, Vertex>;

template <class T>
auto byVertex(std::vector<T>& values) {
    return boost::make_iterator_property_map(values.begin(), boost::typed_identity_property_map<Vertex>());
}

/// Throwing is Boost's documented way to stop a search.
struct GoalReached : std::exception {};

template <class Base>
struct StopAt : Base {
    explicit StopAt(Vertex vertex) : goal(vertex) {}

    // NOLINTNEXTLINE(readability-identifier-naming): Boost's name
    void examine_vertex(Vertex vertex, const Csr& /*graph*/) const {
        if (vertex == goal) {
            throw GoalReached();
        }
    }

    Vertex goal;
};

} // namespace

struct BoostPeer::Graph {
    NodeLayout layout;
    int lowestCost = 1;
    std::vector<Vertex> vertexOfNode;
    std::vector<Cell> cells;
    Csr csr;
    // Kept from query to query, as Polku keeps its own.
    std::vector<Vertex> parents;
    std::vector<Cost> distances;
    std::vector<Cost> ranks;
    std::vector<boost::default_color_type> colours;

    [[nodiscard]] Vertex vertexAt(Cell cell) const { return vertexOfNode[indexOf(layout.nodeAt(cell))]; }

    Cost search(const Unit& query, const auto& call) {
        const Vertex goal = vertexAt(query.goal);
        try {
            call(vertexAt(query.start), goal,
                 boost::weight_map(boost::get(&Edge::weight, csr))
                     .predecessor_map(byVertex(parents))
                     .distance_map(byVertex(distances))
                     .color_map(byVertex(colours)));
        } catch (const GoalReached&) {
            Path path{query.goal};
            for (Vertex vertex = goal; parents[vertex] != vertex; vertex = parents[vertex]) {
                path.push_back(cells[parents[vertex]]);
            }
            return path.back() == query.start ? distances[goal] : kInfinite;
        }
        return kInfinite;
    }
};

BoostPeer::BoostPeer(const Grid& grid) : m_graph(std::make_unique<Graph>()) {
    SearchGrid moves;
    moves.update(grid, Moves::Eight);
    Graph& graph = *m_graph;
    graph.layout = moves.layout();
    graph.lowestCost = grid.lowestCost();
    for (std::size_t node = 0; node < graph.layout.nodeCount(); ++node) {
        graph.vertexOfNode.push_back(static_cast<Vertex>(graph.cells.size()));
        if (moves.costAt(static_cast<Node>(node)) > 0) {
            graph.cells.push_back(graph.layout.cellOf(static_cast<Node>(node)));
        }
    }
    std::vector<std::pair<Vertex, Vertex>> ends;
    std::vector<Edge> edges;
    for (const Cell cell : graph.cells) {
        for (const Direction direction : kDirections) {
            if (const Cell next = cell + offsetOf(direction);
                moves.movesFrom(graph.layout.nodeAt(cell)).contains(direction)) {
                ends.emplace_back(graph.vertexAt(cell), graph.vertexAt(next));
                edges.push_back({lengthOf(direction) * costOf(grid.at(next))});
            }
        }
    }
    const std::size_t vertices = graph.cells.size();
    graph.csr = Csr(boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), static_cast<Vertex>(vertices));
    graph.parents.resize(vertices);
    graph.distances.resize(vertices);
    graph.ranks.resize(vertices);
    graph.colours.resize(vertices);
}

BoostPeer::~BoostPeer() = default;

Cost BoostPeer::aStar(const Unit& query) {
    Graph& graph = *m_graph;
    const Estimate h(query.goal, Heuristic::Octile, Moves::Eight, graph.lowestCost);
    return graph.search(query, [&](Vertex start, Vertex goal, auto maps) {
        boost::astar_search(
            graph.csr, start, [&](Vertex vertex) { return h(graph.cells[vertex]); },
            maps.rank_map(byVertex(graph.ranks)).visitor(StopAt<boost::default_astar_visitor>(goal)));
    });
}

Cost BoostPeer::dijkstra(const Unit& query) {
    return m_graph->search(query, [&](Vertex start, Vertex goal, auto maps) {
        boost::dijkstra_shortest_paths(m_graph->csr, start,
                                       maps.visitor(StopAt<boost::default_dijkstra_visitor>(goal)));
    });
}

struct TcodPeer::Field {
    TCOD_Map* map = nullptr;
    TCOD_dijkstra_t dijkstra = nullptr;
    SearchGrid grid;

    static float costOfMove(int fromX, int fromY, int toX, int toY, void* field) {
        const SearchGrid& grid = static_cast<Field*>(field)->grid;
        const auto costAt = [&](int x, int y) { return grid.costAt(grid.layout().nodeAt({x, y})); };
        return costAt(fromX, toY) > 0 && costAt(toX, fromY) > 0 ? static_cast<float>(costAt(toX, toY)) : 0;
    }
};

TcodPeer::TcodPeer(const Grid& grid, Rule rule) : m_field(std::make_unique<Field>()) {
    m_field->grid.update(grid, Moves::Eight);
    m_field->map = TCOD_map_new(grid.width(), grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            TCOD_map_set_properties(m_field->map, x, y, true, grid.isFree({x, y}));
        }
    }
    constexpr float kRootOfTwo = std::numbers::sqrt2_v<float>;
    m_field->dijkstra = rule == Rule::CutsCorners
                            ? TCOD_dijkstra_new(m_field->map, kRootOfTwo)
                            : TCOD_dijkstra_new_using_function(grid.width(), grid.height(), Field::costOfMove,
                                                               m_field.get(), kRootOfTwo);
}

TcodPeer::~TcodPeer() {
    TCOD_dijkstra_delete(m_field->dijkstra);
    TCOD_map_delete(m_field->map);
}

void TcodPeer::computeField(Cell goal) {
    TCOD_dijkstra_compute(m_field->dijkstra, goal.x, goal.y);
}

} // namespace polku::bench
