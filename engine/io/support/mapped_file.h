#pragma once

#include <QDateTime>
#include <QFile>

#include <filesystem>

namespace warpbench::io {

// The bytes of a file that another program may cut short or rewrite at any moment. What is gone then reads as zeros,
// where it would have ended the process, and spoiledReads() tells not to trust what was made of them.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path& path);
    ~MappedFile();
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;

    std::string_view contents() const { return m_contents; }
    // Null where the file was read instead, as a small one is.
    char* mapping() const { return m_mapping; }

    struct Guard;

private:
    void map(size_t size);

    QFile m_file;
    QDateTime m_modified;
    std::string_view m_contents;
    char* m_mapping = nullptr;
    Guard* m_guard = nullptr;
    std::vector<char> m_copy;
};

// How many files, of those closed so far, changed while they were open. One that only grew, as a log does, is not
// counted.
unsigned spoiledReads();

} // namespace warpbench::io
