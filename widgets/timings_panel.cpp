#include "widgets/timings_panel.h"

#include "render/timing_chart.h"
#include "widgets/chart_view.h"
#include "widgets/frame_timeline.h"
#include "widgets/languages.h"
#include "widgets/live_results.h"
#include "widgets/plain_label.h"
#include "widgets/report_table.h"
#include "widgets/scene_view.h"

#include <QLabel>
#include <QSplitter>
#include <QTabBar>
#include <QVBoxLayout>

#include <cmath>

namespace warpbench {
namespace {

// Figures that changed faster could not be read.
constexpr std::chrono::milliseconds interval(300);

// With about three digits, and no exponent.
QString figure(double number)
{
    return std::isnan(number)
               ? QString()
               : QString::number(number, 'f', number < 1 ? 3 : (number < 10 ? 2 : (number < 100 ? 1 : 0)));
}

} // namespace

TimingsPanel::TimingsPanel(LiveResults& results, SceneView& view, QWidget* parent)
    : QWidget(parent),
      m_results(results),
      m_view(view),
      m_tabs(new QTabBar),
      m_timeline(new FrameTimeline),
      m_table(new ReportTable({tr("Kernel"), tr("Last"), tr("Median"), tr("95%"), tr("Of limit"), tr("GB/s"),
                               tr("M items/s"), tr("Runs"), tr("Step"), tr("Timed by")},
                              1)),
      m_deviceFacts(plainLabel("note")),
      m_refresh(interval, [this] { refresh(); })
{
    m_tabs->setObjectName("timingTabs");
    m_tabs->setAccessibleName(tr("Kind of chart"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->addTab(tr("Medians"));
    m_tabs->addTab(tr("History"));
    m_chart = new ChartView([this](ChartView::Use) { return plot(); }, interval);
    m_chart->setObjectName("timingChart");
    m_chart->setAccessibleName(tr("Chart of kernel times"));
    m_table->setObjectName("timingTable");
    m_table->setAccessibleName(tr("Kernel times in milliseconds"));
    m_table->horizontalHeaderItem(3)->setToolTip(tr("The 95th percentile of the last 256 runs, in milliseconds."));
    m_table->horizontalHeaderItem(4)->setToolTip(
        tr("Bytes read and written, as a share of what a plain copy moves in the same time."));
    m_deviceFacts->setObjectName("deviceFacts");
    m_deviceFacts->setContentsMargins(8, 2, 8, 4);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_chart);
    splitter->addWidget(m_table);
    splitter->setSizes({1000, 1000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_tabs);
    column->addWidget(splitter, 1);
    column->addWidget(m_timeline);
    column->addWidget(m_deviceFacts);

    // A copy beside other work would slow both.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::seconds(1));
    connect(&m_quiet, &QTimer::timeout, this, &TimingsPanel::measureBandwidth);
    connect(m_tabs, &QTabBar::currentChanged, m_chart, &ChartView::replotNow);
    connect(&results, &LiveResults::arrived, this, &TimingsPanel::refreshSoon);
    connect(&view, &SceneView::drawn, this, &TimingsPanel::refreshSoon);
}

void TimingsPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refreshSoon();
}

std::vector<KernelStatistics> TimingsPanel::kernels() const
{
    std::vector<KernelStatistics> all = m_results.timings().statistics();
    std::erase_if(
        all, [this](const KernelStatistics& kernel) { return kernel.device != nameOf(m_results.device().backend()); });
    std::ranges::stable_partition(all,
                                  [](const KernelStatistics& kernel) { return kernel.activity == Activity::Compute; });
    return all;
}

Plot TimingsPanel::plot() const
{
    if (m_tabs->currentIndex() == 1) {
        return [all = kernels()](ChartGrid& grid) { plotHistory(grid, all); };
    }
    const int bars = std::max(m_chart->height() / (fontMetrics().height() + 2) - 3, 3);
    return [all = kernels(), bars](ChartGrid& grid) { plotTimings(grid, all, bars); };
}

void TimingsPanel::refreshSoon()
{
    m_quiet.start();
    m_refresh.request();
}

void TimingsPanel::refresh()
{
    const Device& device = m_results.device();
    m_results.timings().addViewTimes(nameOf(device.backend()), m_view.takeTimes());
    if (!isVisible()) {
        return;
    }
    const double bandwidth = m_bandwidths[device.backend()];
    m_chart->replotNow();
    showKernels(bandwidth);
    m_timeline->setTimes(m_results.timings().lastFrame());
    const MemoryUse memory = device.memory();
    const auto size = [this](uint64_t bytes) {
        return locale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
    };
    m_deviceFacts->setText(bandwidth > 0 ? tr("%1 of %2 in use. A copy moves %3 GB/s.")
                                               .arg(size(memory.used), size(memory.total), figure(bandwidth / 1e9))
                                         : tr("%1 of %2 in use.").arg(size(memory.used), size(memory.total)));
}

void TimingsPanel::showKernels(double bandwidth)
{
    const std::vector<KernelStatistics> all = kernels();
    QList<QStringList> rows;
    for (const KernelStatistics& kernel : all) {
        const bool known = !std::isnan(kernel.bytesPerSecond);
        const QString mark = known && kernel.bytesEstimated ? "≈" : "";
        const bool hasShare = known && bandwidth > 0 && kernel.activity == Activity::Compute;
        rows.append({QString::fromStdString(kernel.kernel), figure(kernel.lastMilliseconds),
                     figure(kernel.medianMilliseconds), figure(kernel.p95Milliseconds),
                     hasShare ? mark + tr("%1%").arg(std::lround(100 * kernel.bytesPerSecond / bandwidth)) : QString(),
                     mark + figure(kernel.bytesPerSecond / 1e9), figure(kernel.itemsPerSecond / 1e6),
                     QString::number(kernel.runs),
                     kernel.step == TimingLog::viewStep ? tr("3D view") : QString::fromStdString(kernel.step),
                     translatedText(kernel.method())});
    }
    m_table->setRows(rows);
    for (int row = 0; row < rows.size(); ++row) {
        const QString tip = tr("Milliseconds in %1, timed by %2.").arg(rows[row][8], rows[row][9]);
        const QString caveat =
            tr("Its bytes are the size of its arrays, which it may read only in part or more than once.");
        m_table->setRowTip(row, all[row].bytesEstimated ? tip + '\n' + caveat : tip);
    }
}

void TimingsPanel::measureBandwidth()
{
    const Backend backend = m_results.device().backend();
    if (!isVisible() || !m_results.isSettled() || kernels().empty() || m_pool.activeThreadCount() > 0) {
        return;
    }
    if (m_bandwidths[backend] > 0) {
        refresh(); // for drawing that was still under way
        return;
    }
    m_pool.start([this, backend] {
        try {
            QMetaObject::invokeMethod(this, [this, backend, measured = memoryBandwidth(backend)] {
                m_bandwidths[backend] = measured;
                refresh();
            });
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): with no room for a copy, no share is shown
        }
    });
}

} // namespace warpbench
