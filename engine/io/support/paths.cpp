#include "io/support/paths.h"

#include "core/error.h"
#include "core/message.h"

#include <QByteArray>

#include <algorithm>

namespace warpbench::io {
namespace {

namespace fs = std::filesystem;

fs::path childIgnoringCase(const fs::path& folder, const fs::path& name)
{
    std::error_code ignored;
    if (!fs::exists(folder / name, ignored)) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
            if (lowerCase(entry.path().filename().string()) == lowerCase(name.string())) {
                return entry.path();
            }
        }
    }
    return folder / name;
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string displayName(const fs::path& path)
{
    return (path.has_filename() ? path : path.parent_path()).filename().string();
}

void requireExisting(const fs::path& path)
{
    std::error_code fault;
    if (!fs::exists(path, fault)) {
        if (fault) {
            throw Error(phrase("the file cannot be opened: {}", fault.message()));
        }
        throw Error(path.has_parent_path() ? phrase("there is no such file in {}", path.parent_path().string())
                                           : phrase("there is no such file"));
    }
}

std::optional<fs::path> findSideFile(const fs::path& owner, std::string_view reference)
{
    constexpr size_t longestPath = 4096;
    if (reference.size() > longestPath) {
        return std::nullopt;
    }
    std::string name(reference);
    std::erase(name, '"');
    std::ranges::replace(name, '\\', '/');
    const fs::path given(name);
    // The path as given, then with its leading folders dropped one by one.
    for (auto first = given.begin(); first != given.end(); ++first) {
        fs::path candidate = owner.has_parent_path() ? owner.parent_path() : ".";
        std::for_each(first, given.end(),
                      [&](const fs::path& part) { candidate = childIgnoringCase(candidate, part); });
        if (std::error_code ignored; fs::is_regular_file(candidate, ignored)) {
            return candidate;
        }
    }
    const std::string decoded = QByteArray::fromPercentEncoding(QByteArray::fromStdString(name)).toStdString();
    return decoded.size() < name.size() ? findSideFile(owner, decoded) : std::nullopt;
}

fs::path requireSideFile(const fs::path& owner, std::string_view reference)
{
    if (const std::optional<fs::path> path = findSideFile(owner, reference)) {
        return *path;
    }
    throw Error(reference.find("://") == std::string_view::npos ? phrase("it is missing")
                                                                : phrase("it is not a local file"));
}

fs::path anchored(const fs::path& path)
{
    const fs::path absolute = fs::absolute(path.has_filename() ? path : path.parent_path());
    return (fs::weakly_canonical(absolute.parent_path()) / absolute.filename()).lexically_normal();
}

} // namespace warpbench::io
