#include "widgets/table_view.h"

#include "core/error.h"

#include <QCache>
#include <QHeaderView>
#include <QScrollBar>

namespace warpbench {

class TableView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    // True where the columns are new.
    bool setTable(Table table)
    {
        const bool sameColumns = std::ranges::equal(table.columns, m_table.columns, {}, &Column::name, &Column::name);
        const bool sameShape = sameColumns && table.rows() == m_table.rows();
        if (!sameShape) {
            beginResetModel();
        }
        m_table = std::move(table);
        m_pages.clear();
        if (!sameShape) {
            endResetModel();
        } else if (m_table.rows() > 0) {
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        }
        return !sameColumns;
    }

    int rowCount(const QModelIndex& parent) const override
    {
        // A header view adds up its sections' pixels in an int.
        constexpr size_t mostRows = 50'000'000;
        return parent.isValid() ? 0 : static_cast<int>(std::min(m_table.rows(), mostRows));
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DisplayRole) {
            return textAt(index.row(), index.column());
        }
        return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role == Qt::DisplayRole) {
            return orientation == Qt::Vertical ? QString::number(section)
                                               : QString::fromStdString(m_table.columns[section].name);
        }
        return role == Qt::TextAlignmentRole && orientation == Qt::Horizontal ? alignmentOf(section) : QVariant();
    }

private:
    static constexpr size_t rowsPerPage = 64;

    QVariant alignmentOf(int column) const
    {
        return QVariant::fromValue(Qt::AlignVCenter |
                                   (m_table.columns[column].isNumeric() ? Qt::AlignRight : Qt::AlignLeft));
    }

    QString textAt(size_t row, int column) const
    {
        const std::pair key(row - row % rowsPerPage, column);
        try {
            if (!m_pages.contains(key)) {
                const size_t rows = std::min(rowsPerPage, m_table.rows() - key.first);
                m_pages.insert(key, new Column(m_table.columns[column].slice(key.first, rows)));
            }
            return QString::fromStdString(m_pages[key]->text(row % rowsPerPage));
        } catch (const Error& error) {
            return error.what();
        }
    }

    Table m_table;
    mutable QCache<std::pair<size_t, int>, Column> m_pages{256};
};

TableView::TableView(QWidget* parent) : QTableView(parent), m_model(new Model(this))
{
    setModel(m_model);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setResizeContentsPrecision(32);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

void TableView::setTable(Table table)
{
    const bool hadRows = m_model->rowCount({}) > 0;
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    if (m_model->setTable(std::move(table)) || !hadRows) {
        fitColumns();
    } else {
        horizontalScrollBar()->setValue(scrolled.x());
        verticalScrollBar()->setValue(scrolled.y());
    }
}

void TableView::fitColumns()
{
    constexpr int mostFitted = 40;
    const int widest = 28 * fontMetrics().averageCharWidth();
    for (int column = 0; column < std::min(m_model->columnCount({}), mostFitted); ++column) {
        const int wanted = std::max(sizeHintForColumn(column) + 10, horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::min(wanted, widest));
    }
}

} // namespace warpbench
