#pragma once

#include "app/cli/options.h"
#include "publish/exporter.h"

namespace warpbench::cli {

// Writes a command's files, and never over one that it has read unless asked to.
class Outputs : private OffScreenViews, public Exporter {
public:
    // Refuses at once an output that the options name and that could not be written.
    Outputs(const Options& options, std::vector<std::filesystem::path> inputs, bool onCuda);

    using Exporter::write;
    // To the file of --timings, if there is one.
    void writeTimings(const TimingLog& timings, const Project& project);
    void write(const std::vector<SweepPoint>& sweep, const std::filesystem::path& file);
    // The files of each step that differs, as writeAll() would name them.
    void writeDifferences(const ProjectComparison& comparison, const std::filesystem::path& folder);
    // Every step's files: pictures of what can be shown, meshes as PLY, and CSV reports.
    void writeAll(const Project& project, const Frame& frame, const TimingLog& timings,
                  const std::filesystem::path& folder);

    void save(const Data& data, const std::filesystem::path& file, const Progress& progress) override;

private:
    void writeSteps(const Project& project, const Frame& frame, const std::filesystem::path& folder, bool pictures);

    const Options& m_options;
};

} // namespace warpbench::cli
