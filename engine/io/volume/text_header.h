#pragma once

#include "io/volume/grid.h"

#include <map>

namespace warpbench::io {

// The "key: value" or "key = value" lines that NRRD and MetaImage files start with. Keys lose their case and spaces.
class TextHeader {
public:
    // Reads up to an empty line, or up to and with the line of `lastKey` if there is one.
    TextHeader(const InputFile& file, char separator, std::string_view lastKey = {});

    std::string_view body() const { return m_body; }
    bool has(const std::string& key) const { return m_fields.contains(key); }
    // Empty where it is absent.
    std::string_view text(const std::string& key) const;
    // Exactly `count`, whatever brackets and commas lie between them.
    std::vector<double> numbers(const std::string& key, size_t count) const;
    std::vector<size_t> sizes(const std::string& key, size_t count) const;
    int64_t whole(const std::string& key, int64_t otherwise) const;

    [[noreturn]] void fail(const std::string& key, const std::string& cause) const;

private:
    const InputFile& m_file;
    std::map<std::string, std::string_view> m_fields;
    std::string_view m_body;
};

// Where and how the samples that a text header describes are stored.
struct Storage {
    enum class Encoding { Raw, Compressed, Text };

    Encoding encoding = Encoding::Raw;
    // A name, "LIST" with the names in the body, or a pattern such as "slice%03d.raw 1 40 1". Empty for the body.
    std::string_view files;
    int64_t skippedLines = 0;
    int64_t skippedBytes = 0; // -1 for all but the last bytes
};

Volume readStored(const Grid& grid, const Storage& storage, InputFile& headerFile, std::string_view body,
                  const Reading& reading);

} // namespace warpbench::io
