#pragma once

#include "io/support/input_file.h"

#include <map>
#include <vector>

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

} // namespace warpbench::io
