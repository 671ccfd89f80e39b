#include "widgets/table_panel.h"

#include "core/bin_edges.h"
#include "core/tabulate.h"
#include "core/text.h"
#include "table/select.h"
#include "widgets/document.h"
#include "widgets/live_results.h"
#include "widgets/panel_button.h"
#include "widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>

#include <utility>

namespace warpbench {
namespace {

// Figures that changed faster could not be read.
constexpr std::chrono::milliseconds interval(150);

// A histogram has a column for each bin, but millions of those would take gigabytes; it is then turned on its side.
Table tableToShow(const Data& data)
{
    constexpr int mostBinColumns = 4096;
    const auto* histogram = std::get_if<Histogram>(&data);
    if (histogram == nullptr || histogram->bins <= mostBinColumns ||
        std::cmp_greater(histogram->series, histogram->bins)) {
        return tableOf(data);
    }
    Table table;
    for (size_t series = 0; series < histogram->series; ++series) {
        Column& column = table.columns.emplace_back(heightsOf(*histogram));
        column.name = histogram->nameOf(series);
        column.offset += series * histogram->slotCount() * column.stride;
        column.rows = histogram->bins;
    }
    return table;
}

} // namespace

TablePanel::TablePanel(const Document& document, const LiveResults& results, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_results(results),
      m_content(new QComboBox),
      m_faces(panelButton("tableFaces", tr("Faces"), tr("Show the attributes of the faces."), true)),
      m_status(new QLabel),
      m_export(panelButton("exportSelectedRows", tr("Export Rows…"), tr("Write the selected rows to a file."))),
      m_view(new TableView),
      m_refresh(interval, [this] { follow(); })
{
    m_content->setObjectName("tableContent");
    m_content->setAccessibleName(tr("What the table shows"));
    m_content->addItems({tr("All rows"), tr("Selected rows"), tr("Summary")});
    m_status->setObjectName("tableStatus");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setProperty("role", "note");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_view->setObjectName("dataTable");
    m_view->setAccessibleName(tr("Table"));
    QHeaderView* names = m_view->horizontalHeader();
    names->setSortIndicator(-1, Qt::AscendingOrder);
    names->setSortIndicatorShown(true);
    names->setSortIndicatorClearable(true);
    // A click sorts; selecting a column of millions of rows would only keep the window busy.
    disconnect(names, &QHeaderView::sectionPressed, m_view, nullptr);
    disconnect(names, &QHeaderView::sectionEntered, m_view, nullptr);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(8, 0, 8, 0);
    header->addWidget(m_content);
    header->addWidget(m_faces);
    header->addWidget(m_status, 1);
    header->addWidget(m_export);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(m_view, 1);
    m_faces->hide();
    m_export->hide();

    connect(&document, &Document::selectionChanged, this, &TablePanel::follow);
    connect(&results, &LiveResults::arrived, this, [this] { m_refresh.request(); });
    connect(m_content, &QComboBox::currentIndexChanged, this, &TablePanel::rearrange);
    connect(m_faces, &QAbstractButton::clicked, this, &TablePanel::rearrange);
    connect(names, &QHeaderView::sortIndicatorChanged, this, &TablePanel::rearrange);
    connect(m_export, &QAbstractButton::clicked, this, &TablePanel::exportSelectedRows);
}

void TablePanel::goToRow(int row)
{
    follow(); // the row is of the newest result, which a paced refresh may not have shown yet
    m_content->setCurrentIndex(static_cast<int>(TableRequest::Content::Rows));
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_faces->setChecked(false);
    m_wantedRow = row;
    rearrange();
}

void TablePanel::follow()
{
    const Step* step = m_document.project().step(m_document.selection());
    const DataPointer selected = m_results.frame().result(m_document.selection());
    const bool selects = selected && step != nullptr && step->type->name == "select";
    m_export->setVisible(selects);
    if (std::exchange(m_shown, selected) == selected) {
        return;
    }
    const Mesh* mesh = selected ? meshOf(*selected) : nullptr;
    const bool hasFaces = mesh != nullptr && !mesh->faceAttributes.empty();
    m_faces->setVisible(hasFaces);
    if (!hasFaces || selects) {
        m_faces->setChecked(hasFaces && mesh->faceAttributes.back().name == selectionName);
    }
    rearrange();
}

void TablePanel::rearrange()
{
    m_stale = m_busy;
    if (m_busy) {
        return;
    }
    TableRequest request{.content = static_cast<TableRequest::Content>(m_content->currentIndex())};
    if (m_shown) {
        request.table = m_faces->isChecked() ? Table{meshOf(*m_shown)->faceAttributes} : tableToShow(*m_shown);
    }
    // An order belongs to the columns that it was chosen for.
    QHeaderView* header = m_view->horizontalHeader();
    const std::vector<std::string> names = request.content == TableRequest::Content::Summary
                                               ? std::vector<std::string>()
                                               : namesOf(request.table.columns, &Column::name);
    if (std::exchange(m_columnNames, names) != names) {
        const QSignalBlocker quiet(header);
        header->setSortIndicator(-1, Qt::AscendingOrder);
    }
    request.sortColumn = header->sortIndicatorSection();
    request.descending = header->sortIndicatorOrder() == Qt::DescendingOrder;
    if (request.table.columns.empty() || !needsWork(request)) {
        present({request.table});
        return;
    }

    m_busy = true;
    m_worker.start([this, request = std::move(request), backend = m_results.device().backend()] {
        TableArrangement arrangement;
        QString fault;
        try {
            if (!m_device || m_device->backend() != backend) {
                m_device = openDevice(deviceChoiceNamed(nameOf(backend)));
            }
            arrangement = arrange(*m_device, request);
        } catch (const std::exception& exception) {
            arrangement = {request.table};
            fault = asError(exception).what();
            m_device.reset();
        }
        QMetaObject::invokeMethod(this, [this, arrangement, fault] {
            m_busy = false;
            present(arrangement);
            if (!fault.isEmpty()) {
                m_status->setText(fault);
            }
            if (m_stale) {
                rearrange();
            }
        });
    });
}

void TablePanel::present(const TableArrangement& arrangement)
{
    const bool onlySelected = arrangement.order && arrangement.order->size() == arrangement.selected;
    m_view->setTable(arrangement.table, arrangement.order, onlySelected ? std::nullopt : arrangement.marks);
    if (arrangement.firstSelected) {
        m_view->scrollToRow(*arrangement.firstSelected);
    }
    if (m_wantedRow && !m_stale) {
        m_view->selectRow(*m_wantedRow);
        m_wantedRow.reset();
    }
    const size_t rows = arrangement.table.rows();
    if (arrangement.table.columns.empty()) {
        m_status->clear();
    } else if (arrangement.marks) {
        m_status->setText(tr("%L1 of %L2 rows selected").arg(arrangement.selected).arg(rows));
    } else if (m_content->currentIndex() == static_cast<int>(TableRequest::Content::Summary)) {
        m_status->setText(tr("Infinite values count as missing."));
    } else if (m_content->currentIndex() == static_cast<int>(TableRequest::Content::SelectedRows)) {
        m_status->setText(tr("All rows are shown. Drag over a histogram to select some."));
    } else if (rows > TableView::mostRows) {
        m_status->setText(tr("The first %L1 of %L2 rows").arg(TableView::mostRows).arg(rows));
    } else {
        m_status->setText(tr("Rows: %L1, columns: %L2").arg(rows).arg(arrangement.table.columns.size()));
    }
}

void TablePanel::exportSelectedRows()
{
    Project project = m_document.project();
    if (Step* step = project.step(m_document.selection())) {
        step->values["result"] = "rows";
        Q_EMIT exportRequested(project, step->name, DataKind::Table);
    }
}

} // namespace warpbench
