#pragma once

#include "core/error.h"
#include "core/progress.h"

#include <filesystem>
#include <memory>

namespace warpbench::io {

struct Reading;

// Damage that a library found and cannot place. readFile() adds the file's length, to check against the original.
class DamagedFile : public Error {
public:
    using Error::Error;
};

// A file's contents in memory. A large one is mapped, and leaves memory as the reader passes it.
// While it lives, a change to the file spoils the reading, so it is also held for a library that opens the file itself.
class InputFile {
public:
    // The reading's own file, with its progress.
    explicit InputFile(const Reading& reading);
    InputFile(const Reading& reading, const std::filesystem::path& path, Progress progress = {});

    std::string_view contents() const { return m_contents; }

    // Makes the contents UTF-8 whose lines end in LF or CRLF. A byte-order mark overrides `encoding`.
    void decodeText(const std::string& encoding = "UTF-8");

    // Reports progress, and lets go of the pages before `position`; they return if they are read again.
    // One thread at a time.
    void passed(const char* position);

    size_t lineOf(const char* position) const;
    Error errorAtLine(const char* position, const std::string& cause) const;
    Error errorAtOffset(const char* position, const std::string& cause) const;

private:
    void hold(std::string contents);

    std::shared_ptr<void> m_owner;
    std::string_view m_contents;
    char* m_mapping = nullptr;
    size_t m_released = 0;
    Progress m_progress;
};

} // namespace warpbench::io
