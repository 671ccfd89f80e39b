#pragma once

#include "render/chart.h"

#include <QTimer>
#include <QVTKOpenGLNativeWidget.h>

namespace warpbench {

// Shows charts. It plots only while it is visible and only so often, which leaves the 3D view its frame rate.
class ChartView : public QVTKOpenGLNativeWidget {
    Q_OBJECT

public:
    ChartView(std::function<void(ChartGrid&)> plot, std::chrono::milliseconds interval, QWidget* parent = nullptr);

    void replotSoon();
    void replotNow();
    // The same charts, for an export.
    void plotElsewhere(ChartGrid& grid);

protected:
    void showEvent(QShowEvent* event) override;

private:
    ChartGrid m_grid;
    std::function<void(ChartGrid&)> m_plot;
    QTimer m_timer;
};

} // namespace warpbench
