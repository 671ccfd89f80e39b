#pragma once

#include "app/window/actions.h"
#include "app/window/workspace.h"

namespace warpbench {

class Editing;

// What can be done to the selected item. Each action is enabled while it applies, and is one entry in the history.
class EditActions : public QObject {
    Q_OBJECT

public:
    explicit EditActions(const Workspace& workspace);

    // For menus, with separators.
    QList<QAction*> all() const { return m_all; }

    QAction* rename;
    QAction* duplicate;
    QAction* disable;
    QAction* remove;
    QAction* insert;
    QAction* runEarlier;
    QAction* runLater;

Q_SIGNALS:
    void renameRequested();

private:
    using Change = std::function<std::optional<Project>(const Editing&, const std::string& selected)>;

    // `entry` describes it in the history, with %1 for the item.
    QAction* addChange(const ActionText& text, const QString& help, const QString& entry, const Change& change);
    std::optional<Project> outcomeOf(const Change& change) const;
    void duplicateSelection();
    void toggleSelection();
    void removeSelection();
    void refresh();

    Workspace m_workspace;
    std::vector<std::pair<QAction*, Change>> m_changes;
    QList<QAction*> m_all;
};

} // namespace warpbench
