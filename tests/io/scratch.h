#pragma once

#include "io/files.h"
#include "support/suite.h"
#include "support/temporary_folder.h"

namespace warpbench::test {

// A temporary folder, whose name has a space and Chinese characters, and short ways to read files put in it.
class Scratch {
public:
    std::filesystem::path path(const std::string& name) const { return m_folder.path(name.c_str()); }
    std::filesystem::path put(const std::string& name, std::string_view contents) const
    {
        return m_folder.write(name.c_str(), QByteArrayView(contents).toByteArray());
    }
    std::string contents(const std::string& name) const { return fileContents(path(name)).toStdString(); }

    template <class Kind>
    Kind read(const std::string& name, std::string_view contents, const Values& options = {})
    {
        return read<Kind>(put(name, contents), options);
    }
    template <class Kind>
    Kind read(const std::filesystem::path& file, const Values& options = {})
    {
        Loaded loaded = readFile(file, options);
        m_warnings = std::move(loaded.warnings);
        return std::get<Kind>(std::move(loaded.data));
    }
    // Writes `data`, and reads it back.
    template <class Kind>
    Kind roundTrip(const Data& data, const std::string& name)
    {
        const std::vector<std::string> written = writeFile(data, path(name));
        Kind result = read<Kind>(path(name));
        m_warnings.insert(m_warnings.end(), written.begin(), written.end());
        return result;
    }
    QString errorReading(const std::string& name, std::string_view contents, const Values& options = {}) const;

    // Of the last read or round trip.
    QString warnings() const;

private:
    TemporaryFolder m_folder{"warp 模型 "};
    std::vector<std::string> m_warnings;
};

// The bytes of some values, one after another.
template <class... Values>
std::string bytesOf(const Values&... values)
{
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
    return bytes;
}

// "name|name" and then a line for each row, with text in quotes.
QString textOf(const Table& table);

} // namespace warpbench::test
