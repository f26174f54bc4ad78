#include "output/table.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>
#include <utility>

#include "output/printer.hpp"
#include "support/log.hpp"
#include "support/words.hpp"
#include "text/encoding.hpp"

namespace mazecat {

void TablePrinter::begin(std::vector<std::string> columns) {
    if (std::exchange(heading_printed_, false)) print("\n");
    columns_.assign(columns.size(), {});
    add(std::vector<Value>(columns.begin(), columns.end()));
}

void TablePrinter::add(std::span<const Value> row) {
    constexpr std::size_t most_held = 5000;
    std::vector<std::string>& cells = held_.emplace_back();
    for (std::size_t column = 0; column < row.size(); ++column) {
        cells.push_back(cell_text(row[column]));
        columns_[column].width = std::max(columns_[column].width, count_characters(cells.back()));
        columns_[column].numeric |= row[column].is_number();
    }
    if (held_.size() == most_held) print_held();
}

void TablePrinter::end() {
    print_held();
}

std::string TablePrinter::cell_text(const Value& value) const {
    if (const double* real = std::get_if<double>(&value.held); real != nullptr && std::abs(*real) >= 1e-3) {
        return to_text(std::abs(*real) < 1e9 ? std::round(*real * 1e6) / 1e6 : *real);
    }
    std::string text;
    for (const char letter : printable(to_text(value))) {
        if (markdown_ && std::string_view("\\|<*`[").find(letter) != std::string_view::npos) text += '\\';
        text += letter;
    }
    return text;
}

void TablePrinter::print_held() {
    for (const std::vector<std::string>& cells : held_) {
        if (std::exchange(heading_printed_, true)) {
            print(line(cells) + '\n');
            continue;
        }
        std::vector<std::string> rules;
        for (const auto [width, numeric] : columns_) {
            rules.emplace_back(std::max<std::size_t>(width, markdown_ ? 2 : 1), '-');
            if (markdown_ && numeric) rules.back().back() = ':';
        }
        const bool bold = !markdown_ && log::wants_colour(STDOUT_FILENO);
        print(fmt::format("{}{}{}\n{}\n", bold ? "\033[1m" : "", line(cells), bold ? "\033[0m" : "", line(rules)));
    }
    held_.clear();
}

std::string TablePrinter::line(const std::vector<std::string>& cells) const {
    std::string text = markdown_ ? "| " : "";
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const auto [width, numeric] = columns_[column];
        const std::string padding(width - std::min(width, count_characters(cells[column])), ' ');
        text += numeric ? padding + cells[column] : cells[column] + padding;
        text += markdown_ ? " | " : "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

}  // namespace mazecat
