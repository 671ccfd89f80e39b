#include "app/window/view_controller.h"

namespace warpbench {
namespace {

std::string sourceOf(const Project& project, const std::string& name)
{
    if (const Dataset* dataset = project.dataset(name)) {
        return dataset->file; // so that replaced data is framed, and renamed data is not
    }
    const Step* step = project.step(name);
    return step != nullptr && !step->source().empty() ? sourceOf(project, step->source()) : name;
}

// Whether the view shows a picture that this item goes into.
bool feedsShownPicture(const Project& project, const std::string& name)
{
    const Step* shown = project.step(project.view.shown);
    return shown != nullptr && shown->type->usesViewpoint && project.downstreamOf(name).contains(shown->name);
}

} // namespace

ViewController::ViewController(const Workspace& workspace) : QObject(&workspace.window), m_workspace(workspace)
{
    connect(&workspace.document, &Document::opened, this, [this] {
        m_framedSource.reset();
        m_failedSteps.clear();
        m_workspace.results.timings().clear();
        const ViewState saved = m_workspace.document.project().view;
        m_workspace.view.setSceneStyle(saved.style);
        m_workspace.view.setOrthographic(saved.camera && saved.camera->orthographic);
    });
    connect(&workspace.view, &SceneView::styleChanged, this,
            [this] { m_workspace.document.setStyle(m_workspace.view.sceneStyle()); });
    connect(&workspace.document, &Document::changed, this, &ViewController::request);
    connect(&workspace.document, &Document::selectionChanged, this, &ViewController::showSelection);
    connect(&workspace.view, &SceneView::viewpointChanged, this, [this] {
        // Only a picture depends on the camera, so without one an orbit is no business of the runner or the panels.
        if (m_workspace.document.project().hasPicture()) {
            request();
        }
    });
    connect(&workspace.view, &SceneView::drawn, this,
            [this] { m_workspace.results.setViewNeedsHostCopy(!m_workspace.view.scene().usedInterop()); });
    connect(&workspace.view, &SceneView::faulted, &workspace.messages, &MessagesPanel::fail);
    connect(&workspace.view, &SceneView::picked, &workspace.messages, &MessagesPanel::inform);
    connect(&workspace.results, &LiveResults::arrived, this, &ViewController::present);
}

void ViewController::request()
{
    m_workspace.results.request(m_workspace.document.project(), m_workspace.view.viewpoint());
}

// A table or a chart has its own panel, so selecting one leaves the 3D view as it is, unless that is empty.
void ViewController::showSelection()
{
    Document& document = m_workspace.document;
    const auto canBeShown = [&](const std::string& name) {
        const std::optional<DataKind> kind = kindOf(document.project(), m_workspace.results.frame(), name);
        return kind && isSpatial(*kind);
    };
    // The picture stays, so that it follows the sliders of the steps before it.
    if (feedsShownPicture(document.project(), document.selection())) {
        return;
    }
    if (canBeShown(document.selection())) {
        document.show(document.selection());
    } else if (document.project().view.shown.empty() && m_workspace.results.isCurrent()) {
        const std::vector<std::string> names = document.project().names();
        if (const auto last = std::find_if(names.rbegin(), names.rend(), canBeShown); last != names.rend()) {
            document.show(*last);
        }
    }
}

void ViewController::present()
{
    const LiveResults& results = m_workspace.results;
    const SceneContents& contents = results.sceneContents();
    const std::string source = sourceOf(results.project(), results.project().view.shown);
    std::optional<Camera> camera;
    if (m_framedSource && contents.bounds == m_workspace.view.scene().bounds() && !contents.bounds.empty()) {
        m_framedSource = source; // a generator was only renamed or duplicated
    }
    if (results.isCurrent() && !contents.bounds.empty() && m_framedSource != source) {
        camera = m_framedSource ? std::nullopt : results.project().view.camera;
        camera = camera.value_or(m_workspace.view.framing(contents.bounds));
        m_framedSource = source;
    }
    m_workspace.view.setContents(contents, camera);
    m_workspace.results.timings().keepOnly(m_workspace.document.project().names());
    reportNewErrors();
    if (results.isCurrent()) {
        showSelection();
    }
}

// A drag through wrong values is one message; the parameter panel keeps up with the details.
void ViewController::reportNewErrors()
{
    std::set<std::string> failed;
    for (const auto& [step, error] : m_workspace.results.frame().errors) {
        failed.insert(step);
        if (!m_failedSteps.contains(step)) {
            m_workspace.messages.fail(error.what());
        }
    }
    m_failedSteps = std::move(failed);
}

} // namespace warpbench
