#include "io/project/json.h"

#include "core/message.h"
#include "core/text.h"

#include <set>

namespace warpbench::io {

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

std::string textOf(const Json& value)
{
    if (value.is_array()) {
        return joined(namesOf(value, textOf), ",");
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
}

bool switchIn(const Json& object, const char* key, bool usual)
{
    return within(key, [&] { return object.value(key, usual); });
}

} // namespace warpbench::io
