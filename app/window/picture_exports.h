#pragma once

#include "app/window/workspace.h"
#include "publish/shot.h"

namespace warpbench {

// Pictures of the views and charts, animations and reports: a dialog, a file's name, and then a background job.
class PictureExports : public QObject {
    Q_OBJECT

public:
    explicit PictureExports(const Workspace& workspace);

    void exportView(bool moving);
    // By the object name of its ChartView.
    void exportChart(const QString& chartName, const std::string& suggestedName);
    void exportReport();

private:
    // Returns what to tell the user once it is done.
    using Work = std::function<QStringList(Device&, Exporter&, const Progress&)>;

    void writeShotTo(const std::filesystem::path& file, const Project& project, const Shot& shot,
                     const PictureSettings& settings);
    void start(const std::filesystem::path& file, const PictureSettings& settings, const Work& work);
    // The command line that writes the same files.
    QString commandFor(const std::filesystem::path& file, const Shot& shot, const PictureSettings& settings) const;

    Workspace m_workspace;
};

} // namespace warpbench
