// Making a failure small enough to understand.
#pragma once

#include <functional>

#include "conformance/specimens.hpp"

namespace mazecat::conformance {

// Takes away legs, rows, columns, cells and passages for as long as `fails` holds of what is left, or until the
// seconds are up. The result is the last specimen of which it held, or else the one given.
Specimen shrink(Specimen specimen, const std::function<bool(const Specimen&)>& fails, double seconds);

}  // namespace mazecat::conformance
