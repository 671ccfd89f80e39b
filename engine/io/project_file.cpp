#include "io/project_file.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"
#include "io/atomic_write.h"
#include "io/files.h"
#include "io/project/view_json.h"
#include "io/support/paths.h"
#include "project/catalogue.h"

#include <QFile>
#include <QTextStream>
#include <QVersionNumber>

#include <format>

namespace warpbench {
namespace {

namespace fs = std::filesystem;
using namespace io;

constexpr const char* formatName = "warpbench-project";
constexpr int formatVersion = 1;

Values valuesFrom(const Json& object, const std::vector<Parameter>& parameters)
{
    Values values;
    for (const auto& [key, value] : membersOf(object)) {
        values[key] = findParameter(parameters, key).parse(textOf(value));
    }
    return values;
}

Json toJson(const Value& value)
{
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    const Json numbers = Json::parse("[" + toText(value) + "]");
    return numbers.size() == 1 ? numbers.front() : numbers;
}

Dataset datasetFrom(const Json& object, const fs::path& folder)
{
    checkKeys(object, {"name", "file", "last-seen", "options"});
    std::string file = object.at("file");
    if (std::error_code unreachable; !fs::exists(folder / file, unreachable)) {
        std::ranges::replace(file, '\\', '/');
    }
    fs::path path = anchored(folder / file);
    std::error_code absent;
    if (const fs::path lastSeen = object.value("last-seen", ""); !exists(path, absent) && exists(lastSeen, absent)) {
        path = anchored(lastSeen);
    }
    // A missing folder cannot be told from a file of an unknown format.
    const std::vector<Parameter> parameters = exists(path, absent) ? readParameters(path) : allReadParameters();
    return {object.at("name"), path, valuesFrom(object.value("options", Json::object()), parameters)};
}

Step stepFrom(const Json& object)
{
    membersOf(object);
    Step step{object.value("name", object.at("type").get<std::string>()), &findStepType(object.at("type"))};
    std::vector<std::string> keys = {"name", "type", "enabled", "parameters"};
    for (const StepInput& input : step.type->inputs) {
        keys.push_back(input.key);
        if (object.contains(input.key)) {
            step.inputs[input.key] = object[input.key];
        }
    }
    checkKeys(object, keys);
    step.values = valuesFrom(object.value("parameters", Json::object()), step.type->parameters);
    step.enabled = switchIn(object, "enabled", true);
    return step;
}

std::string labelOf(const char* kind, const Json& item, size_t index)
{
    return std::format("{} {}", kind, item.contains("name") ? item["name"].dump() : std::to_string(index + 1));
}

Project projectFrom(const Json& root, const fs::path& folder)
{
    if (!root.contains("format") || root["format"] != formatName) {
        throw Error(phrase("it is not a Warpbench project: it lacks \"format\": \"{}\"", formatName));
    }
    if (root.at("version") != formatVersion && root["version"] != std::to_string(formatVersion)) {
        throw Error(phrase("its format version is {}, and this release of Warpbench reads version {}",
                           root["version"].dump(), formatVersion));
    }
    checkKeys(root, {"format", "version", "saved-by", "description", "datasets", "steps", "view"});
    Project project{.description = within("description", [&root] { return root.value("description", ""); })};
    for (const Json& dataset : listIn(root, "datasets")) {
        project.datasets.push_back(
            within(labelOf("dataset", dataset, project.datasets.size()), [&] { return datasetFrom(dataset, folder); }));
    }
    for (const Json& step : listIn(root, "steps")) {
        project.steps.push_back(within(labelOf("step", step, project.steps.size()), [&] { return stepFrom(step); }));
    }
    project.check();
    project.view = within("view", [&] { return viewFrom(root.value("view", Json::object()), project); });
    return project;
}

// Whatever this release does not understand in a later one's file is down to that, and not a slip of the user's.
Project projectOfAnyRelease(const Json& root, const fs::path& folder)
{
    const std::string release = root.contains("saved-by") ? textOf(root["saved-by"]) : "";
    try {
        return projectFrom(root, folder);
    } catch (const std::exception& exception) {
        if (QVersionNumber::fromString(release) <= QVersionNumber::fromString(WARPBENCH_VERSION)) {
            throw;
        }
        throw Error(phrase("it was saved by the newer Warpbench {}, and this is {}; update to open it ({})", release,
                           WARPBENCH_VERSION, exception.what()));
    }
}

Json toJson(const Dataset& dataset, const fs::path& folder)
{
    const fs::path relative = dataset.file.lexically_proximate(folder);
    Json object = {{"name", dataset.name}, {"file", relative.string()}};
    // A file outside the project's folder stays behind when that is moved.
    if (relative.string().starts_with("../")) {
        object["last-seen"] = dataset.file.string();
    }
    for (const auto& [key, value] : dataset.options) {
        object["options"][key] = toJson(value);
    }
    return object;
}

// Defaults are written too, so that the project means the same if they ever change.
Json toJson(const Step& step)
{
    Json object = {{"name", step.name}, {"type", step.type->name}};
    for (const auto& [key, source] : step.inputs) {
        object[key] = source;
    }
    if (step.isBypassed()) {
        object["enabled"] = false;
    }
    for (const Parameter& parameter : step.type->parameters) {
        object["parameters"][parameter.key] = toJson(parameter.valueIn(step.values));
    }
    return object;
}

std::string readText(const fs::path& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(file.errorString().toStdString());
    }
    return QTextStream(&file).readAll().toStdString();
}

} // namespace

bool isProjectFile(const fs::path& path)
{
    return QString::fromStdString(path.extension()).compare(".json", Qt::CaseInsensitive) == 0;
}

Project readOutline(const fs::path& path)
{
    return within(path, [&] { return projectOfAnyRelease(parseJson(readText(path)), anchored(path).parent_path()); });
}

Project readProject(const fs::path& path, std::vector<std::string>& warnings, const Progress& progress,
                    Unreadable unreadable)
{
    Project project = readOutline(path);
    const double share = 1.0 / static_cast<double>(std::max<size_t>(project.datasets.size(), 1));
    double done = 0;
    for (Dataset& dataset : project.datasets) {
        try {
            readData(dataset, warnings, progress.part(done, done + share));
        } catch (const Error& error) {
            dataset.fault = error.what();
            if (unreadable == Unreadable::Refuse) {
                throw Error(dataset.fault).within(path);
            }
        }
        done += share;
    }
    return project;
}

std::string projectText(const Project& project, const fs::path& path)
{
    return within(path, [&] {
        Json root = {{"format", formatName}, {"version", formatVersion}, {"saved-by", WARPBENCH_VERSION}};
        if (!project.description.empty()) {
            root["description"] = project.description;
        }
        root["datasets"] = Json::array();
        root["steps"] = Json::array();
        for (const Dataset& dataset : project.datasets) {
            root["datasets"].push_back(toJson(dataset, anchored(path).parent_path()));
        }
        for (const Step& step : project.steps) {
            root["steps"].push_back(toJson(step));
        }
        root["view"] = viewJson(project.view);
        return root.dump(2) + '\n';
    });
}

void writeProject(const Project& project, const fs::path& path)
{
    writeAtomically(path, projectText(project, path));
}

} // namespace warpbench
