#include "widgets/chart_view.h"

#include "widgets/themes.h"

#include <QHelpEvent>
#include <QTextDocument>
#include <QToolTip>

#include <vtkRenderWindow.h>

namespace warpbench {

ChartView::ChartView(Source source, std::chrono::milliseconds shortestDelay, QWidget* parent)
    : QVTKOpenGLNativeWidget(parent),
      m_grid(*renderWindow()),
      m_source(std::move(source)),
      m_pacer(shortestDelay, [this] { replotNow(); })
{
    setMinimumSize(200, 110);
    interactor()->SetInteractorStyle(nullptr);
    connect(&Themes::instance(), &Themes::changed, this, [this] {
        m_grid.followTheme();
        replotSoon();
    });
}

void ChartView::replotSoon()
{
    if (isVisible()) {
        m_pacer.request();
    }
}

void ChartView::replotNow()
{
    m_source(Use::Screen)(m_grid);
    if (isValid()) {
        renderWindow()->Render();
    }
}

bool ChartView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QVTKOpenGLNativeWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = QString::fromStdString(m_grid.tipAt(Vec2(help->x(), height() - help->y()))).trimmed();
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : Qt::convertFromPlainText(tip), this);
    return true;
}

void ChartView::showEvent(QShowEvent* event)
{
    QVTKOpenGLNativeWidget::showEvent(event);
    replotSoon();
}

} // namespace warpbench
