#include "app/window/main_window.h"
#include "benchmarks/harness.h"
#include "benchmarks/window/session.h"
#include "project/catalogue.h"
#include "support/pictures.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QTest>

namespace warpbench::bench {
namespace {

// Where the clock stops: when the GPU has finished the view's frame, or when the window system has been handed
// the whole window. The second includes waiting for the screen, or copying to a virtual one.
enum class End { Drawn, Presented };

Mesh sheet(uint32_t quadsAcross)
{
    const uint32_t side = quadsAcross + 1;
    std::vector<Vec3> points;
    std::vector<Triangle> triangles;
    for (uint32_t row = 0; row < side; ++row) {
        for (uint32_t column = 0; column < side; ++column) {
            const uint32_t corner = row * side + column;
            points.emplace_back(Vec2(column, row) / static_cast<float>(quadsAcross) - 0.5F, 0);
            if (row < quadsAcross && column < quadsAcross) {
                triangles.insert(triangles.end(),
                                 {{corner, corner + 1, corner + side + 1}, {corner, corner + side + 1, corner + side}});
            }
        }
    }
    Mesh mesh{.triangles = Array(std::move(triangles))};
    mesh.setPositions(Array(std::move(points)));
    return mesh;
}

// Each step reads the one before it.
Project chainOn(const Mesh& mesh, const std::vector<std::string>& types, const std::string& shown)
{
    Project project;
    std::string last = project.add(Dataset{.name = "mesh", .data = share(mesh)});
    for (const std::string& type : types) {
        last = project.add(Step{.type = &findStepType(type), .inputs = {{"input", last}}});
    }
    project.view.shown = shown;
    return project;
}

// From a change of the twist's angle to the first frame that shows it, in the real window with all its panels.
double timeFrames(const Device& device, const Project& project, End end)
{
    startApplication();
    MainWindow window(openDevice(deviceChoiceNamed(nameOf(device.backend()))));
    const Workspace& workspace = window.workspace();
    workspace.view.setFixedSize(QSize(1280, 720) / window.devicePixelRatio());
    window.resize(1920, 1100);
    window.show();
    require(QTest::qWaitForWindowExposed(&window), "the window shows");
    workspace.document.open(project, {});
    require(QTest::qWaitFor([&] { return workspace.results.isSettled(); }, 600'000), "a first frame arrives");
    const QImage first = workspace.view.grabFramebuffer();

    QElapsedTimer clock;
    QEventLoop loop;
    std::optional<qint64> drawn;
    qint64 presented = 0;
    QObject::connect(&workspace.view, &SceneView::drawn, &loop, [&] {
        if (!drawn && workspace.results.isCurrent()) {
            workspace.view.context()->functions()->glFinish();
            drawn = clock.nsecsElapsed();
        }
    });
    QObject::connect(&workspace.view, &QOpenGLWidget::frameSwapped, &loop, [&] {
        if (drawn) {
            presented = clock.nsecsElapsed();
            loop.quit();
        }
    });
    const Parameter& angle = findParameter(project.step("twist")->type->parameters, "angle");
    int frames = 0;
    const double milliseconds = medianOf([&] {
        drawn.reset();
        clock.start();
        workspace.document.setValue("twist", angle, std::vector{120.0 + ++frames % 30});
        loop.exec();
        require(workspace.results.frame().errors.empty(), "every step succeeds");
        return static_cast<double>(end == End::Drawn ? drawn.value_or(0) : presented) / 1e6;
    });
    require(workspace.view.scene().size() == glm::ivec2(1280, 720), "the view is 1280 × 720");
    require(test::shareChanged(first, workspace.view.grabFramebuffer()) > 0.005, "the picture follows the angle");
    require(workspace.view.scene().fault().empty(), "the view draws");
    if (device.isCuda() && !workspace.view.scene().usedInterop()) {
        qWarning("This display is not the GPU's, so the next time includes a copy through the host.");
    }
    return milliseconds;
}

Project sheetProject()
{
    return chainOn(sheet(2896), {"twist"}, "twist");
}

Project voxelProject()
{
    Project project = chainOn(benchmarkMesh("knot-1M"), {"twist", "voxelize", "histogram"}, "voxelize");
    project.assign("voxelize.resolution=512");
    return project;
}

// Some ten million voxels, made anew and drawn for each frame.
Project denseVoxelProject()
{
    Project project = chainOn(benchmarkMesh("knot-1M"), {"twist", "voxelize"}, "voxelize");
    project.assign("voxelize.resolution=1800");
    return project;
}

Project raytraceProject()
{
    Project project = chainOn(benchmarkMesh("knot-1M"), {"twist", "raytrace"}, "raytrace");
    project.assign("raytrace.samples=1");
    project.assign("raytrace.bounces=4");
    return project;
}

const bool added = [] {
    for (const auto& [name, project] : {std::pair<std::string, Project (*)()>{"frame/sheet-16M", sheetProject},
                                        {"chain/voxels/knot-1M", voxelProject},
                                        {"frame/voxels-10M", denseVoxelProject},
                                        {"chain/raytrace/knot-1M", raytraceProject}}) {
        addCase(name, [project](Device& device) { return timeFrames(device, project(), End::Drawn); });
        addCase(name + "/presented",
                [project](Device& device) { return timeFrames(device, project(), End::Presented); });
    }
    return true;
}();

} // namespace
} // namespace warpbench::bench
