#include "app/window/file_actions.h"

#include "app/window/actions.h"
#include "app/window/dataset_files.h"
#include "app/window/file_dialogs.h"
#include "app/window/recent_files.h"
#include "core/message.h"
#include "io/project_file.h"
#include "widgets/examples.h"

#include <QMessageBox>

namespace warpbench {
namespace {

namespace fs = std::filesystem;

FileFormat projectFormat()
{
    return {FileActions::tr("Warpbench project").toStdString(), {"json"}};
}

} // namespace

FileActions::FileActions(const Workspace& workspace)
    : QObject(&workspace.window), datasets(new DatasetFiles(workspace)), m_workspace(workspace)
{
    const auto openPath = [this](const fs::path& path) { open(path); };
    newProject = newAction(this, {"new", tr("&New Project"), QKeySequence::New}, [this] {
        whenSaved([this] {
            m_workspace.jobs.cancelLoads();
            m_workspace.document.open({}, {});
        });
    });
    openFiles = newAction(this, {"open", tr("&Open…"), QKeySequence::Open, "open"}, [this, openPath] {
        std::vector<FileFormat> formats = readableFormats();
        formats.insert(formats.begin(), projectFormat());
        FileDialogs::askToOpen(m_workspace.window, tr("Open"), formats, openPath);
    });
    openFolder =
        newAction(this, {"openFolder", tr("Open &Folder of Slices or Bricks…"), {}, "volume"},
                  [this, openPath] { FileDialogs::askForFolder(m_workspace.window, tr("Open Folder"), openPath); });
    openWithOptions = newAction(
        this, {"openWithOptions", tr("Open with &Preview…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, "table"}, [this] {
            FileDialogs::askToOpen(m_workspace.window, tr("Open with Preview"), readableFormats(),
                                   [this](const fs::path& path) { datasets->askHowToRead(path); });
        });
    recent = new RecentFiles(&workspace.window);
    connect(recent, &RecentFiles::chosen, this, openPath);
    connect(datasets, &DatasetFiles::loaded, recent, &RecentFiles::add);
    exampleMenu = new QMenu(tr("Open E&xample"), &workspace.window);
    for (const Example& example : examples()) {
        QAction* action = newAction(this, {example.file.stem().c_str(), example.title},
                                    [this, file = example.file] { openExample(file); });
        action->setStatusTip(example.description);
        exampleMenu->addAction(action);
    }
    reloadFiles = newAction(this, {"reload", tr("Re&load Data"), Qt::Key_F5},
                            [this] { datasets->reload(m_workspace.document.project().names()); });
    replaceFile = newAction(this, {"relink", tr("Replace Selected &Data…")},
                            [this] { datasets->relink(m_workspace.document.selection()); });
    followStructure(workspace, this, [this] {
        const Project& project = m_workspace.document.project();
        reloadFiles->setEnabled(!project.datasets.empty());
        replaceFile->setEnabled(project.dataset(m_workspace.document.selection()) != nullptr);
    });
    save =
        newAction(this, {"save", tr("&Save Project"), QKeySequence::Save, "save"}, [this] { saveThen(false, [] {}); });
    saveAs = newAction(this, {"saveAs", tr("Save Project &As…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
                       [this] { saveThen(true, [] {}); });
}

void FileActions::open(const fs::path& path)
{
    if (isProjectFile(path)) {
        openProject(path, fs::absolute(path), [this, path] { recent->add(path); });
    } else {
        datasets->load(path);
    }
}

void FileActions::openExample(const fs::path& path)
{
    openProject(path, {}, [] {});
}

void FileActions::recover(const fs::path& copy, const fs::path& origin, const std::function<void()>& recovered)
{
    openProject(copy, origin, [this, recovered] {
        m_workspace.document.history().resetClean();
        recovered();
    });
}

// The question about unsaved changes comes last, when the new project is known to be whole.
void FileActions::openProject(const fs::path& path, const fs::path& file, const std::function<void()>& opened)
{
    const QString name = QString::fromStdString((file.empty() ? path : file).filename());
    m_workspace.jobs.startLoad(tr("Opening %1").arg(name), [=, this](const Progress& progress) {
        std::vector<std::string> warnings;
        const Project project = readProject(path, warnings, progress, Unreadable::Keep);
        return [=, this] {
            whenSaved([=, this] {
                m_workspace.document.open(project, file);
                m_workspace.messages.inform(tr("Opened %1").arg(name));
                m_workspace.messages.warn(warnings);
                opened();
            });
        };
    });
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
                throw Error(phrase("{}: a project's name must end in .json", path.string()));
            }
            writeProject(m_workspace.snapshot(), path);
        } catch (const std::exception& exception) {
            m_workspace.messages.fail(asError(exception).what());
            return;
        }
        m_workspace.document.markSavedAs(path);
        recent->add(path);
        m_workspace.messages.inform(tr("Saved %1").arg(QString::fromStdString(path)));
        proceed();
    };
    const fs::path file = m_workspace.document.file();
    if (askForFile || file.empty()) {
        FileDialogs::askToSave(m_workspace.window, tr("Save Project"), {projectFormat()},
                               file.empty() ? "project.warpbench" : file.stem(), write);
    } else {
        write(file);
    }
}

} // namespace warpbench
