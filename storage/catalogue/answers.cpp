#include "catalogue/answers.hpp"

#include <algorithm>
#include <array>

#include "catalogue/digits.hpp"
#include "catalogue/schema.hpp"
#include "support/hash.hpp"

namespace mazecat {

// Straight steps are stored plus one, which makes "unreachable" 0. A chunk with no diagonal step has NULL for them.
RowId store_answers(Catalogue& catalogue, std::span<const Steps> answers) {
    const std::string hash = Hasher().add(answers).hex();
    if (const auto twin = catalogue.integer("SELECT id FROM answer_lists WHERE hash = ?", {hash})) return *twin;
    const RowId list = catalogue.insert("INSERT INTO answer_lists (hash, legs) VALUES (?, ?)", {hash, answers.size()});
    std::array<std::uint32_t, chunk_size> straight{}, diagonal{};
    for (std::size_t first = 0; first < answers.size(); first += chunk_size) {
        const std::size_t size = std::min(chunk_size, answers.size() - first);
        std::uint32_t any_diagonal = 0;
        for (std::size_t at = 0; at < size; ++at) {
            straight[at] = answers[first + at].straight + 1;
            diagonal[at] = answers[first + at].diagonal;
            any_diagonal |= diagonal[at];
        }
        catalogue.execute("INSERT INTO answer_chunks (list, chunk, size, straight, diagonal) VALUES (?, ?, ?, ?, ?)",
                          {list, first / chunk_size, size, Blob{pack_digits({straight.data(), size})},
                           any_diagonal == 0 ? Value() : Blob{pack_digits({diagonal.data(), size})}});
    }
    return list;
}

std::optional<std::vector<Steps>> load_answers(Catalogue& catalogue, RowId list, std::size_t legs) {
    std::vector<Steps> answers(legs);
    std::array<std::uint32_t, chunk_size> straight{}, diagonal{};
    Cursor chunks =
        catalogue.query("SELECT straight, diagonal FROM answer_chunks WHERE list = ? ORDER BY chunk", {list});
    for (std::size_t first = 0; first < legs; first += chunk_size) {
        const std::size_t size = std::min(chunk_size, legs - first);
        if (!chunks.next() || !unpack_digits(chunks.bytes(0), {straight.data(), size})) return std::nullopt;
        const bool any_diagonal = !chunks.value(1).is_null();
        if (any_diagonal && !unpack_digits(chunks.bytes(1), {diagonal.data(), size})) return std::nullopt;
        for (std::size_t at = 0; at < size; ++at) {
            answers[first + at] = {straight[at] - 1, any_diagonal ? diagonal[at] : 0};
        }
    }
    const std::string hash = Hasher().add(answers).hex();
    if (!catalogue.integer("SELECT 1 FROM answer_lists WHERE id = ? AND hash = ?", {list, hash})) return std::nullopt;
    return answers;
}

}  // namespace mazecat
