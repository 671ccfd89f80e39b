#pragma once

#include "project/evaluator.h"
#include "raytrace/image_difference.h"

namespace warpbench {

// A value passes where its error is at most absolute + relative × |expected|, or at most `ulps`.
struct Tolerance {
    double absolute = 0;
    double relative = 0;
    double ulps = 0;

    bool operator==(const Tolerance&) const = default;
};

struct WorstElement {
    std::string column;
    uint64_t row = 0;
    double expected = 0; // NaN for none
    double actual = 0;
    bool isTableRow = false; // whether `row` is one of the result's table
    std::optional<DVec3> position;
    std::optional<glm::ivec2> pixel;
};

struct Comparison {
    enum class Verdict { NotRun, Identical, WithinTolerance, Different };

    Verdict verdict = Verdict::NotRun;
    // Elements are single values.
    uint64_t elements = 0;
    uint64_t differing = 0; // in any bit, or present on one side only
    uint64_t beyondTolerance = 0;
    // The largest errors. A number against NaN or against nothing is an infinite one.
    double absolute = 0;
    double relative = 0;
    double ulps = 0;
    std::optional<WorstElement> worst;
    // For ray-traced pictures, which with no other tolerance need only agree within their sampling noise.
    std::optional<ImageDifference> picture;
    std::vector<std::string> notes;
    // Where they differ: the mesh, voxels or image coloured by the error, or else a table of the errors.
    DataPointer difference;

    bool passed() const { return verdict == Verdict::Identical || verdict == Verdict::WithinTolerance; }
};

// "not run", "identical", "within tolerance" or "different".
const char* nameOf(Comparison::Verdict verdict);

// Two results of one step, in all that they hold and bit for bit.
Comparison compareData(const Data& first, const Data& second, const Tolerance& tolerance = {});

// A result and what a file holds of it. Float32 values are compared as float32, however the file stores them.
Comparison compareWithFile(const DataPointer& result, const DataPointer& file, const Tolerance& tolerance = {});

struct ProjectComparison {
    std::vector<std::pair<std::string, Comparison>> steps;
    std::vector<StepTime> firstTimes;
    std::vector<StepTime> secondTimes;

    // Whether any step was compared, and whether also none of them differs.
    bool ran() const;
    bool passed() const;
};

// Runs the project on both devices. Steps that follow a picture are given the same picture on both.
ProjectComparison compareDevices(const Project& project, Device& first, Device& second, const Progress& progress = {},
                                 const Tolerance& tolerance = {});

// Gives what an item is to be compared with, or null where there is nothing.
using ReferenceReader = std::function<DataPointer(const std::string& name, DataKind kind)>;

// Runs the project, and compares each item with its reference. A step that has none is "not run".
ProjectComparison compareWithFiles(const Project& project, Device& device, const ReferenceReader& read,
                                   const Progress& progress = {}, const Tolerance& tolerance = {});

// The file in a folder that is named after a step and can hold its kind of result. Throws where there is no such
// folder.
std::optional<std::filesystem::path> savedResult(const std::filesystem::path& folder, const std::string& name,
                                                 DataKind kind);

} // namespace warpbench
