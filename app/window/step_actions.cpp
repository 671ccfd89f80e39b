#include "app/window/step_actions.h"

#include "core/text.h"
#include "project/catalogue.h"

#include <QAction>

#include <ranges>

namespace warpbench {

StepActions::StepActions(const Workspace& workspace)
    : QObject(&workspace.window), remove(new QAction(tr("&Remove"), this)), m_workspace(workspace)
{
    for (const StepType& type : catalogue()) {
        auto* action = new QAction(QString::fromStdString(type.label), this);
        action->setObjectName(QString::fromStdString("add-" + type.name));
        action->setToolTip(QString::fromStdString(type.help));
        action->setStatusTip(action->toolTip());
        connect(action, &QAction::triggered, this, [this, &type] { add(type); });
        (type.inputs.empty() ? generators : processors).append(action);
    }
    remove->setObjectName("remove");
    remove->setShortcut(QKeySequence::Delete);
    connect(remove, &QAction::triggered, this, &StepActions::removeSelection);
}

std::string StepActions::sourceFor(const StepInput& input) const
{
    const Project& project = m_workspace.document.project();
    for (const auto& names : {project.upTo(m_workspace.document.selection()).names(), project.names()}) {
        for (const std::string& name : std::views::reverse(names)) {
            const std::optional<DataKind> kind = kindOf(project, m_workspace.results.frame(), name);
            if (kind && input.takes(*kind)) {
                return name;
            }
        }
    }
    return {};
}

void StepActions::add(const StepType& type)
{
    const QString label = QString::fromStdString(type.label);
    Step step{.type = &type};
    for (const StepInput& input : type.inputs | std::views::filter(std::not_fn(&StepInput::optional))) {
        step.inputs[input.key] = sourceFor(input);
        if (step.inputs[input.key].empty()) {
            const QString wanted = QString::fromStdString(joined(namesOf(input.kinds, nounFor), " or "));
            m_workspace.messages.fail(tr("%1 needs %2, and the project has none.").arg(label, wanted));
            return;
        }
    }
    Project changed = m_workspace.document.project();
    const std::string name = changed.add(std::move(step));
    m_workspace.document.edit(tr("Add %1").arg(label), std::move(changed), name);
}

void StepActions::removeSelection()
{
    const std::string name = m_workspace.document.selection();
    Project changed = m_workspace.document.project();
    if (!changed.contains(name)) {
        return;
    }
    const Step* step = changed.step(name);
    const std::string parent = step != nullptr && step->inputs.contains("input") ? step->inputs.at("input") : "";
    const auto followers = static_cast<int>(changed.downstreamOf(name).size()) - 1;
    changed.remove(name);
    m_workspace.document.edit(tr("Remove %1").arg(QString::fromStdString(name)), std::move(changed), parent);
    if (followers > 0) {
        m_workspace.messages.inform(
            tr("Removed %1 and %Ln step(s) after it. Undo brings them back.", nullptr, followers)
                .arg(QString::fromStdString(name)));
    }
}

} // namespace warpbench
