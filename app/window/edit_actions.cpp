#include "app/window/edit_actions.h"

#include "project/editing.h"

namespace warpbench {

EditActions::EditActions(const Workspace& workspace) : QObject(&workspace.window), m_workspace(workspace)
{
    rename = newAction(this, {"rename", tr("Re&name"), Qt::Key_F2}, [this] { Q_EMIT renameRequested(); });
    duplicate = newAction(this, {"duplicate", tr("&Duplicate"), Qt::CTRL | Qt::Key_D, "duplicate"},
                          [this] { duplicateSelection(); });
    disable =
        newAction(this, {"disable", tr("Disa&ble"), Qt::CTRL | Qt::Key_T, "disable"}, [this] { toggleSelection(); });
    disable->setCheckable(true);
    disable->setStatusTip(tr("A disabled step keeps its values, and hands on its input unchanged."));
    remove = newAction(this, {"remove", tr("De&lete"), QKeySequence::Delete, "remove"}, [this] { removeSelection(); });
    insert = addChange({"insert", tr("&Insert into Chain"), Qt::CTRL | Qt::Key_I, "insert"},
                       tr("Makes the other steps that read this step's input read this step."),
                       tr("Insert %1 into its chain"), &Editing::inserted);
    runEarlier =
        addChange({"runEarlier", tr("Run &Earlier"), Qt::CTRL | Qt::Key_Up, "earlier"},
                  tr("Swaps this step with the one that it reads."), tr("Run %1 earlier"), &Editing::runEarlier);
    runLater = addChange({"runLater", tr("Run La&ter"), Qt::CTRL | Qt::Key_Down, "later"},
                         tr("Swaps this step with one that reads it."), tr("Run %1 later"), &Editing::runLater);
    const auto moving = [](int direction) {
        return [direction](const Editing& editing, const std::string& name) { return editing.moved(name, direction); };
    };
    const QString listOnly = tr("Changes the order of the list, and no result.");
    QAction* moveUp =
        addChange({"moveUp", tr("Move U&p in List"), Qt::ALT | Qt::Key_Up}, listOnly, tr("Move %1 up"), moving(-1));
    QAction* moveDown = addChange({"moveDown", tr("Move Do&wn in List"), Qt::ALT | Qt::Key_Down}, listOnly,
                                  tr("Move %1 down"), moving(1));
    m_all = {rename, duplicate, disable, remove, newSeparator(this), insert, runEarlier, runLater, moveUp, moveDown};

    followStructure(workspace, this, [this] { refresh(); });
}

QAction* EditActions::addChange(const ActionText& text, const QString& help, const QString& entry, const Change& change)
{
    QAction* action = newAction(this, text, [this, entry, change] {
        if (std::optional<Project> changed = outcomeOf(change)) {
            m_workspace.document.edit(entry.arg(QString::fromStdString(m_workspace.document.selection())),
                                      std::move(*changed));
        }
    });
    action->setStatusTip(help);
    m_changes.emplace_back(action, change);
    return action;
}

std::optional<Project> EditActions::outcomeOf(const Change& change) const
{
    return change({m_workspace.document.project(), m_workspace.results.frame()}, m_workspace.document.selection());
}

void EditActions::duplicateSelection()
{
    const std::string name = m_workspace.document.selection();
    const Project& project = m_workspace.document.project();
    const std::string copy = project.freeName(name);
    if (std::optional<Project> changed = Editing(project, m_workspace.results.frame()).duplicated(name, copy)) {
        m_workspace.document.edit(tr("Duplicate %1").arg(QString::fromStdString(name)), std::move(*changed), copy);
    }
}

void EditActions::toggleSelection()
{
    Project changed = m_workspace.document.project();
    if (Step* step = changed.step(m_workspace.document.selection())) {
        step->enabled = !step->enabled;
        const QString entry =
            (step->enabled ? tr("Enable %1") : tr("Disable %1")).arg(QString::fromStdString(step->name));
        m_workspace.document.edit(entry, std::move(changed));
    }
}

void EditActions::removeSelection()
{
    const std::string name = m_workspace.document.selection();
    const Project project = m_workspace.document.project();
    const Project changed = Editing(project, m_workspace.results.frame()).without(name);
    const Step* step = project.step(name);
    m_workspace.document.edit(tr("Delete %1").arg(QString::fromStdString(name)), changed,
                              step != nullptr ? step->source() : "");
    QStringList lost;
    for (const Step& other : project.steps) {
        if (other.name != name && !changed.contains(other.name)) {
            lost.append(QString::fromStdString(other.name));
        }
    }
    if (!lost.empty()) {
        m_workspace.messages.inform(tr("Deleted %1, and with it the steps that needed it: %2. Undo brings them back.")
                                        .arg(QString::fromStdString(name), QLocale().createSeparatedList(lost)));
    }
}

void EditActions::refresh()
{
    const Project& project = m_workspace.document.project();
    const Step* step = project.step(m_workspace.document.selection());
    for (QAction* action : {rename, duplicate, remove}) {
        action->setEnabled(project.contains(m_workspace.document.selection()));
    }
    disable->setEnabled(step != nullptr && !step->source().empty());
    disable->setChecked(step != nullptr && step->isBypassed());
    for (const auto& [action, change] : m_changes) {
        action->setEnabled(outcomeOf(change).has_value());
    }
}

} // namespace warpbench
