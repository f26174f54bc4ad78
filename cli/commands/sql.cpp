#include "catalogue/user_sql.hpp"
#include "common.hpp"

namespace mazecat {
namespace {

constexpr Parameter query{"QUERY", "", "One or more SQL statements", Times::once};
constexpr Parameter write{"--write", "", "Allow statements that change the catalogue"};

ExitStatus sql(const Arguments& arguments) {
    Catalogue catalogue(catalogue_path(arguments), arguments.has(write) ? Access::write : Access::read);
    run_user_sql(catalogue, arguments.text(query), *printer(arguments));
    return ExitStatus::done;
}

}  // namespace

Command sql_command() {
    return {"sql",
            "Query the catalogue with SQL",
            "mazecat sql \"SELECT route, solver, length, query_ms FROM results\"",
            {query, write},
            sql};
}

}  // namespace mazecat
