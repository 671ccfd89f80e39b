#include "widgets/project_panel.h"

#include "widgets/application.h"
#include "widgets/document.h"
#include "widgets/live_results.h"
#include "widgets/summary.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace warpbench {
namespace {

constexpr int pinColumn = 2;
constexpr int iconRole = Qt::UserRole;
constexpr int nameRole = Qt::UserRole + 1; // the text is what the user has typed
// The other icons are known by their DataKind.
constexpr int errorIcon = -1;
constexpr int disabledIcon = -2;
constexpr int waitingIcon = -3;

std::string nameOf(const QTreeWidgetItem& item)
{
    return item.data(0, nameRole).toString().toStdString();
}

// Icons have no equality, so setting the same one again would repaint the row.
void setIconOnce(QTreeWidgetItem& item, int identity, const std::function<QIcon()>& icon)
{
    if (item.data(0, iconRole) != identity) {
        item.setData(0, iconRole, identity);
        item.setIcon(0, icon());
    }
}

// The field spans the row, since the name's own column is only as wide as the names that there are.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(
            QRect(option.rect.topLeft(), QPoint(editor->parentWidget()->width(), option.rect.bottom())));
    }
};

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
    setEditTriggers(DoubleClicked);
    setItemDelegateForColumn(0, new NameDelegate(this));
    setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(&document, &Document::changed, this, &ProjectPanel::followProject);
    connect(&document, &Document::selectionChanged, this, &ProjectPanel::followSelection);
    connect(&results, &LiveResults::arrived, this, &ProjectPanel::followResults);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!m_following && item != nullptr) {
            m_document.select(nameOf(*item));
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item, int column) {
        if (!m_following) {
            takeChange(*item, column);
        }
    });
}

void ProjectPanel::renameSelection()
{
    setFocus();
    editItem(currentItem(), 0);
}

bool ProjectPanel::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    return QTreeWidget::edit(index, index.column() == 0 ? trigger : NoEditTriggers, event);
}

void ProjectPanel::takeChange(const QTreeWidgetItem& item, int column)
{
    if (column == pinColumn) {
        m_document.setPinned(nameOf(item), item.checkState(pinColumn) == Qt::Checked);
        return;
    }
    // Later, because this makes all items anew and Qt is still working on this one.
    const auto rename = [this, from = nameOf(item), to = item.text(0).trimmed().toStdString()] {
        m_outline.clear();
        try {
            m_document.rename(from, to);
        } catch (const Error& error) {
            Q_EMIT rejected(error.what());
        }
        followProject();
    };
    QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
}

void ProjectPanel::followProject()
{
    const Project& project = m_document.project();
    std::vector<std::pair<std::string, std::string>> outline;
    for (const std::string& name : project.names()) {
        const Step* step = project.step(name);
        // The parts of a scene stand in a row, where nesting each in the last would run out of room.
        const auto addsToScene = [](const Step* part) {
            return part != nullptr && std::ranges::count(part->type->inputs, "scene", &StepInput::key) > 0;
        };
        while (addsToScene(step) && addsToScene(project.step(step->source()))) {
            step = project.step(step->source());
        }
        outline.emplace_back(name, step != nullptr ? step->source() : "");
    }
    if (std::exchange(m_outline, outline) != outline) {
        const QScopedValueRollback following(m_following, true);
        clear();
        m_items.clear();
        for (const auto& [name, parent] : outline) {
            m_items[name] = new QTreeWidgetItem(parent.empty() ? invisibleRootItem() : m_items.at(parent),
                                                {QString::fromStdString(name)});
            m_items[name]->setData(0, nameRole, QString::fromStdString(name));
            m_items[name]->setFlags(m_items[name]->flags() | Qt::ItemIsEditable);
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
    for (const auto& [name, item] : m_items) {
        describe(name, *item);
    }
}

void ProjectPanel::describe(const std::string& name, QTreeWidgetItem& item) const
{
    const Project& project = m_document.project();
    const Step* step = project.step(name);
    const bool disabled = step != nullptr && step->isBypassed();
    const DataPointer result = m_results.frame().result(name);
    const std::optional<DataKind> kind = kindOf(project, m_results.frame(), name);
    QFont style = font();
    style.setStrikeOut(disabled);
    item.setFont(0, style);
    if (disabled) {
        setIconOnce(item, disabledIcon, [] { return iconNamed("disable"); });
        item.setText(1, tr("disabled"));
    } else if (m_results.frame().errors.contains(name)) {
        setIconOnce(item, errorIcon, [] { return iconNamed("error"); });
        item.setText(1, step != nullptr ? tr("failed") : tr("not loaded"));
    } else if (kind) {
        setIconOnce(item, static_cast<int>(*kind), [known = *kind] { return Summary::iconOf(known); });
        item.setText(1, result ? Summary::of(*result) : (kind == DataKind::Image ? tr("select to render") : "…"));
    } else {
        setIconOnce(item, waitingIcon, [] { return iconNamed("waiting"); });
        item.setText(1, "…");
    }
    if (kind && isSpatial(*kind) && kind != DataKind::Image) {
        item.setCheckState(pinColumn, project.view.pinned.contains(name) ? Qt::Checked : Qt::Unchecked);
        item.setToolTip(pinColumn, tr("Pin to keep it in the 3D view"));
    } else {
        item.setData(pinColumn, Qt::CheckStateRole, {});
    }
}

} // namespace warpbench
