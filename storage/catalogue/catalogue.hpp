#pragma once

#include <string>

#include "catalogue/database.hpp"

namespace mazecat {

enum class Access {
    read,
    write,   // to a catalogue that exists
    create,  // write, and make the catalogue if there is none
};

// A database that is known to be a catalogue of this format version. Functions of this folder that change it expect
// the caller to hold a Transaction, unless they say otherwise.
class Catalogue : public Database {
public:
    // Refuses a foreign or newer file, and leaves it untouched.
    Catalogue(const std::string& path, Access access);

    Access access() const { return access_; }

private:
    Access access_;
};

// Whether there is a file with something in it.
bool catalogue_exists(const std::string& path);

}  // namespace mazecat
