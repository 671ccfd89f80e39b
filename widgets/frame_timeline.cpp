#include "widgets/frame_timeline.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

namespace warpbench {
namespace {

constexpr int margin = 8;

} // namespace

FrameTimeline::FrameTimeline(QWidget* parent) : QWidget(parent), m_laneNames{tr("Compute"), tr("Transfer"), tr("Draw")}
{
    setObjectName("frameTimeline");
    setAccessibleName(tr("Timeline of the last frame"));
    setFixedHeight(4 * (fontMetrics().height() + 1) + 4);
}

void FrameTimeline::setTimes(std::vector<StepTime> times)
{
    m_times = std::move(times);
    m_start = m_times.empty() ? 0 : std::ranges::min(m_times, {}, &StepTime::start).start;
    m_length = 0;
    for (const StepTime& time : m_times) {
        m_length = std::max(m_length, time.start + time.milliseconds - m_start);
    }
    update();
}

QRectF FrameTimeline::laneOf(Activity activity) const
{
    int left = 0;
    for (const QString& name : m_laneNames) {
        left = std::max(left, fontMetrics().horizontalAdvance(name) + 2 * margin);
    }
    const int right = fontMetrics().horizontalAdvance("000.00") + 2 * margin;
    const int height = fontMetrics().height();
    return QRect(left, (static_cast<int>(activity) + 1) * (height + 1) + 2, width() - left - right, height - 1);
}

QRectF FrameTimeline::barOf(const StepTime& time) const
{
    const QRectF lane = laneOf(time.activity);
    const double scale = m_length > 0 ? (lane.width() - 2) / m_length : 0;
    return {lane.left() + (time.start - m_start) * scale, lane.top(), std::max(time.milliseconds * scale - 1, 2.0),
            lane.height()};
}

void FrameTimeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect inner = rect().adjusted(margin, 1, -margin, 0);
    painter.drawText(inner, Qt::AlignTop,
                     m_times.empty() ? tr("Last frame") : tr("Last frame: %1 ms").arg(m_length, 0, 'f', 2));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(inner, Qt::AlignTop | Qt::AlignRight, tr("ms"));
    const QColor accent = palette().color(QPalette::Accent).toHsv();
    for (const Activity activity : {Activity::Compute, Activity::Transfer, Activity::Draw}) {
        const QRectF lane = laneOf(activity);
        const int index = static_cast<int>(activity);
        constexpr std::array hueTurns = {0, 190, 65};
        const QColor color =
            QColor::fromHsv((accent.hue() + hueTurns.at(index)) % 360, accent.saturation() * 4 / 5, accent.value());
        painter.fillRect(lane, palette().base());
        double sum = 0;
        painter.setPen(palette().color(QPalette::Base));
        for (const StepTime& time : m_times) {
            if (time.activity == activity) {
                sum += time.milliseconds;
                const QRectF bar = barOf(time);
                painter.fillRect(bar, color);
                if (const QString name = QString::fromStdString(time.kernel);
                    fontMetrics().horizontalAdvance(name) + 6 < bar.width()) {
                    painter.drawText(bar, Qt::AlignCenter, name);
                }
            }
        }
        const QRectF row(inner.left(), lane.top(), inner.width(), lane.height());
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(row, Qt::AlignVCenter, m_laneNames[index]);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         m_times.empty() ? QString() : QString::number(sum, 'f', sum < 1000 ? 2 : 0));
    }
}

bool FrameTimeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const StepTime& time : m_times) {
        if (barOf(time).adjusted(-2, 0, 2, 0).contains(help->pos())) {
            lines << tr("%1 of %2: %3 ms")
                         .arg(QString::fromStdString(time.kernel), QString::fromStdString(time.step),
                              QString::number(time.milliseconds, 'f', 3));
        }
    }
    QToolTip::showText(help->globalPos(), lines.empty() ? QString() : Qt::convertFromPlainText(lines.join('\n')), this);
    return true;
}

} // namespace warpbench
