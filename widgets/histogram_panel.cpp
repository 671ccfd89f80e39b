#include "widgets/histogram_panel.h"

#include "core/bin_edges.h"
#include "core/error.h"
#include "widgets/bin_selection.h"
#include "widgets/chart_view.h"
#include "widgets/document.h"
#include "widgets/live_results.h"
#include "widgets/panel_button.h"
#include "widgets/plain_label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMouseEvent>
#include <QSpinBox>
#include <QTextDocument>
#include <QToolTip>

namespace warpbench {
namespace {

// Empty where the project has none. The one on show stays unless the selection leads to another.
std::string histogramFor(const Project& project, const Frame& frame, const std::string& selection,
                         const std::string& onShow)
{
    const std::set<std::string> following = project.downstreamOf(selection);
    std::string best;
    int bestRank = -1;
    for (const Step& step : project.steps) {
        const DataPointer result = frame.result(step.name);
        const int rank = (following.contains(step.name) ? 2 : 0) + (step.name == onShow ? 1 : 0);
        if (result && kindOf(*result) == DataKind::Histogram && step.type->name == "histogram" && rank > bestRank) {
            best = step.name;
            bestRank = rank;
        }
    }
    return best;
}

QString intervalText(const std::string& name, const std::vector<double>& edges, size_t bin)
{
    const double resolution = (edges[bin + 1] - edges[bin]) / 100;
    return QString("%1 ≤ %2 %3 %4")
        .arg(QString::fromStdString(labelFor(edges[bin], resolution)), QString::fromStdString(name),
             bin + 2 == edges.size() ? "≤" : "<", QString::fromStdString(labelFor(edges[bin + 1], resolution)));
}

} // namespace

HistogramPanel::HistogramPanel(Document& document, const LiveResults& results, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_results(results),
      m_title(plainLabel("note")),
      m_column(new QComboBox),
      m_row(new QSpinBox),
      m_overlay(panelButton("histogramOverlay", tr("Overlay"), tr("Draw up to six columns on the same axes."), true)),
      m_logarithmic(panelButton("histogramLog", tr("Log"), tr("Draw the counts on a logarithmic scale."), true)),
      m_clear(panelButton("clearSelection", tr("Clear"), tr("Remove the selection that was dragged over the bins."))),
      m_chart(new ChartView(
          [this](ChartView::Use use) { return use == ChartView::Use::Export ? plotForExport() : plotForScreen(); },
          std::chrono::milliseconds(40)))
{
    m_chart->setObjectName("histogramChart");
    m_chart->setAccessibleName(tr("Histogram"));
    m_chart->setStatusTip(
        tr("Drag over bins to select their rows. In a heat map of rows, click one or scroll to zoom."));
    m_chart->installEventFilter(this);
    m_column->setObjectName("histogramColumn");
    m_column->setAccessibleName(tr("Column"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_column->setMinimumContentsLength(8);
    m_row->setObjectName("histogramRow");
    m_row->setAccessibleName(tr("Row"));
    m_row->setPrefix(tr("Row "));

    auto* header = new QHBoxLayout;
    header->setContentsMargins(8, 0, 8, 0);
    header->setSpacing(4);
    header->addWidget(m_title, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_clear, m_column, m_row, m_overlay, m_logarithmic}) {
        header->addWidget(control, control == m_column ? 2 : 0);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(header);
    column->addWidget(m_chart, 1);

    connect(&document, &Document::selectionChanged, this, &HistogramPanel::refresh);
    connect(&document, &Document::changed, this, &HistogramPanel::followSelector);
    connect(&results, &LiveResults::arrived, this, &HistogramPanel::refresh);
    connect(m_column, &QComboBox::currentIndexChanged, m_chart, &ChartView::replotSoon);
    connect(m_row, &QSpinBox::valueChanged, m_chart, &ChartView::replotSoon);
    connect(m_overlay, &QAbstractButton::toggled, m_chart, &ChartView::replotSoon);
    connect(m_logarithmic, &QAbstractButton::toggled, m_chart, &ChartView::replotSoon);
    connect(m_clear, &QAbstractButton::clicked, this, &HistogramPanel::clearSelection);
    refresh();
    offerSeries();
}

size_t HistogramPanel::series() const
{
    if (histogram()->joint) {
        return 0;
    }
    return histogram()->seriesNames.empty() ? m_row->value() : m_column->currentIndex();
}

void HistogramPanel::refresh()
{
    const Project& project = m_document.project();
    // Selecting rows selects their step, which must not lead away from the chart that they were selected in.
    const Step* own = histogramStep() != nullptr ? selectorFor(project, *histogramStep()) : nullptr;
    const bool stays = own != nullptr && own->name == m_document.selection();
    const std::string name = histogramFor(project, m_results.frame(), stays ? m_name : m_document.selection(), m_name);
    if (std::exchange(m_name, name) != name) {
        m_rows = {0, 1};
    }
    m_title->setText(name.empty() ? tr("Add a Histogram step to see its chart here.") : QString::fromStdString(name));
    followSelector();
    // A step that others read is removed in the project panel, where that is plain to see.
    m_clear->setVisible(m_selector && project.downstreamOf(m_selector->name).size() == 1);
    const DataPointer result = m_results.frame().result(name);
    if (std::exchange(m_histogram, result) != result) {
        endDrag();
        m_chartIsCurrent = false;
        offerSeries();
        m_chart->replotSoon();
    }
}

void HistogramPanel::offerSeries()
{
    const Histogram* shown = histogram();
    const bool byRow = shown != nullptr && shown->seriesNames.empty();
    const bool named = shown != nullptr && !byRow && !shown->joint;
    m_row->setVisible(byRow);
    m_column->setVisible(named && shown->series > 1);
    m_overlay->setVisible(named && shown->series > 1);
    m_logarithmic->setVisible(shown != nullptr);
    if (byRow) {
        m_row->setMaximum(static_cast<int>(std::clamp<size_t>(shown->series, 1, std::numeric_limits<int>::max()) - 1));
    } else if (named && m_columnNames != shown->seriesNames) {
        m_columnNames = shown->seriesNames;
        const QString chosen = m_column->currentText();
        QStringList names;
        for (const std::string& name : m_columnNames) {
            names.append(QString::fromStdString(name));
        }
        m_column->clear();
        m_column->addItems(names);
        m_column->setCurrentText(chosen);
    }
}

// Of all that can change in the project, the chart shows only the selected range.
void HistogramPanel::followSelector()
{
    const Step* step = histogramStep();
    const Step* selector = step != nullptr ? selectorFor(m_document.project(), *step) : nullptr;
    const auto now = selector != nullptr ? std::optional(*selector) : std::nullopt;
    if (std::exchange(m_selector, now) != now) {
        m_chart->replotSoon();
    }
}

const Step* HistogramPanel::histogramStep() const
{
    const Step* step = m_document.project().step(m_name);
    return step != nullptr && step->type->name == "histogram" ? step : nullptr;
}

std::optional<HistogramView> HistogramPanel::view() const
{
    if (histogram() == nullptr || histogramStep() == nullptr) {
        return std::nullopt;
    }
    const auto [first, second] = selectedRanges(m_document.project(), *histogramStep(), *histogram(), series());
    return HistogramView{series(), m_overlay->isChecked(), m_logarithmic->isChecked(), m_rows, first, second};
}

Plot HistogramPanel::plotForScreen()
{
    return [this](ChartGrid& grid) {
        m_chartIsCurrent = false;
        try {
            const std::optional<HistogramView> wanted = view();
            m_picture.plot(grid, wanted ? *histogram() : Histogram(), wanted.value_or(HistogramView()));
            m_chartIsCurrent = wanted.has_value();
        } catch (const std::exception& exception) {
            m_title->setText(asError(exception).what());
        }
    };
}

Plot HistogramPanel::plotForExport() const
{
    return [data = m_histogram, wanted = view()](ChartGrid& grid) {
        if (wanted) {
            HistogramChart().plot(grid, std::get<Histogram>(*data), *wanted);
        }
    };
}

std::optional<HistogramPanel::Spot> HistogramPanel::spotAt(const QPointF& position) const
{
    if (!m_chartIsCurrent) {
        return std::nullopt;
    }
    return m_picture.spotAt(Vec2(position.x(), m_chart->height() - position.y()),
                            m_drag ? std::optional(m_drag->from.part) : std::nullopt);
}

QString HistogramPanel::describe(const Spot& spot) const
{
    const Histogram& shown = *histogram();
    const std::vector<double> edges = listEdges(shown, spot.series);
    QStringList lines;
    if (shown.joint) {
        lines = {intervalText(shown.joint->firstName, edges, spot.bin),
                 intervalText(shown.joint->secondName, listEdges(shown.joint->range, shown.bins, shown.logarithmic),
                              spot.series)};
    } else if (shown.seriesNames.empty()) {
        lines = {tr("Row %1").arg(spot.series), intervalText(tr("value").toStdString(), edges, spot.bin)};
    } else {
        lines = {intervalText(shown.nameOf(spot.series), edges, spot.bin)};
    }
    for (const Column& column : {shown.counts, shown.values}) {
        if (column.rows > 0) {
            const std::string cell = column.slice(spot.series * shown.slotCount() + spot.bin, 1).text(0);
            lines.append(QString::fromStdString(column.name + ": " + cell));
        }
    }
    return Qt::convertFromPlainText(lines.join('\n'));
}

void HistogramPanel::dragTo(Drag& drag, const Spot& spot)
{
    if (spot.part == HistogramChart::Part::Map && !histogram()->joint) {
        m_row->setValue(static_cast<int>(spot.series));
        return;
    }
    const Spot& from = drag.from;
    if (m_document.project().step(m_name) == nullptr || (drag.to && drag.to->sameCell(spot))) {
        return;
    }
    Project changed = m_document.project();
    const std::string selector = selectBins(changed, m_results.frame(), m_name,
                                            {std::min(from.series, spot.series), std::max(from.series, spot.series),
                                             std::min(from.bin, spot.bin), std::max(from.bin, spot.bin)});
    // A whole drag is one entry in the history.
    if (!std::exchange(drag.to, spot)) {
        m_document.history().beginMacro(tr("Select Rows"));
    }
    m_document.edit(tr("Select Rows"), std::move(changed), selector);
}

void HistogramPanel::endDrag()
{
    if (const auto drag = std::exchange(m_drag, std::nullopt); drag && drag->to) {
        m_document.history().endMacro();
    }
}

void HistogramPanel::zoom(const Spot& spot, double factor)
{
    const double fewest = std::min(4 / static_cast<double>(histogram()->series), 1.0);
    const double span = std::clamp((m_rows.y - m_rows.x) * factor, fewest, 1.0);
    const double fixed = std::lerp(m_rows.y, m_rows.x, spot.height);
    m_rows.x = std::clamp(fixed - (1 - spot.height) * span, 0.0, 1 - span);
    m_rows.y = m_rows.x + span;
    m_chart->replotSoon();
}

void HistogramPanel::clearSelection()
{
    if (const std::optional<Step> removed = m_selector) {
        Project changed = m_document.project();
        changed.remove(removed->name);
        m_document.edit(tr("Clear Selection"), std::move(changed), removed->inputs.at("input"));
    }
}

bool HistogramPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* pointer = dynamic_cast<QSinglePointEvent*>(event);
    const auto spot = pointer != nullptr ? spotAt(pointer->position()) : std::nullopt;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        if (spot && !m_drag && pointer->button() == Qt::LeftButton) {
            m_drag = Drag{*spot};
        }
        [[fallthrough]];
    case QEvent::MouseMove:
        if (spot && m_drag) {
            dragTo(*m_drag, *spot);
        }
        return true;
    case QEvent::MouseButtonRelease:
        endDrag();
        return true;
    case QEvent::Hide:
    case QEvent::WindowDeactivate:
        endDrag();
        return false;
    case QEvent::Wheel:
        if (spot && spot->part == HistogramChart::Part::Map && !histogram()->joint) {
            zoom(*spot, std::pow(0.5, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0));
        }
        return true;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto pointed = spotAt(help->pos());
        QToolTip::showText(help->globalPos(), pointed ? describe(*pointed) : QString(), m_chart);
        event->setAccepted(pointed.has_value());
        return true;
    }
    default:
        return false;
    }
}

} // namespace warpbench
