#include "app/window/file_actions.h"

#include "app/window/actions.h"
#include "app/window/file_dialogs.h"
#include "io/project_file.h"
#include "widgets/read_options_dialog.h"
#include "widgets/summary.h"

#include <QMessageBox>

namespace warpbench {
namespace {

namespace fs = std::filesystem;

FileFormat projectFormat()
{
    return {FileActions::tr("Warpbench project").toStdString(), {"json"}};
}

QString nameOf(const fs::path& path)
{
    return QString::fromStdString(path.filename());
}

} // namespace

FileActions::FileActions(const Workspace& workspace) : QObject(&workspace.window), m_workspace(workspace)
{
    const auto openPath = [this](const fs::path& path) { open(path); };
    newProject = newAction(this, {"new", tr("&New Project"), QKeySequence::New},
                           [this] { whenSaved([this] { m_workspace.document.open({}, {}); }); });
    openFiles = newAction(this, {"open", tr("&Open…"), QKeySequence::Open, "open"}, [this, openPath] {
        std::vector<FileFormat> formats = readableFormats();
        formats.insert(formats.begin(), projectFormat());
        FileDialogs::askToOpen(m_workspace.window, tr("Open"), formats, openPath);
    });
    openFolder = newAction(this, {"openFolder", tr("Open &Folder of Slices or Bricks…")}, [this, openPath] {
        FileDialogs::askForFolder(m_workspace.window, tr("Open Folder"), openPath);
    });
    openWithOptions = newAction(this, {"openWithOptions", tr("Open with &Preview…")}, [this] {
        FileDialogs::askToOpen(m_workspace.window, tr("Open with Preview"), readableFormats(),
                               [this](const fs::path& path) { askHowToRead(path, {}); });
    });
    tour = newAction(this, {"tour", tr("Open the &Tour")}, [this] { openTour(); });
    save =
        newAction(this, {"save", tr("&Save Project"), QKeySequence::Save, "save"}, [this] { saveThen(false, [] {}); });
    saveAs = newAction(this, {"saveAs", tr("Save Project &As…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
                       [this] { saveThen(true, [] {}); });
}

void FileActions::open(const fs::path& path)
{
    if (isProjectFile(path)) {
        openProject(path, false);
    } else {
        load(path, {});
    }
}

void FileActions::openTour()
{
    openProject(":/examples/tour.json", true);
}

// The question about unsaved changes comes last, when the new project is known to be whole.
void FileActions::openProject(const fs::path& path, bool asExample)
{
    m_workspace.jobs.start(tr("Opening %1").arg(nameOf(path)), [this, path, asExample](const Progress& progress) {
        std::vector<std::string> warnings;
        const Project project = readProject(path, warnings, progress);
        return [=, this] {
            whenSaved([=, this] {
                m_workspace.document.open(project, asExample ? fs::path() : fs::absolute(path));
                m_workspace.messages.inform(tr("Opened %1").arg(nameOf(path)));
                m_workspace.messages.warn(warnings);
            });
        };
    });
}

void FileActions::load(const fs::path& path, const Values& options, const std::string& name)
{
    const auto read = [=, this](const Progress& progress) -> std::function<void()> {
        try {
            std::vector<std::string> warnings;
            const Dataset dataset = readDataset(path, options, warnings, progress);
            return [=, this] {
                put(dataset, name);
                m_workspace.messages.inform(tr("Opened %1: %2").arg(nameOf(path), Summary::of(*dataset.data)));
                m_workspace.messages.warn(warnings);
            };
        } catch (const Error& error) {
            return [=, this] {
                m_workspace.messages.fail(error.what());
                if (std::error_code absent; fs::exists(path, absent) && !readParameters(path).empty()) {
                    askHowToRead(path, options, name);
                }
            };
        }
    };
    m_workspace.jobs.start(tr("Opening %1").arg(nameOf(path)), read);
}

void FileActions::put(Dataset dataset, const std::string& name)
{
    Project changed = m_workspace.document.project();
    const QString description = tr("Open %1").arg(nameOf(dataset.file));
    const auto replaced = std::ranges::find(changed.datasets, name, &Dataset::name);
    std::string selected = name;
    if (replaced == changed.datasets.end()) {
        selected = changed.add(std::move(dataset));
    } else {
        *replaced = std::move(dataset);
        replaced->name = name;
    }
    m_workspace.document.edit(description, std::move(changed), selected);
}

void FileActions::changeReadOptions(const std::string& name)
{
    if (const Dataset* dataset = m_workspace.document.project().dataset(name)) {
        askHowToRead(dataset->file, dataset->options, name);
    }
}

void FileActions::askHowToRead(const fs::path& path, const Values& options, const std::string& name)
{
    auto* dialog = new ReadOptionsDialog(path, options, &m_workspace.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] { load(path, dialog->options(), name); });
    dialog->open();
}

void FileActions::whenSaved(const std::function<void()>& proceed)
{
    if (m_workspace.document.history().isClean()) {
        proceed();
        return;
    }
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("Unsaved Changes"), tr("Save the changes to this project?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_workspace.window);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, proceed](int answer) {
        if (answer == QMessageBox::Save) {
            saveThen(false, proceed);
        } else if (answer == QMessageBox::Discard) {
            proceed();
        }
    });
    question->open();
}

void FileActions::saveThen(bool askForFile, const std::function<void()>& proceed)
{
    const auto write = [this, proceed](const fs::path& path) {
        try {
            if (!isProjectFile(path)) {
                throw Error(path.string() + ": a project's name must end in .json");
            }
            writeProject(m_workspace.snapshot(), path);
        } catch (const std::exception& exception) {
            m_workspace.messages.fail(asError(exception).what());
            return;
        }
        m_workspace.document.markSavedAs(path);
        m_workspace.messages.inform(tr("Saved %1").arg(QString::fromStdString(path)));
        proceed();
    };
    const fs::path file = m_workspace.document.file();
    if (askForFile || file.empty()) {
        FileDialogs::askToSave(m_workspace.window, tr("Save Project"), {projectFormat()},
                               file.empty() ? "project" : file.stem(), write);
    } else {
        write(file);
    }
}

} // namespace warpbench
