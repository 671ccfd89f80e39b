#include "scratch.h"

#include "core/text.h"

#include <fstream>
#include <sstream>

namespace warpbench::test {

std::filesystem::path Scratch::path(const std::string& name) const
{
    return std::filesystem::path(m_folder.path().toStdString()) / name;
}

std::filesystem::path Scratch::put(const std::string& name, std::string_view contents) const
{
    create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << contents;
    return path(name);
}

std::string Scratch::contents(const std::string& name) const
{
    return fileContents(path(name));
}

QString Scratch::errorReading(const std::string& name, std::string_view contents, const Values& options) const
{
    return errorOf([&] { readFile(put(name, contents), options); });
}

QString Scratch::warnings() const
{
    return QString::fromStdString(joined(m_warnings, "\n"));
}

QString textOf(const Table& table)
{
    std::string text = joined(namesOf(table.columns, &Column::name), "|");
    for (size_t row = 0; row < table.rows(); ++row) {
        const auto cellText = [row](const Column& column) {
            const std::string cell = column.text(row);
            return column.isNumeric() || cell.empty() ? cell : "'" + cell + "'";
        };
        text += "\n" + joined(namesOf(table.columns, cellText), "|");
    }
    return QString::fromStdString(text);
}

std::string fileContents(const std::filesystem::path& path)
{
    std::ostringstream contents;
    contents << std::ifstream(path, std::ios::binary).rdbuf();
    return contents.str();
}

} // namespace warpbench::test
