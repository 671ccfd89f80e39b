#include "widgets/chart_view.h"

#include "widgets/themes.h"

#include <vtkContextInteractorStyle.h>
#include <vtkRenderWindow.h>

namespace warpbench {

ChartView::ChartView(Source source, std::chrono::milliseconds shortestDelay, QWidget* parent)
    : QVTKOpenGLNativeWidget(parent),
      m_grid(*renderWindow()),
      m_mouse(vtkSmartPointer<vtkContextInteractorStyle>::New()),
      m_source(std::move(source)),
      m_pacer(shortestDelay, [this] { replotNow(); })
{
    setMinimumSize(200, 110);
    m_mouse->SetScene(&m_grid.scene());
    interactor()->SetInteractorStyle(m_mouse);
    connect(&Themes::instance(), &Themes::changed, this, [this] {
        m_grid.followTheme();
        replotSoon();
    });
}

ChartView::~ChartView() = default;

void ChartView::replotSoon()
{
    if (isVisible()) {
        m_pacer.request();
    }
}

void ChartView::replotNow()
{
    // While it watches the scene, it answers each change by drawing it once more.
    m_mouse->SetScene(nullptr);
    m_source(Use::Screen)(m_grid);
    if (isValid()) {
        renderWindow()->Render();
    }
    m_mouse->SetScene(&m_grid.scene());
}

void ChartView::showEvent(QShowEvent* event)
{
    QVTKOpenGLNativeWidget::showEvent(event);
    replotSoon();
}

} // namespace warpbench
