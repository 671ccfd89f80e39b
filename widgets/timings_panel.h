#pragma once

#include <QSplitter>
#include <QTimer>

namespace warpbench {

class ChartView;
class LiveResults;
class TableView;

// Each kernel's time, as a chart and as a table.
class TimingsPanel : public QSplitter {
    Q_OBJECT

public:
    explicit TimingsPanel(LiveResults& results, QWidget* parent = nullptr);

    ChartView& chart() const { return *m_chart; }
    QSize sizeHint() const override { return {400, 440}; }

private:
    ChartView* m_chart;
    TableView* m_table;
    QTimer m_tableRefresh;
};

} // namespace warpbench
