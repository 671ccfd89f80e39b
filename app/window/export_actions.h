#pragma once

#include "app/window/workspace.h"
#include "io/files.h"

namespace warpbench {

// Writing results, reports and pictures of the views.
class ExportActions : public QObject {
    Q_OBJECT

public:
    // Returns warnings of what the file could not hold.
    using Writer = std::function<std::vector<std::string>(const std::filesystem::path&, const Progress&)>;

    explicit ExportActions(const Workspace& workspace);

    // Asks for a file's name, writes it in the background, and says so.
    static void askAndWrite(const Workspace& workspace, const QString& title, const std::vector<FileFormat>& formats,
                            const std::string& name, const Writer& write);

    void exportItem(const Project& whole, const std::string& name, DataKind kind);
    void exportTable(const std::string& name, const Table& table);

    QAction* selection;
    QAction* viewImage;
    QList<QAction*> all; // for the menu

private:
    using Maker = std::function<Data(const Progress&)>;

    void exportSelection();
    void exportTrace();
    void exportData(DataKind kind, const std::string& name, const Maker& make);

    Workspace m_workspace;
};

} // namespace warpbench
