#pragma once

#include "app/window/workspace.h"

namespace warpbench {

class ChartView;

// Writing results, reports and pictures of the views.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(const Workspace& workspace, ChartView& histogramChart, ChartView& timingChart);

    void exportItem(const Project& whole, const std::string& name, DataKind kind);

    QAction* selection;
    QAction* timings;
    QAction* trace;
    QAction* viewImage;
    QAction* histogramImage;
    QAction* timingImage;

private:
    using Maker = std::function<Data(const Progress&)>;

    void exportSelection();
    void exportTrace();
    void exportImage(QVTKOpenGLNativeWidget& view, const std::string& name);
    void askAndWrite(DataKind kind, const std::string& name, const Maker& make);

    Workspace m_workspace;
};

} // namespace warpbench
