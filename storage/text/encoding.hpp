#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/unicode.hpp"

namespace mazecat {

// The text that Source::text() promises, or nothing if `bytes` is that already. A byte-order mark says UTF-16 or
// UTF-32; all else is taken as UTF-8, and bytes that are not (a Latin-1 title, say) pass through.
std::optional<std::string> decode_text(std::string_view bytes);

std::size_t count_characters(std::string_view text);

}  // namespace mazecat
