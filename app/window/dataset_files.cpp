#include "app/window/dataset_files.h"

#include "app/window/file_dialogs.h"
#include "io/project_file.h"
#include "widgets/read_options_dialog.h"
#include "widgets/summary.h"

namespace warpbench {

namespace fs = std::filesystem;

DatasetFiles::DatasetFiles(const Workspace& workspace) : QObject(&workspace.window), m_workspace(workspace) {}

void DatasetFiles::load(const fs::path& path, const Values& options, const std::string& name)
{
    const auto read = [=, this](const Progress& progress) -> std::function<void()> {
        try {
            std::vector<std::string> warnings;
            const Dataset dataset = readDataset(path, options, warnings, progress);
            return [=, this] {
                put(dataset, name);
                Q_EMIT loaded(dataset.file);
                announce(dataset);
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
    m_workspace.jobs.startLoad(tr("Opening %1").arg(QString::fromStdString(path.filename())), read);
}

void DatasetFiles::put(Dataset dataset, const std::string& name)
{
    Project changed = m_workspace.document.project();
    const QString description = tr("Open %1").arg(QString::fromStdString(dataset.file.filename()));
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

void DatasetFiles::changeReadOptions(const std::string& name)
{
    if (const Dataset* dataset = m_workspace.document.project().dataset(name)) {
        askHowToRead(dataset->file, dataset->options, name);
    }
}

void DatasetFiles::relink(const std::string& name)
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

void DatasetFiles::reload(const std::vector<std::string>& names)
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
void DatasetFiles::reread(const QString& description, const Rereading& files)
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
                announce(read[index]);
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

void DatasetFiles::askHowToRead(const fs::path& path, const Values& options, const std::string& name)
{
    auto* dialog = new ReadOptionsDialog(path, options, &m_workspace.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] { load(path, dialog->options(), name); });
    dialog->open();
}

void DatasetFiles::announce(const Dataset& dataset) const
{
    m_workspace.messages.inform(
        tr("Opened %1: %2").arg(QString::fromStdString(dataset.file.filename()), Summary::of(*dataset.data)));
}

} // namespace warpbench
