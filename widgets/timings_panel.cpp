#include "widgets/timings_panel.h"

#include "render/timing_chart.h"
#include "widgets/chart_view.h"
#include "widgets/live_results.h"
#include "widgets/table_view.h"

#include <QHeaderView>

namespace warpbench {

TimingsPanel::TimingsPanel(LiveResults& results, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), m_table(new TableView)
{
    // Figures that changed faster could not be read.
    constexpr std::chrono::milliseconds interval(300);
    const auto plot = [this, &results](ChartGrid& grid) {
        const int barHeight = fontMetrics().height() + 6;
        std::vector<KernelStatistics> kernels = results.timings().statistics();
        std::erase_if(kernels, [&results](const KernelStatistics& kernel) {
            return kernel.device != nameOf(results.device().backend());
        });
        plotTimings(grid, kernels, std::max(m_chart->height() / barHeight - 2, 3));
    };
    m_chart = new ChartView(plot, interval);
    m_chart->setObjectName("timingChart");
    m_table->setObjectName("timingTable");
    m_table->verticalHeader()->hide();
    addWidget(m_chart);
    addWidget(m_table);
    setSizes({1000, 1000});

    m_tableRefresh.setSingleShot(true);
    m_tableRefresh.setInterval(interval);
    connect(&m_tableRefresh, &QTimer::timeout, this, [this, &results] {
        Table table = results.timings().table();
        // The median is what people come for, so it stands where a narrow panel still shows it.
        std::swap(table.columns[2], table.columns[4]);
        m_table->setTable(std::move(table));
    });
    connect(&results, &LiveResults::arrived, this, [this] {
        m_chart->replotSoon();
        if (!m_tableRefresh.isActive()) {
            m_tableRefresh.start();
        }
    });
}

} // namespace warpbench
