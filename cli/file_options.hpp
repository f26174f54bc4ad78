// Parameters of the commands that read maze files or store new mazes.
#pragma once

#include "command.hpp"
#include "formats/registry.hpp"
#include "transfer/intake.hpp"

namespace mazecat {

// --as and --moves.
std::vector<Parameter> reading_parameters();
ReadOptions read_options(const Arguments& arguments);

// --tag, --replace and --force.
std::vector<Parameter> intake_parameters();
Intake make_intake(const Arguments& arguments);
// Stores what is waiting, and logs a closing summary that starts with `verb`. A delivery is called a `unit`.
ExitStatus finish_intake(Intake& intake, std::string_view verb, std::string_view unit = "file");

}  // namespace mazecat
