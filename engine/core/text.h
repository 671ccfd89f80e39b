#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warpbench {

std::string_view trimmed(std::string_view text);
// Trimmed parts; none for a blank text.
std::vector<std::string> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

// A message for a name that is not among `known`, with the likely one or else the choices.
std::string noSuchName(std::string_view noun, std::string_view name, const std::vector<std::string>& known);

template <class Range, class Projection>
std::vector<std::string> namesOf(const Range& items, Projection name)
{
    std::vector<std::string> names;
    names.reserve(std::size(items));
    for (const auto& item : items) {
        names.emplace_back(std::invoke(name, item));
    }
    return names;
}

} // namespace warpbench
