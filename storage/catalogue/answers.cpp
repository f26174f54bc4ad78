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

}  // namespace mazecat
