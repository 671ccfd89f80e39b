#pragma once

#include "core/step.h"
#include "project/scene_style.h"

#include <filesystem>
#include <set>

namespace warpbench {

// Datasets and steps are the items of a project, and share one set of names.

struct Dataset {
    std::string name;
    std::filesystem::path file; // absolute
    Values options;             // how the file is read
    DataPointer data;           // null where the file could not be read
    std::string fault;          // then, why
    // Of the file when it was read.
    std::filesystem::file_time_type modified;

    bool operator==(const Dataset&) const = default;
};

struct Step {
    std::string name;
    const StepType* type = nullptr;
    // By the input's key: the name of a dataset or of an earlier step.
    std::map<std::string, std::string> inputs;
    Values values;
    bool enabled = true;

    // The input that it carries on from: the scene that it adds to, or else its first.
    std::string sourceKey() const { return inputs.contains("scene") ? "scene" : "input"; }
    // What that input reads; empty for a step that makes data.
    std::string source() const { return inputs.contains(sourceKey()) ? inputs.at(sourceKey()) : ""; }
    // A disabled step hands on its source unchanged, so one with no source cannot be disabled.
    bool isBypassed() const { return !enabled && !source().empty(); }

    bool operator==(const Step&) const = default;
};

// A 3D view beside the main one.
struct SideView {
    std::string shown;
    std::optional<Camera> camera;
    SceneStyle style;

    bool operator==(const SideView&) const = default;
};

struct ViewState {
    std::string shown;            // the item in the 3D view
    std::set<std::string> pinned; // items that stay in it whatever is shown
    std::optional<Camera> camera; // none: frame what is shown
    SceneStyle style;
    std::vector<SideView> others;

    bool operator==(const ViewState&) const = default;
};

// A value: copies are cheap, because they share the datasets' contents.
struct Project {
    std::vector<Dataset> datasets;
    std::vector<Step> steps;
    ViewState view;
    std::string description;

    // Null where the name is not that of a dataset, or of a step.
    const Dataset* dataset(const std::string& name) const;
    const Step* step(const std::string& name) const;
    Step* step(const std::string& name);
    std::vector<std::string> names() const;
    bool contains(const std::string& name) const { return dataset(name) != nullptr || step(name) != nullptr; }
    // With a number where it is taken.
    std::string freeName(const std::string& wanted) const;

    // These return the item's name, made free.
    std::string add(Dataset dataset);
    std::string add(Step step);
    // Also removes the steps that depend on it.
    void remove(const std::string& name);
    // Throws an error for a name that cannot be used.
    void rename(const std::string& from, const std::string& to);
    // The project that computes the same with no disabled step.
    Project withoutDisabled() const;

    // The item and every step that reads it, directly or not.
    std::set<std::string> downstreamOf(const std::string& name) const;
    // Whether any step depends on the camera.
    bool hasPicture() const;
    // Only the item and what it is computed from.
    Project upTo(const std::string& name) const;

    // From "STEP.PARAMETER=VALUE". Throws a usage error.
    void assign(const std::string& assignment);
    // Throws an error for a name that cannot be used, or an input that is missing or comes later.
    void check() const;

    bool operator==(const Project&) const = default;
};

} // namespace warpbench
