#pragma once

#include "core/column.h"

#include <QTableView>

namespace warpbench {

// Shows a table without copying it: only the rows in sight are fetched, from the host or the GPU.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(QWidget* parent = nullptr);

    // Keeps the scroll position and column widths where the columns have the same names.
    void setTable(Table table);

private:
    class Model;

    void fitColumns();

    Model* m_model;
};

} // namespace warpbench
