#include "app/window/trace_switch.h"

#include "project/catalogue.h"
#include "widgets/application.h"

namespace warpbench {
namespace {

const StepType& tracer()
{
    return findStepType("raytrace");
}

} // namespace

TraceSwitch::TraceSwitch(const Workspace& workspace)
    : QAction(iconNamed("trace"), tr("Ray Traced"), &workspace.window), m_workspace(workspace)
{
    setObjectName("rayTraced");
    setCheckable(true);
    setShortcut(QKeySequence(Qt::CTRL | Qt::Key_R));
    connect(this, &QAction::triggered, this, [this](bool on) {
        on ? trace() : stopTracing();
        follow();
    });
    connect(&workspace.document, &Document::changed, this, &TraceSwitch::follow);
    connect(&workspace.results, &LiveResults::arrived, this, &TraceSwitch::follow);
    follow();
}

const Step* TraceSwitch::shownPicture() const
{
    const Project& project = m_workspace.document.project();
    const Step* step = project.step(project.view.shown);
    return step != nullptr && step->type == &tracer() ? step : nullptr;
}

void TraceSwitch::follow()
{
    const Project& project = m_workspace.document.project();
    const std::optional<DataKind> kind = kindOf(project, m_workspace.results.frame(), project.view.shown);
    setChecked(shownPicture() != nullptr);
    setEnabled(isChecked() || (kind && tracer().inputs.front().takes(*kind)));
}

void TraceSwitch::trace()
{
    Document& document = m_workspace.document;
    Project project = document.project();
    Step added{.type = &tracer(), .inputs = {{"input", project.view.shown}}};
    for (const Step& step : project.steps) {
        if (step.type == &tracer() && step.inputs.at("input") == project.view.shown) {
            document.show(step.name);
            return;
        }
    }
    const std::string name = project.add(std::move(added));
    document.edit(tr("Add a ray-traced picture"), std::move(project), name);
}

void TraceSwitch::stopTracing()
{
    if (const Step* picture = shownPicture()) {
        const std::string subject = picture->inputs.at("input");
        if (m_workspace.document.selection() == picture->name) {
            m_workspace.document.select(subject);
        }
        m_workspace.document.show(subject);
    }
}

} // namespace warpbench
