// Small pieces of text handling for messages and arguments.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazecat {

// The whole of `text` as a decimal number, or nothing.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

// The non-empty stretches of `text` between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string join(std::span<const std::string> words, std::string_view separator = ", ");

// ASCII letters only.
std::string lower_case(std::string_view text);

// "1 maze", "2 mazes".
std::string counted(std::uint64_t count, std::string_view noun);

// "; did you mean 'x'?" for the nearest of `known`, or "" if none is near.
std::string did_you_mean(std::string_view typed, std::span<const std::string> known);

}  // namespace mazecat
