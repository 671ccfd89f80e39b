#include "publish/exporter.h"

#include "core/message.h"
#include "io/atomic_write.h"
#include "io/files.h"
#include "raytrace/raytrace.h"
#include "render/histogram_chart.h"
#include "render/timing_chart.h"
#include "voxel/memory_limit.h"

#include <QString>

namespace warpbench {

namespace fs = std::filesystem;

std::string extensionOf(const fs::path& file)
{
    return QString::fromStdString(file.extension()).mid(1).toLower().toStdString();
}

bool isImageFile(const fs::path& file)
{
    const auto holds = [extension = extensionOf(file)](DataKind kind) {
        return std::ranges::any_of(writableFormats(kind), [&extension](const FileFormat& format) {
            return std::ranges::find(format.extensions, extension) != format.extensions.end();
        });
    };
    return holds(DataKind::Image) && !holds(DataKind::Table);
}

bool hasPicture(DataKind kind)
{
    return isSpatial(kind) || kind == DataKind::Histogram;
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

void makeFolder(const fs::path& folder)
{
    if (std::error_code fault; !folder.empty() && !fs::create_directories(folder, fault) && fault) {
        throw Error(phrase("{}: the folder cannot be made: {}", folder.string(), fault.message()));
    }
}

Project forExport(const Project& project, const PictureSettings& settings)
{
    Project prepared = project.withoutDisabled();
    for (Step& step : prepared.steps) {
        if (!step.type->usesViewpoint) {
            continue;
        }
        if (settings.size) {
            step.values["width"] = std::vector<double>(1, settings.size->x);
            step.values["height"] = std::vector<double>(1, settings.size->y);
        }
        if (settings.background == Background::Transparent) {
            step.values["background"] = "transparent";
        } else if (settings.background != Background::Own) {
            step.values["background"] = std::vector<double>(3, settings.background == Background::White ? 1 : 0);
        }
    }
    return prepared;
}

void checkRoomToTrace(const Project& project, const Device& device)
{
    constexpr double bytesPerPixel = 84; // five layers of four floats, and the pixel itself
    for (const Step& step : project.steps) {
        if (!step.type->usesViewpoint) {
            continue;
        }
        const RaytraceSettings traced = raytraceParameters().settingsFrom(step.values);
        if (const double needed = bytesPerPixel * traced.width * traced.height; needed > voxel::memoryLimit(device)) {
            throw Error(phrase("{}: tracing {} × {} pixels takes {}, and {} can be spared; choose a smaller size",
                               step.name, traced.width, traced.height, voxel::sizeText(needed),
                               voxel::sizeText(voxel::memoryLimit(device))));
        }
    }
}

ViewState viewOf(const Project& project, const std::string& name)
{
    ViewState view = project.view;
    if (name != view.shown) {
        view.shown = name;
        view.pinned.clear();
        view.camera.reset();
        view.style.cut.reset();
    }
    return view;
}

Exporter::Exporter(OffScreenViews& views, const PictureSettings& settings, std::vector<fs::path> inputs,
                   std::string advice)
    : m_views(views), m_settings(settings), m_inputs(std::move(inputs)), m_advice(std::move(advice))
{
}

void Exporter::guard(const fs::path& file) const
{
    for (const fs::path& input : m_inputs) {
        if (std::error_code absent; fs::equivalent(input, file, absent)) {
            throw Error(phrase("{}: this is also an input; {}", file.string(), m_advice), Error::Kind::Usage);
        }
    }
}

void Exporter::save(const Data& data, const fs::path& file, const Progress& progress)
{
    guard(file);
    for (std::string& warning : writeFile(data, file, progress)) {
        warnings.push_back(std::move(warning));
    }
    record(file);
}

void Exporter::saveText(std::string_view text, const fs::path& file)
{
    guard(file);
    writeAtomically(file, text);
    record(file);
}

Image Exporter::pictureOf(const Plot& plot, const Progress& progress)
{
    return m_views.pictureOf(plot, m_settings, progress);
}

Image Exporter::pictureOf(const Project& project, const Frame& frame, const std::string& name, const Progress& progress)
{
    const DataPointer data = frame.result(name);
    if (const auto* image = std::get_if<Image>(data.get())) {
        return image->samples > 0 ? *image : withBackground(*image, m_settings.background);
    }
    if (const auto* histogram = std::get_if<Histogram>(data.get())) {
        constexpr size_t mostCharts = 12;
        return pictureOf([data, histogram](ChartGrid& grid) { plotHistogram(grid, *histogram, 0, mostCharts); },
                         progress);
    }
    Project showing = project;
    showing.view = viewOf(project, name);
    const SceneContents contents = SceneContents::of(showing, frame);
    if (!showing.view.camera && project.view.camera) {
        // The saved camera was set for another item, so only its direction is kept.
        showing.view.camera = reframed(*project.view.camera, contents.bounds, m_settings.aspect());
    }
    return m_views.pictureOf(contents, showing.view.camera, m_settings, progress);
}

void Exporter::write(const Project& project, const Frame& frame, const std::string& name, const fs::path& file,
                     const Progress& progress)
{
    const DataPointer data = frame.result(name);
    if (!isImageFile(file) || !hasPicture(kindOf(*data))) {
        save(*data, file, progress);
        return;
    }
    Image picture;
    try {
        picture = pictureOf(project, frame, name, progress.part(0, 0.7));
    } catch (const Error& error) {
        throw error.within(file);
    }
    save(picture, file, progress.part(0.7, 1));
}

void Exporter::write(const TimingLog& timings, const Project& project, const fs::path& file, const Progress& progress)
{
    constexpr size_t mostBars = 30;
    const auto plot = [&timings](ChartGrid& grid) { plotTimings(grid, timings.statistics(), mostBars); };
    if (extensionOf(file) == "json") {
        saveText(timings.trace(), file);
    } else {
        save(isImageFile(file) ? Data(pictureOf(plot, progress.part(0, 0.7))) : Data(timings.table(project)), file,
             progress.part(0.7, 1));
    }
}

} // namespace warpbench
