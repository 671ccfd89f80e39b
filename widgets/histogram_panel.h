#pragma once

#include "project/project.h"
#include "render/histogram_chart.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLabel;
class QSpinBox;

namespace warpbench {

class ChartView;
class Document;
class LiveResults;

// Charts the selected histogram, or else the nearest one that follows the selection. Dragging over its bins selects
// their rows.
class HistogramPanel : public QWidget {
    Q_OBJECT

public:
    HistogramPanel(Document& document, const LiveResults& results, QWidget* parent = nullptr);

    ChartView& chart() const { return *m_chart; }
    QSize sizeHint() const override { return {400, 340}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Spot = HistogramChart::Spot;
    struct Drag {
        Spot from;
        std::optional<Spot> to;
    };

    const Histogram* histogram() const { return std::get_if<Histogram>(m_histogram.get()); }
    const Step* histogramStep() const;
    size_t series() const;
    void refresh();
    void offerSeries();
    void followSelector();
    std::optional<HistogramView> view() const;
    Plot plotForScreen();
    Plot plotForExport() const;

    std::optional<Spot> spotAt(const QPointF& position) const;
    QString describe(const Spot& spot) const;
    void dragTo(Drag& drag, const Spot& spot);
    void endDrag();
    void zoom(const Spot& spot, double factor);
    void clearSelection();

    Document& m_document;
    const LiveResults& m_results;
    std::string m_name;
    DataPointer m_histogram;
    std::optional<Step> m_selector; // the step that a drag over its bins made
    std::vector<std::string> m_columnNames;
    HistogramChart m_picture;
    bool m_chartIsCurrent = false;
    DVec2 m_rows{0, 1};
    std::optional<Drag> m_drag;
    QLabel* m_title;
    QComboBox* m_column;
    QSpinBox* m_row;
    QAbstractButton* m_overlay;
    QAbstractButton* m_logarithmic;
    QAbstractButton* m_clear;
    ChartView* m_chart;
};

} // namespace warpbench
