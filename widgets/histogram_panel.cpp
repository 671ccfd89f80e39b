#include "widgets/histogram_panel.h"

#include "render/histogram_chart.h"
#include "widgets/chart_view.h"
#include "widgets/document.h"
#include "widgets/live_results.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace warpbench {
namespace {

// Empty where the project has none.
std::string histogramFor(const Project& project, const Frame& frame, const std::string& selection)
{
    const std::set<std::string> following = project.downstreamOf(selection);
    std::string any;
    for (const Step& step : project.steps) {
        if (const DataPointer result = frame.result(step.name); result && kindOf(*result) == DataKind::Histogram) {
            if (following.contains(step.name)) {
                return step.name;
            }
            any = step.name;
        }
    }
    return any;
}

} // namespace

HistogramPanel::HistogramPanel(const Document& document, const LiveResults& results, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_results(results),
      m_title(new QLabel),
      m_column(new QComboBox),
      m_row(new QSpinBox)
{
    const auto plot = [this](ChartGrid& grid) {
        const auto* histogram = std::get_if<Histogram>(m_histogram.get());
        if (histogram == nullptr || histogram->series == 0) {
            grid.reset(0);
        } else {
            plotHistogram(grid, *histogram, histogram->seriesNames.empty() ? m_row->value() : m_column->currentIndex(),
                          1);
        }
    };
    m_chart = new ChartView(plot, std::chrono::milliseconds(40));
    m_chart->setObjectName("histogramChart");
    m_title->setTextFormat(Qt::PlainText);
    m_title->setProperty("role", "note");
    m_title->setWordWrap(true);
    m_column->setAccessibleName(tr("Column"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_column->setMinimumContentsLength(12);
    m_row->setAccessibleName(tr("Row"));
    m_row->setPrefix(tr("Row "));

    auto* header = new QHBoxLayout;
    header->setContentsMargins(8, 0, 8, 0);
    header->addWidget(m_title, 1);
    header->addWidget(m_column);
    header->addWidget(m_row);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(header);
    column->addWidget(m_chart, 1);

    connect(&document, &Document::selectionChanged, this, &HistogramPanel::refresh);
    connect(&results, &LiveResults::arrived, this, &HistogramPanel::refresh);
    connect(m_column, &QComboBox::currentIndexChanged, m_chart, &ChartView::replotSoon);
    connect(m_row, &QSpinBox::valueChanged, m_chart, &ChartView::replotSoon);
    refresh();
    offerSeries(nullptr);
}

void HistogramPanel::refresh()
{
    const std::string name = histogramFor(m_document.project(), m_results.frame(), m_document.selection());
    m_title->setText(name.empty() ? tr("Add a Histogram step to see its chart here.") : QString::fromStdString(name));
    const DataPointer histogram = m_results.frame().result(name);
    if (std::exchange(m_histogram, histogram) != histogram) {
        offerSeries(std::get_if<Histogram>(histogram.get()));
        m_chart->replotSoon();
    }
}

void HistogramPanel::offerSeries(const Histogram* histogram)
{
    const bool byRow = histogram != nullptr && histogram->seriesNames.empty();
    m_row->setVisible(byRow);
    m_column->setVisible(histogram != nullptr && histogram->seriesNames.size() > 1);
    if (byRow) {
        m_row->setMaximum(
            static_cast<int>(std::clamp<size_t>(histogram->series, 1, std::numeric_limits<int>::max()) - 1));
    } else if (histogram != nullptr && m_columnNames != histogram->seriesNames) {
        m_columnNames = histogram->seriesNames;
        m_column->clear();
        for (const std::string& name : m_columnNames) {
            m_column->addItem(QString::fromStdString(name));
        }
    }
}

} // namespace warpbench
