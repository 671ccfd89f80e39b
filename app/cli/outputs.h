#pragma once

#include "app/cli/options.h"
#include "render/off_screen.h"

namespace warpbench::cli {

// Writes a command's files, and never over one that it has read unless asked to.
class Outputs {
public:
    // Refuses at once an output that the options name and that could not be written.
    Outputs(const Options& options, std::vector<std::filesystem::path> inputs, bool onCuda);

    // An item of the project. Where the file is an image and the item is not, its view is drawn.
    void write(const Project& project, const Frame& frame, const std::string& name, const std::filesystem::path& file);
    // As a table, or as a chart where the file is an image, or as a trace where it is JSON.
    void write(const TimingLog& timings, const Project& project, const std::filesystem::path& file);
    // To the file of --timings, if there is one.
    void writeTimings(const TimingLog& timings, const Project& project);
    void write(const std::vector<SweepPoint>& sweep, const std::filesystem::path& file);
    // The files of each step that differs, as writeAll() would name them.
    void writeDifferences(const ProjectComparison& comparison, const std::filesystem::path& folder);
    // Every step's files: pictures of what can be shown, meshes as PLY, and CSV reports.
    void writeAll(const Project& project, const Frame& frame, const TimingLog& timings,
                  const std::filesystem::path& folder);

    const std::vector<std::string>& written() const { return m_written; }

private:
    void guard(const std::filesystem::path& file) const;
    void save(const Data& data, const std::filesystem::path& file);
    void writeSteps(const Project& project, const Frame& frame, const std::filesystem::path& folder, bool pictures);
    Image pictureOf(const Project& project, const Frame& frame, const std::string& name);

    const Options& m_options;
    std::vector<std::filesystem::path> m_inputs;
    OffScreenViews m_views;
    std::vector<std::string> m_written;
};

} // namespace warpbench::cli
