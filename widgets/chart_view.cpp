#include "widgets/chart_view.h"

#include "widgets/themes.h"

#include <vtkRenderWindow.h>

namespace warpbench {

ChartView::ChartView(std::function<void(ChartGrid&)> plot, std::chrono::milliseconds interval, QWidget* parent)
    : QVTKOpenGLNativeWidget(parent), m_grid(*renderWindow()), m_plot(std::move(plot))
{
    setMinimumSize(200, 110);
    m_timer.setSingleShot(true);
    m_timer.setInterval(interval);
    connect(&m_timer, &QTimer::timeout, this, &ChartView::replotNow);
    connect(&Themes::instance(), &Themes::changed, this, [this] {
        m_grid.followTheme();
        replotSoon();
    });
}

void ChartView::replotSoon()
{
    if (isVisible() && !m_timer.isActive()) {
        m_timer.start();
    }
}

void ChartView::replotNow()
{
    m_plot(m_grid);
    if (isValid()) {
        renderWindow()->Render();
    }
}

void ChartView::plotElsewhere(ChartGrid& grid)
{
    m_plot(grid);
    replotSoon(); // a panel finds what lies under the mouse by its last plot
}

void ChartView::showEvent(QShowEvent* event)
{
    QVTKOpenGLNativeWidget::showEvent(event);
    replotSoon();
}

} // namespace warpbench
