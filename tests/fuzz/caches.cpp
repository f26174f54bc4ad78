// A decoder refuses damaged bytes, or gives what they say. No damage leads to a wrong length.
#include <utility>

#include "catalogue/digits.hpp"
#include "catalogue/hops.hpp"
#include "host/index.hpp"
#include "maze/walls.hpp"
#include "support/mazes.hpp"
#include "support/oracle.hpp"
#include "targets.hpp"

namespace mazecat::fuzz {
namespace {

// Takes the input's first byte; 0 at its end.
std::uint8_t take(std::string_view& input) {
    if (input.empty()) return 0;
    return std::exchange(input, input.substr(1)).front();
}

// Four bytes an edit: what to do, where (in two), and with what.
std::string edited(std::string bytes, std::string_view edits) {
    while (!edits.empty()) {
        const std::uint8_t action = take(edits), low = take(edits), high = take(edits);
        const auto value = static_cast<char>(take(edits));
        const std::size_t at = (high << 8 | low) % (bytes.size() + 1);
        if (action % 8 == 0) bytes.resize(at);
        if (action % 8 == 1) bytes.insert(at, action / 8 + 1, value);
        if (action % 8 == 2) bytes.erase(at, action / 8 + 1);
        if (action % 8 > 2 && at < bytes.size()) bytes[at] = value;
    }
    return bytes;
}

void feed_blob_decoders(std::string_view input) {
    const std::uint32_t height = take(input) % 32, width = take(input);
    std::vector<std::uint32_t> numbers(height + width), again = numbers;
    if (unpack_digits(input, numbers)) {
        expect(unpack_digits(pack_digits(numbers), again) && again == numbers, "digits pack again");
    }
    if (unpack_hops(input, width + 1, numbers)) {
        expect(unpack_hops(pack_hops(numbers, width + 1), width + 1, again) && again == numbers, "hops pack again");
    }
    Grid grid;
    try {
        grid = unpack_walls(height, width, input);
    } catch (const Error&) {
        return;
    }
    expect(unpack_walls(height, width, pack_walls(grid)) == grid, "walls pack again");
    const Maze maze = survey(grid);
    expect(maze.forest.order.size() == maze.shape.cells, "the forest spans the maze");
}

Target blobs_target() {
    Random random(1);
    const Maze maze = survey(test::random_blocks(5, 7, 20, random));
    return {"blobs",
            feed_blob_decoders,
            {"\5\7" + pack_walls(maze.grid), "\2\1" + pack_digits(std::array{7U, 4'000'000'000U, 12U}),
             "\2\1" + pack_hops(std::array{1U, 2U, 900U}, 2)}};
}

// A maze with legs and their true lengths.
struct Sample {
    explicit Sample(std::uint32_t moves) {
        Random random(moves);
        Grid grid = test::damaged(test::random_walls(6, 7, 80, random), 5, random);
        grid.set_moves(moves);
        route = random_route(main_route, RouteKind::pairs, grid, 12, 1);
        truth = test::true_lengths(grid, route.legs);
        maze = survey(std::move(grid));
    }

    Maze maze;
    Route route;
    std::vector<Steps> truth;
};

// The only solver that saves its index is `labels`.
Target index_target() {
    static const Plugin plugin(MAZECAT_BUILD_DIR "/lib/mazecat/labels.so");
    static const std::array samples{Sample(4), Sample(8)};
    static const std::array saved{Index(plugin, samples[0].maze).save(), Index(plugin, samples[1].maze).save()};
    const auto feed = [](std::string_view input) {
        const std::uint8_t choice = take(input);
        const Sample& sample = samples[choice % 2];
        std::string bytes = choice < 128 ? edited(saved[choice / 2 % 2], input) : std::string(input);
        bytes.reserve(32);  // on the heap, and so aligned
        std::optional<Index> index;
        try {
            index.emplace(plugin, sample.maze, SolverSettings{}, bytes);
        } catch (const SolverError&) {
            return;
        }
        expect(Query(*index).lengths(sample.route.legs) == sample.truth, "a loaded index gives true lengths");
    };
    return {"index", feed, {"", "\3", "\3\7\x10\1\xFF", '\x80' + saved[0]}};
}

}  // namespace

std::vector<Target> cache_targets() {
    return {blobs_target(), index_target()};
}

}  // namespace mazecat::fuzz
