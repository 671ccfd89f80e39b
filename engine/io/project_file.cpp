#include "io/project_file.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"
#include "io/atomic_write.h"
#include "io/files.h"
#include "project/catalogue.h"

#include <QFile>
#include <QTextStream>
#include <QVersionNumber>

#include <nlohmann/json.hpp>

#include <format>

namespace warpbench {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr const char* formatName = "warpbench-project";
constexpr int formatVersion = 1;

// Links among the folders are resolved, so that ".." means the same to us as to the system; the file keeps its name.
fs::path anchored(const fs::path& path)
{
    const fs::path absolute = fs::absolute(path.has_filename() ? path : path.parent_path());
    return (fs::weakly_canonical(absolute.parent_path()) / absolute.filename()).lexically_normal();
}

// Runs `read`, and puts `context` before the message of any fault.
template <class Read>
auto within(const std::string& context, const Read& read)
{
    try {
        return read();
    } catch (const Json::exception& exception) {
        const std::string message = exception.what(); // "[json.exception.parse_error.101] parse error at line 3, ..."
        throw Error(message.substr(message.find("] ") + 2)).within(context);
    } catch (const Error& error) {
        throw Error(error.what()).within(context);
    }
}

// JSON lets the last of two equal keys win, which would silently drop what the user typed.
Json parseJson(const std::string& text)
{
    std::vector<std::set<std::string>> keysOfOpenObjects;
    const auto refuseRepeats = [&keysOfOpenObjects](int /*depth*/, Json::parse_event_t event, const Json& parsed) {
        if (event == Json::parse_event_t::object_start) {
            keysOfOpenObjects.emplace_back();
        } else if (event == Json::parse_event_t::object_end) {
            keysOfOpenObjects.pop_back();
        } else if (event == Json::parse_event_t::key &&
                   !keysOfOpenObjects.back().insert(parsed.get<std::string>()).second) {
            throw Error(phrase("the key '{}' is given twice", parsed.get<std::string>()));
        }
        return true;
    };
    constexpr bool allowComments = true;
    return Json::parse(text, refuseRepeats, true, allowComments);
}

const Json::object_t& membersOf(const Json& object)
{
    if (!object.is_object()) {
        throw Error(phrase("an object in braces is expected, not this {}", object.type_name()));
    }
    return object.get_ref<const Json::object_t&>();
}

Json listIn(const Json& object, const char* key)
{
    Json list = object.value(key, Json::array());
    if (!list.is_array()) {
        throw Error(phrase("{}: a list in square brackets is expected, not this {}", key, list.type_name()));
    }
    return list;
}

void checkKeys(const Json& object, const std::vector<std::string>& known)
{
    for (const auto& [key, value] : membersOf(object)) {
        if (std::ranges::find(known, key) == known.end()) {
            throw Error(noSuchName(phrase("key"), key, known));
        }
    }
}

// Values go through text, so that "90" and "1,2,3" mean what they do on the command line.
std::string textOf(const Json& value)
{
    if (value.is_array()) {
        return joined(namesOf(value, textOf), ",");
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
}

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

Json toJson(const DVec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

std::vector<double> numbersIn(const Json& object, const char* key, int count)
{
    return std::get<std::vector<double>>(Parameter{.key = key, .numbers = count}.parse(textOf(object.at(key))));
}

DVec3 vectorIn(const Json& object, const char* key)
{
    const std::vector<double> numbers = numbersIn(object, key, 3);
    return {numbers[0], numbers[1], numbers[2]};
}

bool switchIn(const Json& object, const char* key, bool usual)
{
    return within(key, [&] { return object.value(key, usual); });
}

const std::vector<std::string>& axisNames()
{
    static const std::vector<std::string> names = {"x", "y", "z"};
    return names;
}

int axisIn(const Json& object, const char* key, int usual)
{
    const std::string name = object.contains(key) ? textOf(object[key]) : axisNames()[usual];
    const auto found = std::ranges::find(axisNames(), QString::fromStdString(name).toLower().toStdString());
    if (found == axisNames().end()) {
        throw Error(phrase("{} must be x, y or z, not '{}'", key, name));
    }
    return static_cast<int>(found - axisNames().begin());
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

Camera cameraFrom(const Json& object)
{
    checkKeys(object, {"position", "focus", "up", "field-of-view", "orthographic"});
    const Camera camera{vectorIn(object, "position"), vectorIn(object, "focus"),
                        object.contains("up") ? vectorIn(object, "up") : Camera{}.up,
                        object.contains("field-of-view") ? numbersIn(object, "field-of-view", 1)[0]
                                                         : Camera{}.fieldOfView,
                        switchIn(object, "orthographic", false)};
    if (glm::cross(camera.focus - camera.position, camera.up) == DVec3(0)) {
        throw Error(phrase("the focus must differ from the position, and up must not lie along the line between them"));
    }
    if (camera.fieldOfView <= 0 || camera.fieldOfView >= 180) {
        throw Error(phrase("field-of-view must lie between 0 and 180 degrees"));
    }
    return camera;
}

Cut cutFrom(const Json& object)
{
    checkKeys(object, {"axis", "share"});
    const Cut cut{axisIn(object, "axis", Cut{}.axis),
                  object.contains("share") ? numbersIn(object, "share", 1)[0] : Cut{}.share};
    if (cut.share < 0 || cut.share > 1) {
        throw Error(phrase("share must lie from 0 to 1"));
    }
    return cut;
}

SceneStyle styleFrom(const Json& object)
{
    checkKeys(object, {"lighting", "cut", "edges", "axes", "scale", "up-axis"});
    SceneStyle style;
    style.lit = switchIn(object, "lighting", style.lit);
    style.edges = switchIn(object, "edges", style.edges);
    style.axes = switchIn(object, "axes", style.axes);
    style.scale = switchIn(object, "scale", style.scale);
    style.upAxis = axisIn(object, "up-axis", style.upAxis);
    if (object.contains("cut")) {
        style.cut = within("cut", [&] { return cutFrom(object["cut"]); });
    }
    return style;
}

void checkItem(const std::string& name, const Project& project)
{
    if (!name.empty() && !project.contains(name)) {
        throw Error(noSuchName(phrase("dataset or step"), name, project.names()));
    }
}

// The keys that every view has.
SideView sideViewFrom(const Json& object, const Project& project)
{
    SideView view{object.value("shown", "")};
    checkItem(view.shown, project);
    if (object.contains("camera")) {
        view.camera = within("camera", [&] { return cameraFrom(object["camera"]); });
    }
    view.style = within("style", [&] { return styleFrom(object.value("style", Json::object())); });
    return view;
}

ViewState viewFrom(const Json& object, const Project& project)
{
    checkKeys(object, {"shown", "pinned", "camera", "style", "others"});
    const SideView main = sideViewFrom(object, project);
    ViewState view{main.shown, object.value("pinned", std::set<std::string>()), main.camera, main.style};
    for (const std::string& name : view.pinned) {
        checkItem(name, project);
    }
    for (const Json& other : listIn(object, "others")) {
        view.others.push_back(within("others", [&] {
            checkKeys(other, {"shown", "camera", "style"});
            return sideViewFrom(other, project);
        }));
    }
    return view;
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

Json toJson(const SceneStyle& style)
{
    Json object = {{"lighting", style.lit},
                   {"edges", style.edges},
                   {"axes", style.axes},
                   {"scale", style.scale},
                   {"up-axis", axisNames()[style.upAxis]}};
    if (style.cut) {
        object["cut"] = {{"axis", axisNames()[style.cut->axis]}, {"share", style.cut->share}};
    }
    return object;
}

Json toJson(const SideView& view)
{
    Json object = {{"shown", view.shown}};
    if (view.camera) {
        object["camera"] = {{"position", toJson(view.camera->position)},
                            {"focus", toJson(view.camera->focus)},
                            {"up", toJson(view.camera->up)},
                            {"field-of-view", view.camera->fieldOfView}};
        if (view.camera->orthographic) {
            object["camera"]["orthographic"] = true;
        }
    }
    if (view.style != SceneStyle{}) {
        object["style"] = toJson(view.style);
    }
    return object;
}

Json toJson(const ViewState& view)
{
    Json object = toJson(SideView{view.shown, view.camera, view.style});
    object["pinned"] = view.pinned;
    for (const SideView& other : view.others) {
        object["others"].push_back(toJson(other));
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

void readData(Dataset& dataset, std::vector<std::string>& warnings, const Progress& progress)
{
    // Taken first, so that a file that changes while it is read counts as changed.
    dataset.modified = modifiedAt(dataset.file).value_or(fs::file_time_type());
    Loaded loaded = readFile(dataset.file, dataset.options, progress);
    warnings.insert(warnings.end(), loaded.warnings.begin(), loaded.warnings.end());
    dataset.data = share(std::move(loaded.data));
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
        root["view"] = toJson(project.view);
        return root.dump(2) + '\n';
    });
}

void writeProject(const Project& project, const fs::path& path)
{
    writeAtomically(path, projectText(project, path));
}

Dataset readDataset(const fs::path& path, const Values& options, std::vector<std::string>& warnings,
                    const Progress& progress)
{
    Dataset dataset{.file = path, .options = options};
    readData(dataset, warnings, progress);
    dataset.file = anchored(path);
    const fs::path stem = dataset.file.stem();
    dataset.name = dataset.file.extension() == ".gz" ? stem.stem() : stem;
    return dataset;
}

Dataset rereadDataset(const Dataset& dataset, const fs::path& path, std::vector<std::string>& warnings,
                      const Progress& progress)
{
    Values options;
    for (const Parameter& parameter : readParameters(path)) {
        if (dataset.options.contains(parameter.key)) {
            options[parameter.key] = dataset.options.at(parameter.key);
        }
    }
    Dataset read = readDataset(path, options, warnings, progress);
    read.name = dataset.name;
    return read;
}

std::optional<fs::file_time_type> modifiedAt(const fs::path& path)
{
    std::error_code absent;
    fs::file_time_type latest = fs::last_write_time(path, absent);
    if (absent) {
        return std::nullopt;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(path, absent)) {
        latest = std::max(latest, entry.last_write_time(absent));
    }
    return latest;
}

} // namespace warpbench
