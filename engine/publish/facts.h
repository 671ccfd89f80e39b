#pragma once

#include "project/compare.h"

#include <nlohmann/json.hpp>

// What commands and reports tell of results.
namespace warpbench {

nlohmann::ordered_json factsOf(const Data& result);
nlohmann::ordered_json factsOf(const Project& project);
nlohmann::ordered_json factsOf(const Comparison& comparison);

// Every series with its range, counts and tallies.
nlohmann::ordered_json seriesOf(const Histogram& histogram);

} // namespace warpbench
