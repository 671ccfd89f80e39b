#pragma once

#include <QTableWidget>

namespace warpbench {

// A few rows of finished text, which change in place so that the selection and scroll position stay.
class ReportTable : public QTableWidget {
    Q_OBJECT

public:
    // The first `textColumns` are aligned left, and the rest are figures.
    ReportTable(const QStringList& titles, int textColumns, QWidget* parent = nullptr);

    void setRows(const QList<QStringList>& rows);
    // As plain text.
    void setRowTip(int row, const QString& tip);

private:
    Qt::Alignment alignmentOf(int column) const;

    int m_textColumns;
};

} // namespace warpbench
