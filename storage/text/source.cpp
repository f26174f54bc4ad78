#include "text/source.hpp"

#include <algorithm>

#include "support/files.hpp"
#include "support/memory.hpp"
#include "support/unicode.hpp"
#include "text/encoding.hpp"

namespace mazecat {
namespace {

bool is_blank(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r') || letter == '\x1A';  // ^Z ends DOS files
}

bool is_padding(char letter) {
    return is_blank(letter) || letter == ',' || letter == ';';
}

// The part of a line round `offset`, and a caret under that place.
std::string excerpt(std::string_view text, std::size_t offset) {
    constexpr std::size_t reach = 50;
    std::size_t start = offset > reach ? offset - reach : 0;
    std::size_t end = std::min(text.size(), offset + reach);
    while (start < offset && continues_character(text[start])) ++start;
    while (end < text.size() && end > offset && continues_character(text[end])) --end;
    std::string shown(text.substr(start, end - start));
    std::replace_if(shown.begin(), shown.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    const std::size_t indent = display_width(printable(shown.substr(0, offset - start)));
    return fmt::format("  {}\n  {:>{}}", printable(shown), '^', indent + 1);
}

// What is inside the code fence of a text that was copied with one, on the same lines. Nothing for any other text.
std::optional<std::string> without_fence(std::string_view text) {
    const std::size_t opening = Line{text}.indent();
    if (!text.substr(opening).starts_with(code_fence)) return std::nullopt;
    const std::size_t start = text.find('\n', opening), closing = text.find(code_fence, start);
    if (closing == std::string_view::npos || Lines(text.substr(closing + code_fence.size())).next())
        return std::nullopt;
    return std::string(text.substr(0, opening)).append(text.substr(start, closing - start));
}

// A text that a spreadsheet saved as one column, with spaces for the quotes round its lines. Nothing for any other.
std::optional<std::string> without_quotes(std::string_view text) {
    if (!text.starts_with('"')) return std::nullopt;
    std::string plain(text);
    for (Lines lines(text); const std::optional<Line> line = lines.next();) {
        const std::string_view row = line->text;
        if (!row.starts_with('"') || row.find('"', 1) != row.size() - 1) return std::nullopt;
        const std::size_t start = row.data() - text.data();
        plain[start] = plain[start + row.size() - 1] = ' ';
    }
    return plain;
}

}  // namespace

std::size_t Line::indent() const {
    return std::find_if_not(text.begin(), text.end(), is_blank) - text.begin();
}

std::optional<Line> Lines::next_verbatim() {
    if (rest_.empty()) return std::nullopt;
    std::string_view text = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
    while (!text.empty() && is_padding(text.back())) text.remove_suffix(1);
    return Line{text, ++number_};
}

std::optional<Line> Lines::next() {
    std::optional<Line> line = next_verbatim();
    while (line && line->text.empty()) line = next_verbatim();
    return line;
}

Source::Source(std::string name, std::string bytes)
    : name_(std::move(name)), bytes_(std::move(bytes)), decoded_(decode_text(bytes_)) {
    if (std::optional<std::string> inside = without_fence(text())) decoded_ = std::move(inside);
    if (std::optional<std::string> plain = without_quotes(text())) decoded_ = std::move(plain);
}

Source Source::read(const std::string& path) {
    const std::string name = input_name(path);
    try {
        return {name, read_file(path)};
    } catch (const std::bad_alloc&) {
        throw Error("{}: {}", name, out_of_memory);
    }
}

Error Source::error_at(const Line& line, std::size_t offset, std::string_view cause) const {
    offset = std::min(offset, line.text.size());
    const std::size_t column = count_characters(line.text.substr(0, offset)) + 1;
    return Error("{}:{}:{}: {}\n{}", name_, line.number, column, cause, excerpt(line.text, offset));
}

Error Source::error_at(const Line& line, std::string_view part, std::string_view cause) const {
    return error_at(line, static_cast<std::size_t>(part.data() - line.text.data()), cause);
}

Error Source::error_at_start(std::string_view cause) const {
    const Line first = lines().next().value_or(Line{"", 1});
    return error_at(first, first.indent(), cause);
}

Error Source::error_at_end(std::string_view cause) const {
    Line last{"", 1};
    Lines cursor = lines();
    while (const std::optional<Line> line = cursor.next()) last = *line;
    return error_at(last, last.text.size(), cause);
}

Error Source::error(std::string_view cause) const {
    return Error("{}: {}", name_, cause);
}

}  // namespace mazecat
