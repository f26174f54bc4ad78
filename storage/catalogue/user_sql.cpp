#include "catalogue/user_sql.hpp"

#include <sqlite3.h>

#include "support/error.hpp"
#include "support/words.hpp"

namespace mazecat {
namespace {

Error bad_statement(Catalogue& catalogue) {
    const std::string message = sqlite3_errmsg(catalogue.handle());
    const auto hint = [&](std::string_view lead, std::string_view known_names) -> std::string {
        if (!message.starts_with(lead)) return "";
        return did_you_mean(message.substr(lead.size()), catalogue.texts(known_names));
    };
    const std::string table = hint("no such table: ", "SELECT name FROM sqlite_schema WHERE type = 'view'");
    const std::string column = hint("no such column: ", R"(
        SELECT c.name FROM sqlite_schema v, pragma_table_info(v.name) c WHERE v.type = 'view')");
    return Error("in the SQL: {}{}{}", message, table, column);
}

// Takes the first statement off `rest`, and checks it. It is "" for one that is only a comment.
std::string_view next_statement(Catalogue& catalogue, const char*& rest) {
    const char* const start = rest;
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(catalogue.handle(), start, -1, &prepared, &rest) != SQLITE_OK)
        throw bad_statement(catalogue);
    if (prepared == nullptr) return "";
    const bool writes = sqlite3_stmt_readonly(prepared) == 0;
    sqlite3_finalize(prepared);
    if (writes && catalogue.access() == Access::read) throw Error("this SQL writes; add --write to allow that");
    return {start, rest};
}

}  // namespace

void run_user_sql(Catalogue& catalogue, const std::string& sql, RowSink& sink) {
    for (const char* rest = sql.c_str(); *rest != '\0';) {
        const std::string_view statement = next_statement(catalogue, rest);
        if (!statement.empty()) catalogue.query(statement).send_to(sink);
    }
    if (sqlite3_get_autocommit(catalogue.handle()) == 0 && catalogue.access() != Access::read) {
        throw Error("the SQL left a transaction open, so it was rolled back; end it with COMMIT");
    }
}

}  // namespace mazecat
