#include "app/window/picture_exports.h"

#include "app/window/export_dialog.h"
#include "app/window/file_dialogs.h"
#include "app/window/window_views.h"
#include "publish/report.h"
#include "widgets/chart_view.h"

#include <QMessageBox>
#include <QRegularExpression>

namespace warpbench {
namespace {

namespace fs = std::filesystem;

std::vector<FileFormat> imageFormats()
{
    std::vector<FileFormat> formats = writableFormats(DataKind::Image);
    std::erase_if(formats, [](const FileFormat& format) { return !isImageFile("a." + format.extensions.front()); });
    std::ranges::stable_partition(formats, [](const FileFormat& format) { return format.extensions.front() == "png"; });
    return formats;
}

QString shellWord(const std::string& text)
{
    static const QRegularExpression harmless("^[A-Za-z0-9_.,:/=+-]+$");
    QString word = QString::fromStdString(text);
    return harmless.match(word).hasMatch() ? word : "'" + word.replace("'", "'\\''") + "'";
}

// A ray-traced picture has a size of its own.
QSize usualSize(const Step* traced, const Scene& scene)
{
    if (traced == nullptr) {
        return {scene.size().x, scene.size().y};
    }
    const auto side = [traced](const char* key) {
        const Value& value = findParameter(traced->type->parameters, key).valueIn(traced->values);
        return static_cast<int>(std::get<std::vector<double>>(value).front());
    };
    return {side("width"), side("height")};
}

} // namespace

PictureExports::PictureExports(const Workspace& workspace) : QObject(&workspace.window), m_workspace(workspace) {}

void PictureExports::exportView(bool moving)
{
    const Project project = m_workspace.snapshot().withoutDisabled();
    if (project.view.shown.empty()) {
        m_workspace.messages.fail(tr("Show something in the 3D view first, to export its picture."));
        return;
    }
    const Step* shown = project.step(project.view.shown);
    const Step* traced = shown != nullptr && shown->type->usesViewpoint ? shown : nullptr;
    auto* dialog = new ExportDialog(moving ? tr("Export Animation") : tr("Export Image"),
                                    usualSize(traced, m_workspace.view.scene()), traced != nullptr, m_workspace.window);
    dialog->askForView(project.view);
    if (moving) {
        dialog->askForMotion(project, m_workspace.document.selection());
    }
    connect(dialog, &QDialog::accepted, this, [this, dialog, project] {
        FileDialogs::askToSave(
            m_workspace.window, dialog->windowTitle(),
            dialog->wantsMovie() ? std::vector<FileFormat>{{"MP4", {"mp4"}}} : imageFormats(),
            dialog->shot().view > 1 ? project.view.others[dialog->shot().view - 2].shown : project.view.shown,
            [this, project, shot = dialog->shot(), settings = dialog->picture()](const fs::path& file) {
                writeShotTo(file, project, shot, settings);
            });
    });
    dialog->open();
}

void PictureExports::writeShotTo(const fs::path& file, const Project& project, const Shot& shot,
                                 const PictureSettings& settings)
{
    const auto work = [=, command = commandFor(file, shot, settings)](Device& device, Exporter& exporter,
                                                                      const Progress& progress) {
        TimingLog timings;
        writeShot(project, shot, file, device, exporter, timings, progress);
        const std::vector<std::string>& files = exporter.written();
        return QStringList{tr("To repeat this export, save the project and run: %1").arg(command),
                           files.size() == 1
                               ? tr("Exported %1").arg(files.front().c_str())
                               : tr("Exported the frames from %1 to %2")
                                     .arg(files.front().c_str(), fs::path(files.back()).filename().c_str())};
    };
    // The file dialog has asked only about the name without a number.
    const size_t count = shot.isStill() || !isImageFile(file) ? 0 : framesOf(project, shot).size();
    for (size_t index = 0; index < count; ++index) {
        if (std::error_code absent; fs::exists(numbered(file, index, count), absent)) {
            auto* question = new QMessageBox(QMessageBox::Question, tr("Export Animation"),
                                             tr("%1 exists already. Replace the frames of this name?")
                                                 .arg(numbered(file, index, count).filename().c_str()),
                                             QMessageBox::Yes | QMessageBox::Cancel, &m_workspace.window);
            question->setTextFormat(Qt::PlainText);
            question->setAttribute(Qt::WA_DeleteOnClose);
            question->setDefaultButton(QMessageBox::Cancel);
            connect(question, &QDialog::accepted, this, [this, file, settings, work] { start(file, settings, work); });
            question->open();
            return;
        }
    }
    start(file, settings, work);
}

void PictureExports::exportChart(const QString& chartName, const std::string& suggestedName)
{
    auto* chart = m_workspace.window.findChild<ChartView*>(chartName);
    const auto write = [this, chart](const fs::path& file, const PictureSettings& settings) {
        start(file, settings,
              [plot = chart->plotForExport(), file](Device& /*device*/, Exporter& exporter, const Progress& progress) {
                  exporter.save(exporter.pictureOf(plot, progress.part(0, 0.7)), file, progress.part(0.7, 1));
                  return QStringList(tr("Exported %1").arg(file.c_str()));
              });
    };
    // A panel is too small a size to offer.
    auto* dialog = new ExportDialog(tr("Export Image"), {1280, 720}, false, m_workspace.window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, suggestedName, write] {
        FileDialogs::askToSave(m_workspace.window, dialog->windowTitle(), imageFormats(), suggestedName,
                               [write, settings = dialog->picture()](const fs::path& file) { write(file, settings); });
    });
    dialog->open();
}

