#include "app/cli/outputs.h"

#include "app/cli/console.h"
#include "render/timing_chart.h"

namespace warpbench::cli {

namespace fs = std::filesystem;

Outputs::Outputs(const Options& options, std::vector<fs::path> inputs, bool onCuda)
    : OffScreenViews(onCuda && !options.hostCopy),
      Exporter(*this, options.picture, options.overwrite ? std::vector<fs::path>() : std::move(inputs),
               "add --overwrite to replace it"),
      m_options(options)
{
    guard(options.output);
    guard(options.timings);
}

void Outputs::save(const Data& data, const fs::path& file, const Progress& progress)
{
    // One file of many reports to the line of them all.
    const bool isPart = m_options.hasOneProgressLine;
    Exporter::save(data, file, isPart ? progress : ProgressLine("Writing " + file.filename().string()).progress());
    printWarnings(std::exchange(warnings, {}));
}

void Outputs::writeTimings(const TimingLog& timings, const Project& project)
{
    if (!m_options.timings.empty()) {
        write(timings, project, m_options.timings);
    }
}

void Outputs::write(const std::vector<SweepPoint>& sweep, const fs::path& file)
{
    const std::vector<std::string>& reported = m_options.sweep.reported;
    const auto plot = [&](ChartGrid& grid) { plotSweep(grid, sweep, reported.empty() ? "" : reported.front()); };
    save(isImageFile(file) ? Data(Exporter::pictureOf(plot)) : Data(sweepTable(sweep, reported)), file, {});
}

void Outputs::writeSteps(const Project& project, const Frame& frame, const fs::path& folder, bool pictures)
{
    makeFolder(folder);
    for (const Step& step : project.steps) {
        for (const std::string& extension : extensionsFor(kindOf(*frame.result(step.name)))) {
            if ((extension == ".png") == pictures) {
                write(project, frame, step.name, folder / (step.name + extension));
            }
        }
    }
}

void Outputs::writeDifferences(const ProjectComparison& comparison, const fs::path& folder)
{
    const StepType plain;
    Project project;
    Frame frame;
    for (const auto& [name, result] : comparison.steps) {
        if (result.difference) {
            const std::string item = fs::path(name).filename().string() + "-difference";
            frame.results[project.add(Step{.name = item, .type = &plain})] = result.difference;
        }
    }
    for (const bool pictures : {false, true}) {
        writeSteps(project, frame, folder, pictures);
    }
}

void Outputs::writeAll(const Project& project, const Frame& frame, const TimingLog& timings, const fs::path& folder)
{
    // Reports come first, so that a machine that cannot draw still gets them.
    for (const bool pictures : {false, true}) {
        writeSteps(project, frame, folder, pictures);
        write(timings, project, folder / (project.freeName("timings") + (pictures ? ".png" : ".csv")));
    }
}

} // namespace warpbench::cli
