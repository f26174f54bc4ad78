#include "catalogue/catalogue.hpp"

#include <sys/stat.h>

#include "catalogue/schema.hpp"
#include "support/error.hpp"

namespace mazecat {
namespace {

constexpr std::int64_t application_id = 0x4D5A4354;  // "MZCT"

Error no_catalogue(const std::string& path) {
    return Error("there is no catalogue at {}; make one with 'mazecat import FILE', or name one with --db", path);
}

std::string checked_path(const std::string& path, Access access) {
    if (access != Access::create && !catalogue_exists(path)) throw no_catalogue(path);
    return path;
}

bool is_blank(Database& database) {
    return database.integer("PRAGMA application_id") == 0 && !database.integer("SELECT 1 FROM sqlite_schema");
}

void create_schema(Database& database) {
    // Pages that hold several chunks each waste little.
    database.script("PRAGMA page_size = 16384");
    Transaction transaction(database);
    if (!is_blank(database)) return;  // another process was quicker
    database.script(table_definitions() + view_definitions());
    database.script(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, format_version));
    transaction.commit();
}

}  // namespace

Catalogue::Catalogue(const std::string& path, Access access)
    : Database(checked_path(path, access), access == Access::create), access_(access) {
    script("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = OFF");
    if (is_blank(*this)) {
        if (access != Access::create) throw no_catalogue(path);
        create_schema(*this);
    }
    if (integer("PRAGMA application_id") != application_id) {
        throw Error("{} is another program's database, not a mazecat catalogue; name a different file with --db", path);
    }
    if (const std::int64_t version = *integer("PRAGMA user_version"); version != format_version) {
        throw Error("{} has catalogue format {}, and this mazecat reads format {}; use a newer mazecat", path, version,
                    format_version);
    }
    // Chunks are read once, and memory to keep them in is slow to get. Changed pages may take more before they spill.
    script("PRAGMA cache_size = -1024; PRAGMA cache_spill = -8192");
    if (access == Access::read) script("PRAGMA query_only = ON");
}

bool catalogue_exists(const std::string& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && status.st_size != 0;
}

}  // namespace mazecat
