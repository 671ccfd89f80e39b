#pragma once

#include "project/project.h"
#include "widgets/pacer.h"
#include "widgets/table_arrangement.h"

#include <QThreadPool>
#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLabel;

namespace warpbench {

class Document;
class LiveResults;
class TableView;

// The selected item as a table: its rows, those that are selected, or a summary of each column. Sorting and
// summing run on the device, on a thread of their own.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    TablePanel(const Document& document, const LiveResults& results, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {600, 200}; }
    // By its number in the data, so any sorting or filter is undone.
    void goToRow(int row);

Q_SIGNALS:
    void exportRequested(const warpbench::Project& project, const std::string& name, warpbench::DataKind kind);

private:
    void follow();
    void rearrange();
    void present(const TableArrangement& arrangement);
    void exportSelectedRows();

    const Document& m_document;
    const LiveResults& m_results;
    DataPointer m_shown;
    std::vector<std::string> m_columnNames;
    QComboBox* m_content;
    QAbstractButton* m_faces;
    QLabel* m_status;
    QAbstractButton* m_export;
    TableView* m_view;
    Pacer m_refresh;
    std::optional<int> m_wantedRow;
    bool m_busy = false;
    bool m_stale = false;
    std::shared_ptr<Device> m_device;
    QThreadPool m_worker; // last, so that it stops first
};

} // namespace warpbench
