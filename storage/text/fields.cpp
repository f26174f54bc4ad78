#include "text/fields.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace mazecat {
namespace {

constexpr std::array<bool, 256> separators = [] {
    std::array<bool, 256> table{};
    for (const unsigned char separator : std::string_view(" \t,;\"'()[]")) table[separator] = true;
    return table;
}();

bool is_separator(char letter) {
    return separators[static_cast<unsigned char>(letter)];
}

}  // namespace

std::optional<std::string_view> Fields::next() {
    std::size_t start = 0;
    while (start < rest_.size() && is_separator(rest_[start])) ++start;
    std::size_t end = start;
    while (end < rest_.size() && !is_separator(rest_[end])) ++end;
    const std::string_view field = rest_.substr(start, end - start);
    rest_.remove_prefix(end);
    if (field.empty()) return std::nullopt;
    return field;
}

std::span<const std::string_view> first_fields(std::string_view line, std::span<std::string_view> fields) {
    Fields cursor(line);
    for (std::size_t count = 0; count < fields.size(); ++count) {
        const std::optional<std::string_view> field = cursor.next();
        if (!field) return fields.first(count);
        fields[count] = *field;
    }
    return fields;
}

bool is_word(std::string_view field, std::string_view word) {
    return std::equal(field.begin(), field.end(), word.begin(), word.end(),
                      [](char letter, char lower) { return (letter | 0x20) == lower; });
}

std::optional<std::int64_t> parse_integer(std::string_view field) {
    if (field.starts_with('+')) field.remove_prefix(1);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
    const std::string_view tail = field.substr(end - field.data());
    // Not ".000": in some countries that is a thousand.
    if (error != std::errc() || !(tail.empty() || tail == ".0" || tail == ".00")) return std::nullopt;
    return value;
}

std::optional<std::size_t> read_integers(std::string_view line, std::span<std::int64_t> numbers) {
    std::size_t count = 0;
    Fields fields(line);
    while (const std::optional<std::string_view> field = fields.next()) {
        const std::optional<std::int64_t> number = parse_integer(*field);
        if (!number || count == numbers.size()) return std::nullopt;
        numbers[count++] = *number;
    }
    return count;
}

}  // namespace mazecat
