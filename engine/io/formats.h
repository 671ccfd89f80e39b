#pragma once

#include "io/atomic_write.h"
#include "io/files.h"

#include <atomic>

namespace warpbench::io {

// What other programs did to the files of one read while they were open.
struct FileChanges {
    // Whether to tell a file that is added to, as a log is, from one that is rewritten to a larger size. It takes a
    // pass over each file, so it is for a second try.
    bool checksGrowth = false;
    std::atomic<bool> grew = false; // and was not checked
    std::atomic<bool> spoiled = false;
};

// One call of a reader. Its errors and warnings leave out the file's name, which readFile() adds.
struct Reading {
    std::filesystem::path path;
    Values options;
    Progress progress;
    size_t rowLimit = std::numeric_limits<size_t>::max();
    std::vector<std::string> warnings;
    mutable FileChanges changes; // any thread's files may tell it

    void warn(std::string message) { warnings.push_back(std::move(message)); }
};

// One call of a writer. writeFile() commits `out` when the writer returns.
struct Writing {
    std::filesystem::path path;
    AtomicFile& out;
    Progress progress;
    std::vector<std::string> warnings;

    void warn(std::string message) { warnings.push_back(std::move(message)); }
};

struct Reader {
    FileFormat format;
    Data (*read)(Reading&) = nullptr;
    std::vector<Parameter> parameters;
};

// Writers may share an extension if they take different kinds.
struct Writer {
    FileFormat format;
    std::vector<DataKind> kinds;
    void (*write)(const Data&, Writing&) = nullptr;
};

const std::vector<Reader>& readers();
const std::vector<Writer>& writers();

// The reader for a file's extension, or null.
const Reader* readerOfFile(const std::filesystem::path& path);

} // namespace warpbench::io
