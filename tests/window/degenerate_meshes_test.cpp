#include "core/tabulate.h"
#include "io/files.h"
#include "project/catalogue.h"
#include "project/compare.h"
#include "project/editing.h"
#include "support/meshes.h"
#include "support/suite.h"
#include "window/user.h"

#include <QRegularExpression>

namespace warpbench {
namespace {

Mesh withTriangles(std::vector<Vec3> points, std::vector<Triangle> triangles)
{
    Mesh mesh = test::pointCloud(std::move(points));
    mesh.triangles = Array(std::move(triangles));
    return mesh;
}

const std::map<QString, Mesh>& meshes()
{
    const Vec3 place(1, 2, 3);
    static const std::map<QString, Mesh> all = {
        {"empty", test::pointCloud<Vec3>({})},
        {"one point", test::pointCloud<Vec3>({place})},
        {"triangles in one point", withTriangles({place, place, place}, {{0, 1, 2}, {0, 0, 0}})},
        {"triangles on one line", withTriangles({Vec3(0), Vec3(1, 0, 0), Vec3(2, 0, 0)}, {{0, 1, 2}, {2, 2, 1}})}};
    return all;
}

// The mesh, with a volume and a table for the steps that need them.
Project projectOf(const Mesh& mesh)
{
    Project project;
    project.add(Step{"field", &findStepType("color-field")});
    project.add(Dataset{.name = "rows", .data = share(tableOf(mesh))});
    project.add(Dataset{.name = "mesh", .data = share(mesh)});
    return project;
}

// Every step of the catalogue that can read one of `sources`, small enough to be quick.
std::vector<std::string> addEveryStep(Project& project, const Frame& frame, const std::vector<std::string>& sources)
{
    const Project before = project;
    const Editing editing(before, frame);
    std::vector<std::string> added;
    for (const std::string& source : sources) {
        for (const StepType& type : catalogue()) {
            if (type.inputs.empty() || !frame.result(source) || !editing.fits(type, source)) {
                continue;
            }
            Step step = editing.stepFor(type, source);
            step.name = source + '-' + type.name;
            for (const auto& [key, small] :
                 {std::pair("samples", 1), {"width", 16}, {"height", 16}, {"resolution", 8}}) {
                if (std::ranges::count(type.parameters, key, &Parameter::key) > 0) {
                    step.values[key] = std::vector<double>(1, small);
                }
            }
            if (type.usesViewpoint) {
                step.values["denoise"] = "off";
            }
            added.push_back(project.add(step));
        }
    }
    return added;
}

// A refusal must be ours and say why. These are the words of faults that slipped through.
bool explains(const QString& message)
{
    static const QRegularExpression slipped("CUDA|Embree|memory|std::|vector|basic_string|\\b(nan|inf)\\b|internal");
    return !message.contains(slipped);
}

// Meshes with no extent or no area pass every step, then every step again, every view and every export.
class DegenerateMeshesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("kind");
        for (const auto& [kind, mesh] : meshes()) {
            QTest::newRow(qPrintable(kind)) << kind;
        }
    }

    void stepsAgreeWithTheCpuOrSayWhyNot()
    {
        QFETCH_GLOBAL(QString, kind);
        Project project = projectOf(meshes().at(kind));
        Evaluator evaluator(test::device());
        const std::vector<std::string> first = addEveryStep(project, evaluator.evaluate(project, {}), {"mesh"});
        QVERIFY(addEveryStep(project, evaluator.evaluate(project, {}), first).size() > 50);
        const Frame frame = evaluator.evaluate(project, {});
        Frame expected;
        test::onOneCpuThread([&](Device& cpu) { expected = Evaluator(cpu).evaluate(project, {}); });

        for (const auto& [name, error] : frame.errors) {
            QVERIFY2(explains(error.what()) && expected.errors.contains(name), error.what());
        }
        for (const auto& [name, result] : frame.results) {
            const Box bounds = boundsOf(*result);
            QVERIFY2(bounds.empty() || std::isfinite(glm::length(bounds.size())), name.c_str());
            QVERIFY2(expected.result(name) && compareData(*result, *expected.result(name)).passed(), name.c_str());
        }
    }

    void resultsAreWrittenOrRefusedInEveryFormat()
    {
        QFETCH_GLOBAL(QString, kind);
        Project project = projectOf(meshes().at(kind));
        Evaluator evaluator(test::device());
        addEveryStep(project, evaluator.evaluate(project, {}), {"mesh"});
        project.add(Step{"again", &findStepType("twist"), {{"input", "mesh"}}});
        const test::TemporaryFolder scratch;
        std::set<DataKind> written;
        for (const auto& [name, result] : evaluator.evaluate(project, {}).results) {
            if (name == "field" || (!written.insert(kindOf(*result)).second && name != "again")) {
                continue;
            }
            for (const FileFormat& format : writableFormats(kindOf(*result))) {
                const std::filesystem::path file = scratch.path((name + '.' + format.extensions.front()).c_str());
                const QString error = test::errorOf([&] { writeFile(*result, file); });
                QVERIFY2(explains(error) && exists(file) == error.isEmpty(), qPrintable(error));
                const QString unread = error.isEmpty() ? test::errorOf([&] { readFile(file); }) : QString();
                QVERIFY2(explains(unread), qPrintable(unread));
            }
        }
        QVERIFY(written.contains(DataKind::Histogram) || written.contains(DataKind::Measurements));
    }

    void resultsAreShownPickedAndPictured()
    {
        QFETCH_GLOBAL(QString, kind);
        Project project = projectOf(meshes().at(kind));
        std::vector<std::string> names =
            addEveryStep(project, Evaluator(test::device()).evaluate(project, {}), {"mesh"});
        names.emplace_back("mesh");
        const test::TemporaryFolder scratch;
        test::User user;
        SceneView& view = user.workspace().view;
        user.workspace().document.open(project, {});
        user.settle();
        for (const std::string& name : names) {
            user.select(name.c_str());
            view.fit();
            QTest::mouseClick(&view, Qt::LeftButton);
            const Camera camera = view.scene().camera();
            const double distance = glm::distance(camera.position, camera.focus);
            QVERIFY2(std::isfinite(distance) && distance > 0, name.c_str());
            QCOMPARE(view.scene().fault(), "");
        }
        user.trigger("exportView");
        user.press("acceptExport", scratch / "view.png");
        QVERIFY2(!QImage(scratch / "view.png").isNull(), qPrintable(user.lastMessage()));

        for (const auto& [name, error] : Evaluator(test::device()).evaluate(project, {}).errors) {
            project.remove(name);
        }
        project.remove("field");
        user.workspace().document.open(project, {});
        user.trigger("exportReport", scratch.folder());
        WB_VERIFY_CONTAINS(user.lastMessage(), "index.html");
        const MessagesPanel& messages = user.workspace().messages;
        for (int row = 0; row < messages.count(); ++row) {
            QVERIFY2(explains(messages.item(row)->text()), qPrintable(messages.item(row)->text()));
        }
    }
};

WB_TEST_SUITE(DegenerateMeshesTest)

} // namespace
} // namespace warpbench

#include "degenerate_meshes_test.moc"
