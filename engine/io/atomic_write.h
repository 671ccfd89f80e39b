#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

namespace warpbench {

// Takes the place of the file at `path` on commit(). Until then a fault, a full disk or a kill leaves that file
// whole. Errors give the cause, and callers add the file's name.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& path);
    ~AtomicFile();

    void write(std::string_view bytes);
    template <class T>
    void writeElements(std::span<T> elements)
    {
        write({reinterpret_cast<const char*>(elements.data()), elements.size_bytes()});
    }
    void commit();

private:
    struct Destination;
    std::unique_ptr<Destination> m_destination;
};

// Its errors start with the file's name.
void writeAtomically(const std::filesystem::path& path, std::string_view contents);

} // namespace warpbench
