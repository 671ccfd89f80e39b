#include "core/text.h"

#include "core/message.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace warpbench {
namespace {

size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<size_t> distances(to.size() + 1);
    std::iota(distances.begin(), distances.end(), 0);
    for (const char letter : from) {
        size_t diagonal = distances[0]++;
        for (size_t i = 1; i < distances.size(); ++i) {
            const size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = distances[i];
            distances[i] = std::min({replaced, distances[i] + 1, distances[i - 1] + 1});
        }
    }
    return distances.back();
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator)
{
    std::vector<std::string> parts;
    for (const auto part : std::views::split(trimmed(text), separator)) {
        parts.emplace_back(trimmed({part.begin(), part.end()}));
    }
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) {
            text += separator;
        }
        text += part;
    }
    return text;
}

std::string noSuchName(std::string_view noun, std::string_view name, const std::vector<std::string>& known)
{
    if (known.empty()) {
        return phrase("there is no {} '{}'", noun, name);
    }
    const auto nearest =
        std::ranges::min_element(known, {}, [name](const std::string& other) { return editDistance(name, other); });
    if (editDistance(name, *nearest) <= (name.size() + 1) / 3) {
        return phrase("there is no {} '{}'; did you mean '{}'?", noun, name, *nearest);
    }
    constexpr std::ptrdiff_t mostListed = 16;
    const auto listedEnd = known.begin() + std::min(std::ssize(known), mostListed);
    const std::string listed = allOf({known.begin(), listedEnd});
    return listedEnd == known.end() ? phrase("there is no {} '{}'; the choices are {}", noun, name, listed)
                                    : phrase("there is no {} '{}'; the choices are {} and more", noun, name, listed);
}

} // namespace warpbench
