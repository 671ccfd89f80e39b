#pragma once

#include "core/data.h"

#include <nlohmann/json.hpp>

namespace warpbench {

// What `info --json` prints: `kind`, then the facts of a mesh, volume, table or image.
nlohmann::ordered_json describe(const Data& data);

} // namespace warpbench
