#include "app/window/file_actions.h"

#include "app/window/actions.h"
#include "app/window/file_dialogs.h"
#include "app/window/recent_files.h"
#include "core/message.h"
#include "io/project_file.h"
#include "widgets/examples.h"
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
                                   [this](const fs::path& path) { askHowToRead(path, {}); });
        });
    recent = new RecentFiles(&workspace.window);
    connect(recent, &RecentFiles::chosen, this, openPath);
    exampleMenu = new QMenu(tr("Open E&xample"), &workspace.window);
    for (const Example& example : examples()) {
        QAction* action = newAction(this, {example.file.stem().c_str(), example.title},
                                    [this, file = example.file] { openExample(file); });
        action->setStatusTip(example.description);
        exampleMenu->addAction(action);
    }
    reloadFiles = newAction(this, {"reload", tr("Re&load Data"), Qt::Key_F5},
                            [this] { reload(m_workspace.document.project().names()); });
    replaceFile = newAction(this, {"relink", tr("Replace Selected &Data…")},
                            [this] { relink(m_workspace.document.selection()); });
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
        load(path, {});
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
    const QString name = nameOf(file.empty() ? path : file);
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

void FileActions::load(const fs::path& path, const Values& options, const std::string& name)
{
    const auto read = [=, this](const Progress& progress) -> std::function<void()> {
        try {
            std::vector<std::string> warnings;
            const Dataset dataset = readDataset(path, options, warnings, progress);
            return [=, this] {
                put(dataset, name);
                recent->add(dataset.file);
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
    m_workspace.jobs.startLoad(tr("Opening %1").arg(nameOf(path)), read);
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

void FileActions::relink(const std::string& name)
{
    const Dataset* dataset = m_workspace.document.project().dataset(name);
    if (dataset == nullptr) {
        return;
    }
    const auto chosen = [this, old = *dataset](const fs::path& path) {
        Rereading files{{old, path}};
        // Files mostly move together, so the other missing ones are looked for in the same place relative to this.
        for (const Dataset& other : m_workspace.document.project().datasets) {
            const fs::path moved = path.parent_path() / other.file.lexically_relative(old.file.parent_path());
            if (std::error_code absent; !old.data && !other.data && other.name != old.name && exists(moved, absent)) {
                files.emplace_back(other, moved);
            }
        }
        reread(tr("Relink %1").arg(QString::fromStdString(old.name)), files);
    };
    const QString title = tr("Choose the Data for %1").arg(QString::fromStdString(name));
    std::error_code absent;
    if (exists(dataset->file, absent) ? is_directory(dataset->file, absent) : !dataset->file.has_extension()) {
        FileDialogs::askForFolder(m_workspace.window, title, chosen);
    } else {
        FileDialogs::askToOpen(m_workspace.window, title, readableFormats(), chosen);
    }
}

void FileActions::reload(const std::vector<std::string>& names)
{
    Rereading files;
    for (const std::string& name : names) {
        if (const Dataset* dataset = m_workspace.document.project().dataset(name)) {
            files.emplace_back(*dataset, dataset->file);
        }
    }
    reread(tr("Reload data"), files);
}

// A file that cannot be read leaves its dataset as it was, and does not hold back the others.
void FileActions::reread(const QString& description, const Rereading& files)
{
    m_workspace.jobs.startLoad(description, [=, this](const Progress& progress) {
        Project before;
        std::vector<Dataset> read;
        std::vector<std::string> warnings;
        QStringList faults;
        const double share = 1.0 / static_cast<double>(files.size());
        double done = 0;
        for (const auto& [dataset, path] : files) {
            try {
                read.push_back(rereadDataset(dataset, path, warnings, progress.part(done, done + share)));
                before.datasets.push_back(dataset);
            } catch (const Error& error) {
                faults.append(error.what());
            }
            done += share;
        }
        return [=, this] {
            Project changed = m_workspace.document.project();
            for (size_t index = 0; index < read.size(); ++index) {
                // By value and not by name, because another project may have been opened since.
                std::ranges::replace(changed.datasets, before.datasets[index], read[index]);
                m_workspace.messages.inform(
                    tr("Opened %1: %2").arg(nameOf(read[index].file), Summary::of(*read[index].data)));
            }
            if (changed != m_workspace.document.project()) {
                m_workspace.document.edit(description, std::move(changed));
            }
            m_workspace.messages.warn(warnings);
            for (const QString& fault : faults) {
                m_workspace.messages.fail(fault);
            }
        };
    });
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
