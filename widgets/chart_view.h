#pragma once

#include "render/chart.h"
#include "widgets/pacer.h"

#include <QVTKOpenGLNativeWidget.h>

namespace warpbench {

// Shows charts. It plots only while it is visible, and at a Pacer's pace.
class ChartView : public QVTKOpenGLNativeWidget {
    Q_OBJECT

public:
    // A plot for an export runs later and on another thread, so it must own all that it draws.
    enum class Use { Screen, Export };
    using Source = std::function<Plot(Use)>;

    ChartView(Source source, std::chrono::milliseconds shortestDelay, QWidget* parent = nullptr);

    void replotSoon();
    void replotNow();
    Plot plotForExport() const { return m_source(Use::Export); }

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    ChartGrid m_grid;
    Source m_source;
    Pacer m_pacer;
};

} // namespace warpbench
