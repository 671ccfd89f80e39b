#include "app/cli/outputs.h"

#include "app/cli/console.h"
#include "io/atomic_write.h"
#include "io/files.h"

#include <QString>

namespace warpbench::cli {
namespace {

namespace fs = std::filesystem;

bool isImageFile(const fs::path& file)
{
    const std::string extension = QString::fromStdString(file.extension()).mid(1).toLower().toStdString();
    const auto holds = [&extension](DataKind kind) {
        return std::ranges::any_of(writableFormats(kind), [&extension](const FileFormat& format) {
            return std::ranges::find(format.extensions, extension) != format.extensions.end();
        });
    };
    return holds(DataKind::Image) && !holds(DataKind::Table);
}

std::vector<std::string> extensionsFor(DataKind kind)
{
    switch (kind) {
    case DataKind::Mesh:
        return {".png", ".ply"};
    case DataKind::Volume:
    case DataKind::Image:
        return {".png"};
    case DataKind::Table:
    case DataKind::Measurements:
        return {".csv"};
    default:
        return {".png", ".csv"};
    }
}

} // namespace

Outputs::Outputs(const Options& options, std::vector<fs::path> inputs, bool onCuda)
    : m_options(options),
      m_inputs(std::move(inputs)),
      m_views({options.viewSize.first, options.viewSize.second}, onCuda && !options.hostCopy)
{
    guard(options.output);
    guard(options.timings);
}

void Outputs::guard(const fs::path& file) const
{
    for (const fs::path& input : m_inputs) {
        if (std::error_code absent; !m_options.overwrite && fs::equivalent(input, file, absent)) {
            throw Error(file.string() + ": this is also an input; add --overwrite to replace it", Error::Kind::Usage);
        }
    }
}

void Outputs::save(const Data& data, const fs::path& file)
{
    guard(file);
    printWarnings(writeFile(data, file, ProgressLine("Writing " + file.filename().string()).progress()));
    m_written.push_back(file);
}

Image Outputs::pictureOf(const Project& project, const Frame& frame, const std::string& name)
{
    if (const auto* histogram = std::get_if<Histogram>(frame.result(name).get())) {
        return m_views.pictureOf(*histogram);
    }
    if (name == project.view.shown) {
        return m_views.pictureOf(SceneContents::of(project, frame), project.view.camera);
    }
    // The saved camera was set for another item, so only its direction is kept.
    Project alone = project;
    alone.view = {.shown = name};
    const SceneContents contents = SceneContents::of(alone, frame);
    const double aspect = 1.0 * m_options.viewSize.first / m_options.viewSize.second;
    return m_views.pictureOf(contents,
                             reframed(project.view.camera.value_or(framingCamera({}, 1)), contents.bounds, aspect));
}

void Outputs::write(const Project& project, const Frame& frame, const std::string& name, const fs::path& file)
{
    const DataPointer data = frame.result(name);
    const DataKind kind = kindOf(*data);
    if (!isImageFile(file) || kind == DataKind::Image || (!isSpatial(kind) && kind != DataKind::Histogram)) {
        save(*data, file);
        return;
    }
    Image picture;
    try {
        picture = pictureOf(project, frame, name);
    } catch (const Error& error) {
        throw error.within(file);
    }
    save(picture, file);
}

void Outputs::write(const TimingLog& timings, const Project& project, const fs::path& file)
{
    if (file.extension() == ".json") {
        guard(file);
        writeAtomically(file, timings.trace());
        m_written.push_back(file);
    } else {
        save(isImageFile(file) ? Data(m_views.pictureOf(timings)) : Data(timings.table(project)), file);
    }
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
    save(isImageFile(file) ? Data(m_views.pictureOf(sweep, reported.empty() ? "" : reported.front()))
                           : Data(sweepTable(sweep, reported)),
         file);
}

void Outputs::writeSteps(const Project& project, const Frame& frame, const fs::path& folder, bool pictures)
{
    if (std::error_code fault; !fs::create_directories(folder, fault) && fault) {
        throw Error(folder.string() + ": the folder cannot be made: " + fault.message());
    }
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
