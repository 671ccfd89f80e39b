#pragma once

#include "core/progress.h"
#include "project/frame.h"
#include "project/project.h"

namespace warpbench {

// Runs projects on one device, and remembers each step's result so that only what changed runs again.
class Evaluator {
public:
    explicit Evaluator(Device& device) : m_device(device) {}

    // One pass: runs the steps whose inputs or values changed, and refines those that are unfinished.
    // A step that fails is recorded in the frame, and the rest go on.
    // Where `progress` stops it, Cancelled is thrown, and the next pass takes up the step where it was.
    Frame evaluate(const Project& project, const Viewpoint& viewpoint, const Progress& progress = {});

    // Finishes every step, with the project's camera. Throws the first error.
    Frame evaluateFully(const Project& project, const Progress& progress = {});

private:
    // All that a result depends on.
    struct Cause {
        const StepType* type = nullptr;
        std::vector<DataPointer> inputs;
        Values values;
        Viewpoint viewpoint;

        bool operator==(const Cause&) const = default;
    };

    struct Record {
        Cause cause;
        DataPointer result;
        std::optional<Error> error;
        double completion = 1;
        std::any memory;
    };

    static std::optional<Cause> causeOf(const Step& step, const Frame& frame, const Viewpoint& viewpoint);
    void run(const Step& step, Record& record, bool refining, const Progress& progress, Frame& frame);

    Device& m_device;
    std::map<std::string, Record> m_records;
};

// None where the item has no result to tell by.
std::optional<DataKind> kindOf(const Project& project, const Frame& frame, const std::string& name);

// Of what an item shows: its own bounds, or for a picture those of the data that it is a picture of.
Box subjectBounds(const Project& project, const Frame& frame, const std::string& name);

} // namespace warpbench
