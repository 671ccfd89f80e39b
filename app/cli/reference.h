#pragma once

#include <string>

namespace warpbench::cli {

// docs/steps.md, from the declarations.
std::string stepReference();

} // namespace warpbench::cli
