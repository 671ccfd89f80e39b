#include "io/project/view_json.h"

#include "core/message.h"
#include "core/text.h"
#include "io/support/paths.h"

namespace warpbench::io {
namespace {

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

const std::vector<std::string>& axisNames()
{
    static const std::vector<std::string> names = {"x", "y", "z"};
    return names;
}

int axisIn(const Json& object, const char* key, int usual)
{
    const std::string name = object.contains(key) ? textOf(object[key]) : axisNames()[usual];
    const auto found = std::ranges::find(axisNames(), lowerCase(name));
    if (found == axisNames().end()) {
        throw Error(phrase("{} must be x, y or z, not '{}'", key, name));
    }
    return static_cast<int>(found - axisNames().begin());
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

} // namespace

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

Json viewJson(const ViewState& view)
{
    Json object = toJson(SideView{view.shown, view.camera, view.style});
    object["pinned"] = view.pinned;
    for (const SideView& other : view.others) {
        object["others"].push_back(toJson(other));
    }
    return object;
}

} // namespace warpbench::io
