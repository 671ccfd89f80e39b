#include "app/cli/batch_plan.h"

#include "core/error.h"
#include "core/text.h"
#include "io/formats.h"
#include "io/project_file.h"

#include <QRegularExpression>

#include <format>

namespace warpbench::cli {
namespace {

namespace fs = std::filesystem;

Error usage(const std::string& message)
{
    return Error(message, Error::Kind::Usage);
}

// A step that makes data becomes a dataset, so that a project tried on a knot can be run on real files.
std::string makeReplaceable(Project& project, std::string name)
{
    std::vector<std::string> choices = namesOf(project.datasets, &Dataset::name);
    if (name.empty() && choices.size() == 1) {
        return choices.front();
    }
    for (const Step& step : project.steps) {
        if (step.inputs.empty()) {
            choices.push_back(step.name);
        }
    }
    if (name.empty() && choices.size() != 1) {
        throw usage(choices.empty() ? "the project is empty"
                                    : "add --replace to say what the files stand in for: " + joined(choices, " or "));
    }
    name = name.empty() ? choices.front() : name;
    if (std::ranges::count(choices, name) == 0) {
        throw usage("--replace: " + noSuchName("dataset", name, choices));
    }
    if (std::erase_if(project.steps, [&name](const Step& step) { return step.name == name; }) > 0) {
        project.datasets.push_back({.name = name});
    }
    return name;
}

std::map<std::string, std::string> keepWanted(Project& project, const std::vector<std::string>& files)
{
    std::map<std::string, std::string> wanted;
    std::set<std::string> needed;
    for (const std::string& file : files) {
        // Both names and extensions may hold dots, so the longest name that fits is meant.
        std::string item;
        for (const std::string& name : project.names()) {
            if (file.starts_with(std::format("{}.", name)) && name.size() > item.size()) {
                item = name;
            }
        }
        if (item.empty() || file.find('/') != std::string::npos) {
            throw usage(std::format("--write takes NAME.EXTENSION, where NAME is {}; not '{}'",
                                    joined(project.names(), " or "), file));
        }
        const auto endsFile = [typed = QString::fromStdString(file)](const std::string& extension) {
            return typed.endsWith('.' + QString::fromStdString(extension), Qt::CaseInsensitive);
        };
        if (std::ranges::none_of(io::writers(), [&endsFile](const io::Writer& writer) {
                return std::ranges::any_of(writer.format.extensions, endsFile);
            })) {
            throw usage(std::format("--write {}: no format that can be written has this extension", file));
        }
        wanted[file] = item;
        std::ranges::copy(project.upTo(item).names(), std::inserter(needed, needed.end()));
    }
    for (const std::string& name : project.names()) {
        if (!files.empty() && !needed.contains(name)) {
            project.remove(name);
        }
    }
    return wanted;
}

// Pictures, notes and raw blocks lie beside scans and headers, and count only where the project itself reads one.
bool isCandidate(const fs::path& file, const fs::path& original)
{
    const io::Reader* reader = io::readerOfFile(file);
    if (reader == nullptr || file.filename().string().starts_with('.')) {
        return false;
    }
    const auto readsSame = [reader](const char* companion) { return reader == io::readerOfFile(companion); };
    return reader == io::readerOfFile(original) ||
           std::ranges::none_of(std::array{"a.png", "a.txt", "a.raw"}, readsSame);
}

std::set<fs::path> filesOf(const std::vector<std::string>& inputs, const fs::path& original)
{
    std::error_code absent;
    const bool foldersAreData = is_directory(original, absent) || (!original.empty() && !original.has_extension());
    std::set<fs::path> files;
    for (const std::string& input : inputs) {
        fs::path path = fs::absolute(input).lexically_normal();
        path = path.has_filename() ? path : path.parent_path();
        if (foldersAreData || !is_directory(path, absent)) {
            files.insert(path);
            continue;
        }
        bool any = false;
        for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
            if (!entry.is_directory(absent) && isCandidate(entry, original)) {
                files.insert(entry);
                any = true;
            }
        }
        if (!any) {
            throw Error(input + ": the folder holds no file that the project could read");
        }
    }
    return files;
}

// Files of one name in different folders are told apart by their paths from here.
fs::path commonFolder(const std::set<fs::path>& sorted)
{
    fs::path common = sorted.begin()->parent_path();
    for (const fs::path& file : sorted) {
        while (*file.parent_path().lexically_relative(common).begin() == "..") {
            common = common.parent_path();
        }
    }
    return common;
}

std::pair<size_t, size_t> shardOf(const std::string& text)
{
    const QRegularExpressionMatch match = QRegularExpression(R"(^(\d+)/(\d+)$)").match(QString::fromStdString(text));
    const size_t index = match.captured(1).toUInt();
    const size_t count = match.captured(2).toUInt();
    if (index < 1 || index > count) {
        throw usage(std::format("--shard takes K/N, with K from 1 to N, not '{}'", text));
    }
    return {index - 1, count};
}

std::vector<Job> jobsOf(const std::set<fs::path>& files, const std::vector<std::vector<Assignment>>& combinations)
{
    const fs::path common = files.empty() ? fs::path() : commonFolder(files);
    std::vector<Job> jobs;
    std::set<fs::path> names;
    for (const fs::path& file : files.empty() ? std::set{fs::path()} : files) {
        for (const std::vector<Assignment>& assignments : combinations) {
            fs::path name = file.lexically_relative(common);
            for (const Assignment& assignment : assignments) {
                name /= QString::fromStdString(assignment.text()).replace('%', "%25").replace('/', "%2F").toStdString();
            }
            if (names.insert(name).second) {
                jobs.push_back({name.lexically_normal(), file, assignments});
            }
        }
    }
    return jobs;
}

} // namespace

