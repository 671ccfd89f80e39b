#include "widgets/table_view.h"

#include "core/error.h"

#include <QCache>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>

namespace warpbench {

class TableView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    // True where the columns are new.
    bool setTable(Table table, std::optional<Array<uint32_t>> order, std::optional<Column> marks)
    {
        const bool sameColumns = std::ranges::equal(table.columns, m_table.columns, {}, &Column::name, &Column::name);
        const bool sameShape = sameColumns && (order ? order->size() : table.rows()) == shownRows();
        if (!sameShape) {
            beginResetModel();
        }
        m_table = std::move(table);
        m_order = std::move(order);
        m_marks = std::move(marks);
        m_cells.clear();
        if (!sameShape) {
            endResetModel();
        } else if (shownRows() > 0) {
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            Q_EMIT headerDataChanged(Qt::Vertical, 0, 0);
        }
        return !sameColumns;
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(std::min(shownRows(), mostRows));
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DisplayRole) {
            return textAt(index.row(), index.column(), m_table.columns[index.column()]);
        }
        if (role == Qt::BackgroundRole && m_marks && textAt(index.row(), markCells, *m_marks) == "1") {
            QColor tint = QGuiApplication::palette().color(QPalette::Highlight);
            tint.setAlpha(90);
            return tint;
        }
        return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role == Qt::SizeHintRole && orientation == Qt::Vertical && m_order) {
            // A header measures only its first and last sections, which here need not have the longest numbers.
            return QFontMetrics(QGuiApplication::font()).size(0, QString::number(m_table.rows()) + "00");
        }
        if (role == Qt::DisplayRole) {
            return orientation == Qt::Vertical ? rowNumberAt(section)
                                               : QString::fromStdString(m_table.columns[section].name);
        }
        return role == Qt::TextAlignmentRole && orientation == Qt::Horizontal ? alignmentOf(section) : QVariant();
    }

private:
    // Keys of the cache besides the columns.
    static constexpr int rowNumbers = -1;
    static constexpr int markCells = -2;

    QVariant alignmentOf(int column) const
    {
        return QVariant::fromValue(Qt::AlignVCenter |
                                   (m_table.columns[column].isNumeric() ? Qt::AlignRight : Qt::AlignLeft));
    }

    size_t shownRows() const { return m_order ? m_order->size() : m_table.rows(); }

    // Cells come one at a time, since in a sorted or a wide table their neighbours lie far apart.
    template <class Fetch>
    QString cached(int place, int column, const Fetch& fetch) const
    {
        const std::pair key(place, column);
        try {
            if (!m_cells.contains(key)) {
                m_cells.insert(key, new QString(QString::fromStdString(fetch())));
            }
            return *m_cells[key];
        } catch (const Error& error) {
            return error.what();
        }
    }

    QString rowNumberAt(int place) const
    {
        return m_order ? cached(place, rowNumbers, [&] { return std::to_string(m_order->at(place)); })
                       : QString::number(place);
    }

    QString textAt(int place, int index, const Column& column) const
    {
        return cached(place, index, [&] { return column.slice(rowNumberAt(place).toULongLong(), 1).text(0); });
    }

    Table m_table;
    std::optional<Array<uint32_t>> m_order;
    std::optional<Column> m_marks;
    mutable QCache<std::pair<int, int>, QString> m_cells{8192};
};

TableView::TableView(QWidget* parent) : QTableView(parent), m_model(new Model(this))
{
    setModel(m_model);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    horizontalHeader()->setResizeContentsPrecision(32);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setResizeContentsPrecision(32);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

void TableView::setTable(Table table, std::optional<Array<uint32_t>> order, std::optional<Column> marks)
{
    const bool hadRows = m_model->rowCount({}) > 0;
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    if (m_model->setTable(std::move(table), std::move(order), std::move(marks)) || !hadRows) {
        scrollToTop();
        fitColumns();
    } else {
        horizontalScrollBar()->setValue(scrolled.x());
        verticalScrollBar()->setValue(scrolled.y());
    }
    verticalHeader()->viewport()->update();
}

void TableView::scrollToRow(size_t row)
{
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(static_cast<int>(std::min(row, mostRows)));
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
