#include "widgets/project_panel.h"

#include "widgets/application.h"
#include "widgets/document.h"
#include "widgets/live_results.h"
#include "widgets/summary.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace warpbench {
namespace {

constexpr int pinColumn = 2;
constexpr int iconRole = Qt::UserRole;

// Icons have no equality, so setting the same one again would repaint the row.
void setIconOnce(QTreeWidgetItem& item, int identity, const std::function<QIcon()>& icon)
{
    if (item.data(0, iconRole) != identity) {
        item.setData(0, iconRole, identity);
        item.setIcon(0, icon());
    }
}

} // namespace

ProjectPanel::ProjectPanel(Document& document, const LiveResults& results, QWidget* parent)
    : QTreeWidget(parent), m_document(document), m_results(results)
{
    setObjectName("projectTree");
    setAccessibleName(tr("Project"));
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(14);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    header()->resizeSection(pinColumn, 24);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(&document, &Document::changed, this, &ProjectPanel::followProject);
    connect(&document, &Document::selectionChanged, this, &ProjectPanel::followSelection);
    connect(&results, &LiveResults::arrived, this, &ProjectPanel::followResults);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!m_following && item != nullptr) {
            m_document.select(item->text(0).toStdString());
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!m_following) {
            m_document.setPinned(item->text(0).toStdString(), item->checkState(pinColumn) == Qt::Checked);
        }
    });
}

void ProjectPanel::followProject()
{
    const Project& project = m_document.project();
    std::vector<std::pair<std::string, std::string>> outline;
    for (const std::string& name : project.names()) {
        const Step* step = project.step(name);
        outline.emplace_back(name, step != nullptr && step->inputs.contains("input") ? step->inputs.at("input") : "");
    }
    if (std::exchange(m_outline, outline) != outline) {
        const QScopedValueRollback following(m_following, true);
        clear();
        m_items.clear();
        for (const auto& [name, parent] : outline) {
            m_items[name] = new QTreeWidgetItem(parent.empty() ? invisibleRootItem() : m_items.at(parent),
                                                {QString::fromStdString(name)});
            m_items[name]->setForeground(1, palette().placeholderText().color().lighter(125));
            m_items[name]->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        expandAll();
        followSelection();
    }
    followResults();
}

void ProjectPanel::followSelection()
{
    const QScopedValueRollback following(m_following, true);
    const auto item = m_items.find(m_document.selection());
    setCurrentItem(item == m_items.end() ? nullptr : item->second);
}

void ProjectPanel::followResults()
{
    const QScopedValueRollback following(m_following, true);
    const Project& project = m_document.project();
    for (const auto& [name, item] : m_items) {
        const DataPointer result = m_results.frame().result(name);
        const std::optional<DataKind> kind = kindOf(project, m_results.frame(), name);
        if (m_results.frame().errors.contains(name)) {
            setIconOnce(*item, -1, [] { return iconNamed("error"); });
            item->setText(1, tr("failed"));
        } else if (kind) {
            setIconOnce(*item, static_cast<int>(*kind), [known = *kind] { return Summary::iconOf(known); });
            item->setText(1, result ? Summary::of(*result) : (kind == DataKind::Image ? tr("select to render") : "…"));
            if (isSpatial(*kind) && kind != DataKind::Image) {
                item->setCheckState(pinColumn, project.view.pinned.contains(name) ? Qt::Checked : Qt::Unchecked);
                item->setToolTip(pinColumn, tr("Pin to keep it in the 3D view"));
            }
        } else {
            item->setText(1, "…");
        }
    }
}

} // namespace warpbench
