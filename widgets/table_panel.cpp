#include "widgets/table_panel.h"

#include "core/tabulate.h"
#include "widgets/document.h"
#include "widgets/live_results.h"

namespace warpbench {

TablePanel::TablePanel(const Document& document, const LiveResults& results, QWidget* parent) : TableView(parent)
{
    setObjectName("dataTable");
    setAccessibleName(tr("Table"));
    const auto refresh = [this, &document, &results] {
        const DataPointer selected = results.frame().result(document.selection());
        if (std::exchange(m_shown, selected) != selected) {
            setTable(selected ? tableOf(*selected) : Table());
        }
    };
    // Figures that changed faster could not be read.
    m_refresh.setInterval(std::chrono::milliseconds(150));
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, refresh);
    connect(&document, &Document::selectionChanged, this, refresh);
    connect(&results, &LiveResults::arrived, this, [this] {
        if (!m_refresh.isActive()) {
            m_refresh.start();
        }
    });
}

} // namespace warpbench
