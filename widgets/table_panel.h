#pragma once

#include "core/data.h"
#include "widgets/table_view.h"

#include <QTimer>

namespace warpbench {

class Document;
class LiveResults;

// The selected item as a table.
class TablePanel : public TableView {
    Q_OBJECT

public:
    TablePanel(const Document& document, const LiveResults& results, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {600, 170}; }

private:
    DataPointer m_shown;
    QTimer m_refresh;
};

} // namespace warpbench
