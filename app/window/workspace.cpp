#include "app/window/workspace.h"

namespace warpbench {
namespace {

struct Structure {
    std::string selection;
    std::vector<std::pair<std::string, std::optional<DataKind>>> items;
    std::vector<std::pair<std::map<std::string, std::string>, bool>> wiring;
    bool selectionPending = false; // it has no result yet, and may still get one

    bool operator==(const Structure&) const = default;
};

Structure structureOf(const Workspace& workspace)
{
    const Project& project = workspace.document.project();
    const Frame& frame = workspace.results.frame();
    Structure structure{workspace.document.selection()};
    for (const std::string& name : project.names()) {
        structure.items.emplace_back(name, kindOf(project, frame, name));
    }
    for (const Step& step : project.steps) {
        structure.wiring.emplace_back(step.inputs, step.enabled);
    }
    structure.selectionPending = !workspace.results.isCurrent() && !kindOf(project, frame, structure.selection);
    return structure;
}

} // namespace

void followStructure(const Workspace& workspace, QObject* owner, const std::function<void()>& refresh)
{
    const auto last = std::make_shared<Structure>(structureOf(workspace));
    const auto compare = [workspace, refresh, last] {
        if (Structure now = structureOf(workspace); now != *last) {
            *last = std::move(now);
            refresh();
        }
    };
    QObject::connect(&workspace.document, &Document::changed, owner, compare);
    QObject::connect(&workspace.document, &Document::selectionChanged, owner, compare);
    QObject::connect(&workspace.results, &LiveResults::arrived, owner, compare);
    refresh();
}

} // namespace warpbench
