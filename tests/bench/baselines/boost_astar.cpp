// Boost.Graph's astar_search on a Moving AI map, at its best: a compressed graph, working arrays that are allocated
// once, the octile heuristic, and a stop at the goal. Building the graph is not timed.
// usage: boost_astar MAP < legs      prints: SUM_OF_LENGTHS NANOSECONDS_PER_LEG
// A leg is ROW COL ROW COL, from 1. One that cannot be walked adds nothing.
#define BOOST_ALLOW_DEPRECATED_HEADERS  // which Boost.Graph includes itself
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <numbers>
#include <string>
#include <vector>

namespace {

struct Move {
    double cost;
};

using Vertex = unsigned;
using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Move, boost::no_property, Vertex>;

// One vertex for each open cell.
struct Map {
    static constexpr Vertex blocked = ~0U;

    struct Place {
        int row, col;
    };

    std::vector<std::vector<Vertex>> vertices;  // by row and column, with a blocked border
    std::vector<Place> places;                  // by vertex
};

Map read_map(const char* path) {
    std::ifstream file(path);
    std::string word;
    int height = 0, width = 0;
    file >> word >> word >> word >> height >> word >> width >> word;
    Map map{std::vector(height + 2, std::vector(width + 2, Map::blocked))};
    for (int row = 1; row <= height && file >> word; ++row) {
        for (int col = 1; col <= width; ++col) {
            if (std::string_view(".GS").find(word.at(col - 1)) == std::string_view::npos) continue;
            map.vertices[row][col] = static_cast<Vertex>(map.places.size());
            map.places.push_back({row, col});
        }
    }
    return map;
}

Graph make_graph(const Map& map) {
    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Move> moves;
    const auto is_open = [&](int row, int col) { return map.vertices[row][col] != Map::blocked; };
    for (const auto [row, col] : map.places) {
        for (int way = 0; way < 9; ++way) {
            const int to_row = row + way / 3 - 1, to_col = col + way % 3 - 1;
            if (way == 4 || !is_open(to_row, to_col) || !is_open(row, to_col) || !is_open(to_row, col)) continue;
            edges.emplace_back(map.vertices[row][col], map.vertices[to_row][to_col]);
            moves.push_back({to_row != row && to_col != col ? std::numbers::sqrt2 : 1});
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), moves.begin(), static_cast<Vertex>(map.places.size())};
}

struct Arrived {};

struct StopAtGoal : boost::default_astar_visitor {
    Vertex goal;

    void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
        if (vertex == goal) throw Arrived{};
    }
};

class Search {
public:
    explicit Search(const Map& map)
        : places_(map.places),
          graph_(make_graph(map)),
          distances_(places_.size()),
          ranks_(places_.size()),
          colours_(places_.size()) {}

    double length(Vertex start, Vertex goal) {
        const auto octile = [&](Vertex vertex) {
            const int rows = std::abs(places_[vertex].row - places_[goal].row);
            const int cols = std::abs(places_[vertex].col - places_[goal].col);
            return std::max(rows, cols) + (std::numbers::sqrt2 - 1) * std::min(rows, cols);
        };
        try {
            boost::astar_search(graph_, start, octile,
                                boost::weight_map(boost::get(&Move::cost, graph_))
                                    .distance_map(distances_.data())
                                    .rank_map(ranks_.data())
                                    .color_map(colours_.data())
                                    .visitor(StopAtGoal{{}, goal}));
        } catch (const Arrived&) {
            return distances_[goal];
        }
        return 0;
    }

private:
    const std::vector<Map::Place>& places_;
    Graph graph_;
    std::vector<double> distances_, ranks_;
    std::vector<boost::default_color_type> colours_;
};

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::invalid_argument("usage: boost_astar MAP < legs");
    const Map map = read_map(argv[1]);
    std::vector<Vertex> ends;
    for (int row = 0, col = 0; std::scanf("%d %d", &row, &col) == 2;) ends.push_back(map.vertices.at(row).at(col));

    Search search(map);
    double total = 0;
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t end = 1; end < ends.size(); end += 2) total += search.length(ends[end - 1], ends[end]);
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    std::printf("%.6f %.1f\n", total, 2 * taken.count() / static_cast<double>(ends.size()));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
