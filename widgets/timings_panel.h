#pragma once

#include "project/timing_log.h"
#include "render/chart.h"
#include "widgets/pacer.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

class QLabel;
class QTabBar;

namespace warpbench {

class ChartView;
class FrameTimeline;
class LiveResults;
class ReportTable;
class SceneView;

// Each kernel's times and rates, their history, and a timeline of the last frame.
class TimingsPanel : public QWidget {
    Q_OBJECT

public:
    TimingsPanel(LiveResults& results, SceneView& view, QWidget* parent = nullptr);

    ChartView& chart() const { return *m_chart; }
    QSize sizeHint() const override { return {400, 500}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::vector<KernelStatistics> kernels() const;
    Plot plot() const;
    void refreshSoon();
    void refresh();
    void showKernels(double bandwidth);
    void measureBandwidth();

    LiveResults& m_results;
    SceneView& m_view;
    QTabBar* m_tabs;
    ChartView* m_chart = nullptr;
    FrameTimeline* m_timeline;
    ReportTable* m_table;
    QLabel* m_deviceFacts;
    Pacer m_refresh;
    QTimer m_quiet;
    std::map<Backend, double> m_bandwidths; // 0 until it has been measured
    QThreadPool m_pool;                     // last, so that its work ends first
};

} // namespace warpbench
