#pragma once

#include "support/rows.hpp"

namespace mazecat {

// Columns lined up for reading, numbers to the right. Their widths come from the first few thousand rows.
class TablePrinter : public RowSink {
public:
    explicit TablePrinter(bool markdown) : markdown_(markdown) {}

    void begin(std::vector<std::string> columns) override;
    void add(std::span<const Value> row) override;
    void end() override;

private:
    struct Column {
        std::size_t width = 0;
        bool numeric = false;
    };

    std::string cell_text(const Value& value) const;
    void print_held();
    std::string line(const std::vector<std::string>& cells) const;

    bool markdown_;
    bool heading_printed_ = false;
    std::vector<Column> columns_;
    std::vector<std::vector<std::string>> held_;  // the heading first, until it is printed
};

}  // namespace mazecat