BatchPlan planBatch(const Options& options, const BatchOptions& batchOptions)
{
    const auto [shard, shards] = shardOf(batchOptions.shard);
    if (batchOptions.inputs.empty() && batchOptions.varied.empty()) {
        throw usage("batch needs files to run the project on, or --vary");
    }
    BatchPlan plan{readOutline(options.file)};
    for (const std::string& assignment : options.assignments) {
        plan.project.assign(assignment);
    }
    plan.project = forExport(plan.project, {.background = options.picture.background});
    if (!batchOptions.inputs.empty()) {
        plan.replaced = makeReplaceable(plan.project, batchOptions.replaced);
    }
    plan.wanted = keepWanted(plan.project, batchOptions.wanted);

    std::set<fs::path> files;
    if (!plan.replaced.empty()) {
        const Dataset* replaced = plan.project.dataset(plan.replaced);
        if (replaced == nullptr) {
            throw usage(std::format("nothing that --write names depends on '{}'", plan.replaced));
        }
        files = filesOf(batchOptions.inputs, replaced->file);
    }
    std::vector<std::vector<Assignment>> sweeps;
    sweeps.reserve(batchOptions.varied.size());
    for (const std::string& text : batchOptions.varied) {
        sweeps.push_back(parseSweep(plan.project, text));
    }
    const std::vector<Job> all = jobsOf(files, combinationsOf(sweeps));

    std::set<fs::path> inputFolders;
    std::ranges::transform(files, std::inserter(inputFolders, inputFolders.end()), &fs::path::parent_path);
    for (size_t index = 0; index < all.size(); ++index) {
        const fs::path folder = fs::absolute(options.output / all[index].name).lexically_normal();
        if (files.contains(folder) || inputFolders.contains(folder)) {
            throw usage(folder.string() + ": results would go where an input is; choose another output folder");
        }
        if (index % shards == shard) {
            plan.jobs.push_back(all[index]);
        }
    }
    return plan;
}

} // namespace warpbench::cli
