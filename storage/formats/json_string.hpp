#pragma once

#include <string>
#include <string_view>

namespace mazecat {

// Quoted and escaped for JSON, in ASCII, which no editor changes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

}  // namespace mazecat
