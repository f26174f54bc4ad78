#include "support/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <clocale>
#include <cwchar>

namespace mazecat {
namespace {

struct Character {
    std::uint32_t code = 0;
    std::size_t size = 1;
    bool is_valid = false;  // if not, `code` is a stray byte
};

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return {lead, 1, true};
    const std::size_t size = std::countl_one(lead);
    if (size < 2 || size > 4 || size > text.size()) return {lead};
    std::uint32_t code = lead & 0x7F >> size;
    for (const char next : text.substr(1, size - 1)) {
        if (!continues_character(next)) return {lead};
        code = code << 6 | (next & 0x3F);
    }
    constexpr std::array<std::uint32_t, 3> least{0x80, 0x800, 0x10000};
    if (code < least[size - 2] || (code >= 0xD800 && code <= 0xDFFF) || code > 0x10FFFF) return {lead};
    return {code, size, true};
}

// C0 and C1 controls, marks of direction, separators of lines, and the two codes that XML forbids.
bool is_control(std::uint32_t code) {
    const auto within = [&](std::uint32_t first, std::uint32_t last) { return code >= first && code <= last; };
    if (code < 0xA0) return !within(' ', '~');
    return code == 0x061C || within(0x200E, 0x200F) || within(0x2028, 0x202E) || within(0x2066, 0x2069) ||
           within(0xFFFE, 0xFFFF);
}

// As bash reads it in $'...'.
std::string spelling(Character character) {
    if (character.code == '\n') return "\\n";
    return character.size == 1 ? fmt::format("\\x{:02x}", character.code) : fmt::format("\\u{:04x}", character.code);
}

template <class Unwanted>
std::string spelled_out(std::string_view text, Unwanted is_unwanted) {
    std::string spelled;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size();) {
        const Character character = first_character(text.substr(at));
        if (!character.is_valid || is_unwanted(character.code)) {
            spelled.append(text.substr(copied, at - copied)).append(spelling(character));
            copied = at + character.size;
        }
        at += character.size;
    }
    return spelled.append(text.substr(copied));
}

// The C library knows, in any UTF-8 locale. What it does not know takes one column.
std::size_t width_of(std::uint32_t code) {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(utf8);
    const int width = wcwidth(static_cast<wchar_t>(code));
    uselocale(before);
    return width < 0 ? 1 : width;
}

}  // namespace

std::string well_formed(std::string_view text) {
    return spelled_out(text, [](std::uint32_t code) { return code == 0; });
}

std::string with_raw_bytes(std::string_view text) {
    std::string raw;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool spelled = text.size() >= 4 && text.starts_with("\\x") &&
                             std::from_chars(text.data() + 2, text.data() + 4, byte, 16).ec == std::errc() &&
                             byte >= 0x80;
        raw += spelled ? static_cast<char>(byte) : text.front();
        text.remove_prefix(spelled ? 4 : 1);
    }
    return raw;
}

std::string printable(std::string_view text, std::string_view kept) {
    return spelled_out(text, [&](std::uint32_t code) {
        return is_control(code) && (code >= 0x80 || kept.find(static_cast<char>(code)) == std::string_view::npos);
    });
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const Character character = first_character(text);
        width += character.size == 1 ? 1 : width_of(character.code);
        text.remove_prefix(character.size);
    }
    return width;
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
    if (text.size() <= most) return text;
    while (most > 0 && continues_character(text[most])) --most;
    return text.substr(0, most);
}

std::string shortened(std::string_view text, std::size_t most) {
    if (text.size() <= most) return std::string(text);
    std::size_t tail = text.size() - (most - 1) / 2;
    while (tail < text.size() && continues_character(text[tail])) ++tail;
    return fmt::format("{}…{}", first_bytes(text, most / 2), text.substr(tail));
}

}  // namespace mazecat
