#pragma once

#include "app/window/workspace.h"
#include "project/sweep_run.h"
#include "render/chart.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace warpbench {

class ChartView;

// Times the project while one setting varies, and plots times or a result against it.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    explicit SweepPanel(const Workspace& workspace);

    QSize sizeHint() const override { return {400, 440}; }

private:
    void listTargets();
    void suggestValues();
    void run();
    void present(std::vector<SweepPoint> points, const QString& device);
    void exportReport();
    std::string quantity() const;
    Plot plot() const;

    Workspace m_workspace;
    QComboBox* m_target;
    QLineEdit* m_values;
    QSpinBox* m_warmUp;
    QSpinBox* m_repeats;
    QComboBox* m_plotted;
    ChartView* m_chart;
    QLabel* m_status;
    QAction* m_export;
    std::vector<std::pair<std::string, const StepType*>> m_listedSteps;
    std::vector<SweepPoint> m_points;
};

} // namespace warpbench
