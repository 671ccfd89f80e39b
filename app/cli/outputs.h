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
    // As a table, or as a chart where the file is an image.
    void write(const TimingLog& timings, const std::filesystem::path& file);
    // Every step's files: pictures of what can be shown, meshes as PLY, and CSV reports.
    void writeAll(const Project& project, const Frame& frame, const TimingLog& timings,
                  const std::filesystem::path& folder);

    const std::vector<std::string>& written() const { return m_written; }

private:
    void guard(const std::filesystem::path& file) const;
    void save(const Data& data, const std::filesystem::path& file);
    Image pictureOf(const Project& project, const Frame& frame, const std::string& name);

    const Options& m_options;
    std::vector<std::filesystem::path> m_inputs;
    OffScreenViews m_views;
    std::vector<std::string> m_written;
};

} // namespace warpbench::cli
