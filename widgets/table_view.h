#pragma once

#include "core/column.h"

#include <QTableView>

#include <optional>

namespace warpbench {

// Shows a table without copying it: only the rows in sight are fetched, from the host or the GPU.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(QWidget* parent = nullptr);

    // Keeps the scroll position and column widths where the columns have the same names.
    // `order` lists the rows to show; those whose cell in `marks` is 1 are highlighted.
    void setTable(Table table, std::optional<Array<uint32_t>> order = {}, std::optional<Column> marks = {});
    void scrollToRow(size_t row);

    // A header view adds up its sections' pixels in an int.
    static constexpr size_t mostRows = 50'000'000;

private:
    class Model;

    void fitColumns();

    Model* m_model;
};

} // namespace warpbench
