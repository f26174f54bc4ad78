#include "catalogue/sqlite/sql_values.hpp"

#include <sqlite3.h>

namespace mazecat {
namespace {

template <class... Cases>
struct OneOf : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
OneOf(Cases...) -> OneOf<Cases...>;

// SQLite takes a null pointer for NULL.
const char* start_of(std::string_view bytes) {
    return bytes.empty() ? "" : bytes.data();
}

}  // namespace

Value from_sqlite(sqlite3_value* value) {
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_NULL) return {};
    if (type == SQLITE_INTEGER) return sqlite3_value_int64(value);
    if (type == SQLITE_FLOAT) return sqlite3_value_double(value);
    const auto* start = static_cast<const char*>(sqlite3_value_blob(value));
    const std::string_view bytes(start, sqlite3_value_bytes(value));
    return type == SQLITE_TEXT ? Value(bytes) : Value(Blob{bytes});
}

std::optional<std::vector<Value>> from_sqlite(int count, sqlite3_value** values) {
    std::vector<Value> arguments(count);
    for (int at = 0; at < count; ++at) {
        arguments[at] = from_sqlite(values[at]);
        if (arguments[at].is_null()) return std::nullopt;
    }
    return arguments;
}

void set_result(sqlite3_context* context, const Value& value) {
    std::visit(OneOf{[&](std::monostate) { sqlite3_result_null(context); },
                     [&](std::int64_t number) { sqlite3_result_int64(context, number); },
                     [&](double number) { sqlite3_result_double(context, number); },
                     [&](std::string_view text) {
                         sqlite3_result_text64(context, start_of(text), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
                     },
                     [&](Blob blob) {
                         sqlite3_result_blob64(context, start_of(blob.bytes), blob.bytes.size(), SQLITE_TRANSIENT);
                     }},
               value.held);
}

}  // namespace mazecat
