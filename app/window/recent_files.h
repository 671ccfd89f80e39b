#pragma once

#include <QMenu>

#include <filesystem>

namespace warpbench {

// The files last opened or saved, newest first, as a menu. All of the user's windows share them.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent);

    static QStringList files();
    void add(const std::filesystem::path& file);

Q_SIGNALS:
    void chosen(const std::filesystem::path& file);
    void changed();

private:
    void store(const QStringList& files);
    void fill();
};

} // namespace warpbench
