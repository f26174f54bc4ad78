#include "text/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace mazecat {
namespace {

using namespace std::string_view_literals;

struct Replacement {
    std::string_view from, to;
};

// What editors and web pages put in without showing it.
constexpr std::array invisible{
    Replacement{"\u00A0", " "}, Replacement{"\u2007", " "}, Replacement{"\u202F", " "}, Replacement{"\uFEFF", ""},
    Replacement{"\u200B", ""},  Replacement{"\r\n", "\n"},  Replacement{"\r", "\n"},
};

// Empty if the bytes are not in that encoding.
std::string to_utf8(std::string_view bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return "";
    std::string text(bytes.size() / 2 * 3, '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t in_left = bytes.size(), out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    text.resize(in_left == 0 ? text.size() - out_left : 0);
    return text;
}

std::string without_invisibles(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const bool ordinary = text[0] != '\r' && (text[0] & 0x80) == 0;
        const auto* found = ordinary ? invisible.end()
                                     : std::find_if(invisible.begin(), invisible.end(),
                                                    [&](const Replacement& r) { return text.starts_with(r.from); });
        plain += found == invisible.end() ? text.substr(0, 1) : found->to;
        text.remove_prefix(found == invisible.end() ? 1 : found->from.size());
    }
    return plain;
}

// ASCII with no lone CR, which is nearly every file.
bool is_plain(std::string_view bytes) {
    for (std::size_t at = bytes.find('\r'); at < bytes.size(); at = bytes.find('\r', at + 1)) {
        if (at + 1 < bytes.size() && bytes[at + 1] != '\n') return false;
    }
    std::uint8_t bits = 0;
    for (const char byte : bytes) bits |= static_cast<std::uint8_t>(byte);
    return bits < 0x80;
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        return without_invisibles(to_utf8(bytes, "UTF-32"));
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return without_invisibles(to_utf8(bytes, "UTF-16"));
    }
    if (bytes.find('\0') != std::string_view::npos) return "";
    if (is_plain(bytes)) return std::nullopt;
    return without_invisibles(bytes);
}

std::size_t count_characters(std::string_view text) {
    return text.size() - std::count_if(text.begin(), text.end(), continues_character);
}

}  // namespace mazecat
