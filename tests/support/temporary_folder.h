#pragma once

#include <QFile>
#include <QTemporaryDir>

#include <filesystem>

namespace warpbench::test {

// Empty where the file cannot be read.
inline QByteArray fileContents(const std::filesystem::path& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// A folder that lasts as long as a test does.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const QString& prefix = "warpbench-") : m_folder(QDir::temp().filePath(prefix + "XXXXXX"))
    {
    }

    QString folder() const { return m_folder.path(); }
    QString operator/(const QString& name) const { return m_folder.filePath(name); }
    std::filesystem::path path(const QString& name) const { return (*this / name).toStdString(); }

    std::filesystem::path write(const QString& name, const QByteArray& contents) const
    {
        std::filesystem::create_directories(path(name).parent_path());
        if (QFile file(*this / name); file.open(QIODevice::WriteOnly)) {
            file.write(contents);
        }
        return path(name);
    }

    QByteArray read(const QString& name) const { return fileContents(path(name)); }

private:
    QTemporaryDir m_folder;
};

// A cube from 0 to 1, with a colour at each corner.
constexpr const char* cubeObj = "v 0 0 0 0 0 0\nv 1 0 0 1 0 0\nv 0 1 0 0 1 0\nv 1 1 0 1 1 0\n"
                                "v 0 0 1 0 0 1\nv 1 0 1 1 0 1\nv 0 1 1 0 1 1\nv 1 1 1 1 1 1\n"
                                "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n";

} // namespace warpbench::test
