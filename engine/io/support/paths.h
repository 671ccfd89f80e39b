#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace warpbench::io {

// Of ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

// The last part of a path, with or without a closing slash.
std::string displayName(const std::filesystem::path& path);

void requireExisting(const std::filesystem::path& path);

// The local, regular file that the file `owner` calls `reference`. The reference may have been written on Windows:
// with backslashes, in another case, or with folders that only its author had. It may also be a URI, with
// escapes such as %20.
std::optional<std::filesystem::path> findSideFile(const std::filesystem::path& owner, std::string_view reference);
// Throws where there is none.
std::filesystem::path requireSideFile(const std::filesystem::path& owner, std::string_view reference);

// Absolute, with the links among its folders resolved, so that ".." means the same to us as to the system. The file
// keeps its name.
std::filesystem::path anchored(const std::filesystem::path& path);

} // namespace warpbench::io
