#pragma once

#include "core/error.h"

#include <nlohmann/json.hpp>

// Reading JSON that people type. Each function throws an error that names what is wrong.
namespace warpbench::io {

using Json = nlohmann::ordered_json;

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

// It takes comments, and refuses a repeated key, which would otherwise silently drop what the user typed.
Json parseJson(const std::string& text);

const Json::object_t& membersOf(const Json& object);
// Empty where the key is absent.
Json listIn(const Json& object, const char* key);
bool switchIn(const Json& object, const char* key, bool usual);
void checkKeys(const Json& object, const std::vector<std::string>& known);

// Values go through text, so that "90" and "1,2,3" mean what they do on the command line.
std::string textOf(const Json& value);

} // namespace warpbench::io
