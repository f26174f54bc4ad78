#include "catalogue/content/answers.hpp"

#include <algorithm>
#include <array>

#include "catalogue/content/digits.hpp"
#include "catalogue/integrity/damage.hpp"
#include "catalogue/schema/schema.hpp"
#include "support/hash.hpp"

namespace mazecat {
namespace {

// Straight steps are stored plus one, which makes "unreachable" 0. A chunk with no diagonal step has NULL for them.
void store_chunks(Catalogue& catalogue, RowId list, std::span<const Steps> answers) {
    catalogue.execute("DELETE FROM answer_chunks WHERE list = ?", {list});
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
}

}  // namespace

std::string answers_hash(std::span<const Steps> answers) {
    return Hasher().add(answers).hex();
}

RowId store_answers(Catalogue& catalogue, std::span<const Steps> answers) {
    const std::string hash = answers_hash(answers);
    std::optional<RowId> list = catalogue.integer("SELECT id FROM answer_lists WHERE hash = ?", {hash});
    if (list && load_answers(catalogue, *list, answers.size())) return *list;
    if (list) {
        catalogue.execute("UPDATE answer_lists SET legs = ? WHERE id = ?", {answers.size(), *list});
    } else {
        list = catalogue.insert("INSERT INTO answer_lists (hash, legs) VALUES (?, ?)", {hash, answers.size()});
    }
    store_chunks(catalogue, *list, answers);
    return *list;
}

std::optional<std::vector<Steps>> load_answers(Catalogue& catalogue, RowId list, std::size_t legs) {
    if (catalogue.integer("SELECT count(*) FROM answer_chunks WHERE list = ?", {list}) != chunks_for(legs))
        return std::nullopt;
    std::vector<Steps> answers;
    answers.reserve(legs);
    std::array<std::uint32_t, chunk_size> straight{}, diagonal{};
    Cursor chunks = catalogue.query(
        "SELECT chunk, size, straight, diagonal FROM answer_chunks WHERE list = ? ORDER BY chunk", {list});
    for (std::size_t first = 0; first < legs; first += chunk_size) {
        const std::size_t size = std::min(chunk_size, legs - first);
        if (!next_chunk(chunks, first, size) || !read_digits(chunks, 2, {straight.data(), size})) return std::nullopt;
        const bool any_diagonal = !chunks.value(3).is_null();
        if (any_diagonal && !read_digits(chunks, 3, {diagonal.data(), size})) return std::nullopt;
        answers.resize(first + size);
        for (std::size_t at = 0; at < size; ++at) {
            answers[first + at] = {straight[at] - 1, any_diagonal ? diagonal[at] : 0};
        }
    }
    constexpr std::string_view agrees = "SELECT 1 FROM answer_lists WHERE id = ? AND hash = ? AND legs = ?";
    if (!catalogue.integer(agrees, {list, answers_hash(answers), legs})) return std::nullopt;
    return answers;
}

}  // namespace mazecat
