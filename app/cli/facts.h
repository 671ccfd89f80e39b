#pragma once

#include "project/compare.h"

#include <nlohmann/json.hpp>

// What commands print of their results.
namespace warpbench::cli {

nlohmann::ordered_json factsOf(const Data& result);
nlohmann::ordered_json factsOf(const Project& project);
nlohmann::ordered_json factsOf(const Comparison& comparison);

// Every series with its range, counts and tallies.
nlohmann::ordered_json seriesOf(const Histogram& histogram);

} // namespace warpbench::cli
