#include "app/window/step_actions.h"

#include "app/window/actions.h"
#include "project/catalogue.h"
#include "project/editing.h"
#include "widgets/languages.h"

#include <QMenu>
#include <QToolButton>

namespace warpbench {
namespace {

bool makesData(const StepType& type)
{
    return std::ranges::all_of(type.inputs, &StepInput::optional);
}

} // namespace

StepActions::StepActions(const Workspace& workspace)
    : QObject(&workspace.window),
      m_workspace(workspace),
      m_menu(new QMenu(tr("&Add Step"), &workspace.window)),
      m_generators(m_menu->addMenu(tr("&Make Data"))),
      m_others(m_menu->addMenu(tr("For &Other Data"))),
      m_bar(new QToolBar(tr("Steps"), &workspace.window))
{
    m_menu->setObjectName("addStepMenu");
    m_bar->setObjectName("stepBar");
    m_bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* button = new QToolButton;
    button->setObjectName("addStep");
    button->setText(tr("Add step"));
    button->setIcon(iconNamed("add"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setStyleSheet("::menu-indicator { image: none; }");
    button->setMenu(m_menu);
    button->setPopupMode(QToolButton::InstantPopup);
    m_bar->addWidget(button);
    for (const StepType& type : catalogue()) {
        const std::string name = "add-" + type.name;
        QAction* action = newAction(this, {name.c_str(), translatedText(type.label)}, [this, &type] { add(type); });
        action->setToolTip(translatedText(type.help));
        action->setStatusTip(action->toolTip());
        m_actions.emplace_back(&type, action);
        if (makesData(type)) {
            m_generators->addAction(action);
        }
    }
    followStructure(workspace, this, [this] { offer(); });
}

void StepActions::offer()
{
    const Project& project = m_workspace.document.project();
    const std::string& selection = m_workspace.document.selection();
    // The buttons would flicker if they went while a new step is computed.
    if (m_offered && project.contains(selection) && !m_workspace.results.isCurrent() &&
        !kindOf(project, m_workspace.results.frame(), selection)) {
        return;
    }
    const Editing editing(project, m_workspace.results.frame());
    QList<QAction*> fitting;
    QList<QAction*> others;
    for (const auto& [type, action] : m_actions) {
        if (project.names().empty() ? makesData(*type) : editing.fits(*type, selection)) {
            fitting.append(action);
        } else if (!makesData(*type)) {
            others.append(action);
        }
    }
    if (m_offered == fitting) {
        return;
    }
    for (QAction* action : std::exchange(m_offered, fitting).value_or(QList<QAction*>())) {
        m_bar->removeAction(action);
    }
    m_bar->addActions(fitting);
    m_others->clear();
    m_others->addActions(others);
    m_menu->clear();
    m_menu->addActions(fitting);
    m_menu->addSeparator();
    m_menu->addMenu(m_generators);
    m_menu->addMenu(m_others)->setVisible(!others.empty());
}

void StepActions::add(const StepType& type)
{
    try {
        const Project& project = m_workspace.document.project();
        const Editing editing(project, m_workspace.results.frame());
        Step step = editing.stepFor(type, m_workspace.document.selection());
        step.name = project.freeName(type.name);
        m_workspace.document.edit(tr("Add %1").arg(translatedText(type.label)), editing.withAdded(step), step.name);
    } catch (const Error& error) {
        m_workspace.messages.fail(error.what());
    }
}

} // namespace warpbench
