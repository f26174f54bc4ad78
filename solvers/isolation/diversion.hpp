#pragma once

#include "support/files.hpp"

namespace mazecat {

// While one lives, standard output goes to standard error, so that what a plugin prints stays out of the data.
class OutputDiversion {
public:
    OutputDiversion();
    OutputDiversion(const OutputDiversion&) = delete;
    OutputDiversion& operator=(const OutputDiversion&) = delete;
    ~OutputDiversion();

private:
    Descriptor output_;
};

}  // namespace mazecat
