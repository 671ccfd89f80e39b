#pragma once

#include "app/window/workspace.h"

namespace warpbench {

// Writing results, reports and pictures of the views.
class ExportActions : public QObject {
    Q_OBJECT

public:
    explicit ExportActions(const Workspace& workspace);

    void exportItem(const Project& whole, const std::string& name, DataKind kind);
    void exportTable(const std::string& name, const Table& table);

    QAction* selection;
    QAction* viewImage;
    QList<QAction*> all; // for the menu

private:
    using Maker = std::function<Data(const Progress&)>;

    void exportSelection();
    void exportTrace();
    void askAndWrite(DataKind kind, const std::string& name, const Maker& make);

    Workspace m_workspace;
};

} // namespace warpbench