// It gets a new folder, since nobody could be asked about each of its files.
void PictureExports::exportReport()
{
    const Project project = m_workspace.snapshot();
    if (project.names().empty()) {
        m_workspace.messages.fail(tr("Open a project or a file first, to export its report."));
        return;
    }
    const fs::path& saved = m_workspace.document.file();
    const std::string title = saved.empty() ? project.names().front() : saved.stem().string();
    FileDialogs::askForFolder(
        m_workspace.window, tr("Export Report Into"), [this, project, title](const fs::path& parent) {
            fs::path folder = parent / (title + "-report");
            std::error_code absent;
            for (int number = 2; fs::exists(folder, absent); ++number) {
                folder = parent / (title + "-report-" + std::to_string(number));
            }
            start(folder, {}, [=](Device& device, Exporter& exporter, const Progress& progress) {
                TimingLog timings;
                const fs::path page = writeReport(project, title, folder, device, exporter, timings, progress);
                return QStringList(tr("Exported %1").arg(page.c_str()));
            });
        });
}

void PictureExports::start(const fs::path& file, const PictureSettings& settings, const Work& work)
{
    std::vector<fs::path> inputs;
    std::ranges::transform(m_workspace.document.project().datasets, std::back_inserter(inputs), &Dataset::file);
    const DeviceChoice choice = m_workspace.results.deviceChoice();
    m_workspace.jobs.start(tr("Exporting %1").arg(file.filename().c_str()),
                           [this, settings, inputs, choice, work, surface = WindowViews::makeSurface(),
                            interop = m_workspace.view.scene().usedInterop()](const Progress& progress) {
                               WindowViews views(surface, interop);
                               Exporter exporter(views, settings, inputs);
                               const QStringList messages = work(*openDevice(choice), exporter, progress);
                               return [this, messages, warnings = exporter.warnings] {
                                   for (const QString& message : messages) {
                                       m_workspace.messages.inform(message);
                                   }
                                   m_workspace.messages.warn(warnings);
                               };
                           });
}

QString PictureExports::commandFor(const fs::path& file, const Shot& shot, const PictureSettings& settings) const
{
    const fs::path& saved = m_workspace.document.file();
    QStringList words{"warpbench-cli render", saved.empty() ? "PROJECT" : shellWord(saved.filename())};
    if (shot.view > 1) {
        words << "--view" << QString::number(shot.view);
    }
    for (const std::string& sweep : shot.varied) {
        words << "--vary" << shellWord(sweep);
    }
    if (shot.turntable > 0) {
        words << "--turntable" << QString::number(shot.turntable);
    }
    if (!isImageFile(file)) {
        words << "--fps" << QString::number(shot.framesPerSecond);
    }
    words << "--view-size" << QString("%1,%2").arg(settings.drawnSize().x).arg(settings.drawnSize().y);
    if (settings.supersampling != PictureSettings().supersampling) {
        words << "--supersample" << QString::number(settings.supersampling);
    }
    if (settings.background != Background::Own) {
        words << "--background" << backgroundWords.at(static_cast<size_t>(settings.background)).c_str();
    }
    if (currentTheme() == Theme::Light) {
        words << "--theme light";
    }
    words << "--device" << nameOf(m_workspace.results.device().backend()) << "-o" << shellWord(file.filename());
    return words.join(' ');
}

} // namespace warpbench
