#pragma once

#include "project/evaluator.h"
#include "raytrace/image_difference.h"

namespace warpbench {

struct Comparison {
    uint64_t elements = 0;
    uint64_t differing = 0; // in any bit, or present on one side only
    // For ray-traced pictures, which need only agree within their sampling noise.
    std::optional<ImageDifference> picture;

    bool passed() const { return picture ? picture->difference <= picture->tolerance : differing == 0; }
};

Comparison compareData(const Data& first, const Data& second);

struct ProjectComparison {
    std::vector<std::pair<std::string, Comparison>> steps;
    std::vector<StepTime> firstTimes;
    std::vector<StepTime> secondTimes;

    bool passed() const;
};

// Runs the project on both devices. Steps that follow a picture are given the same picture on both.
ProjectComparison compareDevices(const Project& project, Device& first, Device& second, const Progress& progress = {});

} // namespace warpbench
