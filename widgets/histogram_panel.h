#pragma once

#include "core/data.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace warpbench {

class ChartView;
class Document;
class LiveResults;

// Charts one series of the selected histogram, or else of the nearest one that follows the selection.
class HistogramPanel : public QWidget {
    Q_OBJECT

public:
    HistogramPanel(const Document& document, const LiveResults& results, QWidget* parent = nullptr);

    ChartView& chart() const { return *m_chart; }
    QSize sizeHint() const override { return {400, 260}; }

private:
    void refresh();
    void offerSeries(const Histogram* histogram);

    const Document& m_document;
    const LiveResults& m_results;
    DataPointer m_histogram;
    std::vector<std::string> m_columnNames;
    QLabel* m_title;
    QComboBox* m_column;
    QSpinBox* m_row;
    ChartView* m_chart;
};

} // namespace warpbench
