#include "widgets/report_table.h"

#include <QHeaderView>
#include <QTextDocument>

namespace warpbench {

ReportTable::ReportTable(const QStringList& titles, int textColumns, QWidget* parent)
    : QTableWidget(0, static_cast<int>(titles.size()), parent), m_textColumns(textColumns)
{
    setHorizontalHeaderLabels(titles);
    for (int column = 0; column < columnCount(); ++column) {
        horizontalHeaderItem(column)->setTextAlignment(alignmentOf(column));
    }
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

Qt::Alignment ReportTable::alignmentOf(int column) const
{
    return Qt::AlignVCenter | (column < m_textColumns ? Qt::AlignLeft : Qt::AlignRight);
}

void ReportTable::setRows(const QList<QStringList>& rows)
{
    setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            if (item(row, column) == nullptr) {
                setItem(row, column, new QTableWidgetItem);
                item(row, column)->setTextAlignment(alignmentOf(column));
            }
            item(row, column)->setText(rows[row].value(column));
        }
    }
    resizeColumnsToContents();
}

void ReportTable::setRowTip(int row, const QString& tip)
{
    for (int column = 0; column < columnCount(); ++column) {
        item(row, column)->setToolTip(tip.isEmpty() ? tip : Qt::convertFromPlainText(tip, Qt::WhiteSpaceNormal));
    }
}

} // namespace warpbench
