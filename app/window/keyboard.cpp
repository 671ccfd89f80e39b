#include "app/window/keyboard.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace warpbench {
namespace {

void addShortcuts(const QList<QAction*>& actions, QTreeWidgetItem& group)
{
    for (const QAction* action : actions) {
        if (const QMenu* menu = action->menu()) {
            addShortcuts(menu->actions(), group);
        } else if (!action->shortcut().isEmpty()) {
            new QTreeWidgetItem(&group, {action->iconText(), action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
}

} // namespace

QList<QWidget*> Keyboard::stopsIn(QWidget& area)
{
    QList<QWidget*> stops = area.findChildren<QWidget*>() << &area;
    stops.removeIf([&area](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr || !widget->isVisible() ||
               !widget->isEnabled() || widget->window() != area.window();
    });
    // Controls in one row differ a little in height, so rows are told apart by whether they overlap.
    const auto placeOf = [&area](const QWidget* widget) {
        return QRect(widget->mapTo(&area, QPoint()), QSize(widget->width(), widget->fontMetrics().height()));
    };
    std::ranges::stable_sort(stops, {}, [&](const QWidget* widget) { return placeOf(widget).top(); });
    for (auto row = stops.begin(); row != stops.end();) {
        const int bottom = placeOf(*row).bottom();
        const auto next =
            std::find_if(row, stops.end(), [&](const QWidget* stop) { return placeOf(stop).top() > bottom; });
        std::ranges::stable_sort(row, next, {}, [&](const QWidget* widget) { return placeOf(widget).left(); });
        row = next;
    }
    return stops;
}

void Keyboard::orderTabStops(QMainWindow& window)
{
    QList<QWidget*> areas = window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    areas.removeIf([](const QWidget* area) { return area->isWindow(); });
    std::ranges::stable_sort(areas, {}, [](const QWidget* area) {
        return qobject_cast<const QToolBar*>(area) != nullptr ? std::tuple(0, area->y(), area->x())
                                                              : std::tuple(1, area->x(), area->y());
    });
    QWidget* previous = nullptr;
    for (QWidget* area : std::as_const(areas)) {
        // The start screen is laid out in columns, in the order that it was made.
        for (QWidget* stop : area->focusProxy() == nullptr ? stopsIn(*area) : QList<QWidget*>()) {
            if (previous != nullptr) {
                QWidget::setTabOrder(previous, stop);
            }
            previous = stop;
        }
    }
}

void Keyboard::showShortcuts(QMainWindow& window)
{
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keyboard Shortcuts"));
    auto* list = new QTreeWidget;
    list->setObjectName("shortcutList");
    list->setAccessibleName(dialog->windowTitle());
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto addGroup = [list](const QString& title, const QList<QAction*>& actions) {
        auto* group = new QTreeWidgetItem(list, {title});
        QFont bold = list->font();
        bold.setBold(true);
        group->setFont(0, bold);
        addShortcuts(actions, *group);
        group->setHidden(group->childCount() == 0);
    };
    for (const QAction* menu : window.menuBar()->actions()) {
        addGroup(menu->iconText(), menu->menu()->actions());
    }
    for (const QToolBar* bar : window.centralWidget()->findChildren<QToolBar*>()) {
        addGroup(bar->windowTitle(), bar->actions());
    }
    list->expandAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog->resize(440, window.height() * 4 / 5);
    dialog->open();
}

} // namespace warpbench
