#include "app/window/export_actions.h"

#include "app/window/actions.h"
#include "app/window/file_dialogs.h"
#include "app/window/picture_exports.h"
#include "core/message.h"
#include "io/atomic_write.h"

namespace warpbench {
namespace {

// The usual format comes first: CSV for what is a report.
std::vector<FileFormat> formatsFor(DataKind kind)
{
    const std::map<DataKind, std::string> special = {
        {DataKind::Mesh, "ply"}, {DataKind::Volume, "vti"}, {DataKind::Image, "png"}};
    const std::string usual = special.contains(kind) ? special.at(kind) : "csv";
    std::vector<FileFormat> formats = writableFormats(kind);
    std::ranges::stable_partition(formats,
                                  [&usual](const FileFormat& format) { return format.extensions.front() == usual; });
    return formats;
}

} // namespace

ExportActions::ExportActions(const Workspace& workspace) : QObject(&workspace.window), m_workspace(workspace)
{
    selection =
        newAction(this, {"exportSelection", tr("&Export Selected Item…"), QKeySequence(Qt::CTRL | Qt::Key_E), "export"},
                  [this] { exportSelection(); });
    QAction* timings = newAction(this, {"exportTimings", tr("Export &Timings…")}, [this] {
        exportData(DataKind::Table, "timings",
                   [log = m_workspace.results.timings(), project = m_workspace.document.project()](const Progress&) {
                       return log.table(project);
                   });
    });
    QAction* trace = newAction(this, {"exportTrace", tr("Export Perfetto T&race…")}, [this] { exportTrace(); });
    auto* pictures = new PictureExports(workspace);
    viewImage = newAction(
        this, {"exportView", tr("Export &Image of 3D View…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_E), "camera"},
        [pictures] { pictures->exportView(false); });
    const auto chartImage = [this, pictures](const ActionText& text, const char* chart, const char* file) {
        return newAction(this, text, [pictures, chart, file] { pictures->exportChart(chart, file); });
    };
    all = {selection,
           viewImage,
           newAction(this, {"exportAnimation", tr("Export Ani&mation…")}, [pictures] { pictures->exportView(true); }),
           newAction(this, {"exportReport", tr("Export Report…")}, [pictures] { pictures->exportReport(); }),
           newSeparator(this),
           chartImage({"exportHistogramChart", tr("Export Image of &Histogram…")}, "histogramChart", "histogram"),
           chartImage({"exportTimingChart", tr("Export Image of Timin&gs…")}, "timingChart", "timings"),
           chartImage({"exportSweepChart", tr("Export Image of S&weep…")}, "sweepChart", "sweep"),
           timings,
           trace};
}

// The item is computed afresh: the frame on screen may lag behind the project, and a ray-traced picture has a
// size and a number of samples of its own.
void ExportActions::exportSelection()
{
    const std::string name = m_workspace.document.selection();
    const std::optional<DataKind> kind = kindOf(m_workspace.document.project(), m_workspace.results.frame(), name);
    if (!kind) {
        m_workspace.messages.fail(tr("Select a dataset, or a step that has a result, to export it."));
        return;
    }
    exportItem(m_workspace.snapshot(), name, *kind);
}

void ExportActions::exportItem(const Project& whole, const std::string& name, DataKind kind)
{
    const DeviceChoice choice = m_workspace.results.deviceChoice();
    exportData(kind, name, [project = whole.upTo(name), choice, name](const Progress& progress) {
        const std::unique_ptr<Device> device = openDevice(choice);
        return *Evaluator(*device).evaluateFully(project, progress).result(name);
    });
}

void ExportActions::exportTable(const std::string& name, const Table& table)
{
    exportData(DataKind::Table, name, [table](const Progress&) { return table; });
}

void ExportActions::exportTrace()
{
    askAndWrite(m_workspace, tr("Export Trace"), {{translatable("Perfetto trace"), {"json"}}}, "trace",
                [log = m_workspace.results.timings()](const std::filesystem::path& path, const Progress&) {
                    writeAtomically(path, log.trace());
                    return std::vector<std::string>();
                });
}

void ExportActions::exportData(DataKind kind, const std::string& name, const Maker& make)
{
    askAndWrite(m_workspace, tr("Export"), formatsFor(kind), name,
                [make](const std::filesystem::path& path, const Progress& progress) {
                    return writeFile(make(progress.part(0, 0.6)), path, progress.part(0.6, 1));
                });
}

void ExportActions::askAndWrite(const Workspace& workspace, const QString& title,
                                const std::vector<FileFormat>& formats, const std::string& name, const Writer& write)
{
    FileDialogs::askToSave(
        workspace.window, title, formats, name, [workspace, write](const std::filesystem::path& path) {
            workspace.jobs.start(tr("Exporting %1").arg(path.filename().c_str()), [=](const Progress& progress) {
                return [=, warnings = write(path, progress)] {
                    workspace.messages.inform(tr("Exported %1").arg(path.c_str()));
                    workspace.messages.warn(warnings);
                };
            });
        });
}

} // namespace warpbench
