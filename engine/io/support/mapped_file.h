#pragma once

#include <QDateTime>
#include <QFile>

#include <filesystem>
#include <optional>

namespace warpbench::io {

struct FileChanges;

// The bytes of a file that another program may cut short or rewrite at any moment. What is gone then reads as zeros,
// where it would have ended the process. As it closes, it tells `changes` whether to trust what was made of them.
class MappedFile {
public:
    MappedFile(const std::filesystem::path& path, FileChanges& changes);
    ~MappedFile();
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;

    std::string_view contents() const { return m_contents; }
    // Null where the file was read instead, as a small one is.
    char* mapping() const { return m_mapping; }

    struct Guard;

private:
    void map(size_t size);

    FileChanges& m_changes;
    QFile m_file;
    QDateTime m_modified;
    std::optional<size_t> m_hash;
    std::string_view m_contents;
    char* m_mapping = nullptr;
    Guard* m_guard = nullptr;
    std::vector<char> m_copy;
};

} // namespace warpbench::io
