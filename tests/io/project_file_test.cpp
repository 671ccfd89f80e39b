#include "core/message.h"
#include "core/text.h"
#include "io/project_file.h"
#include "project/catalogue.h"
#include "support/new_steps.h"
#include "support/suite.h"
#include "support/temporary_folder.h"

#include <QStringEncoder>

namespace warpbench {
namespace {

Project projectIn(const std::filesystem::path& path)
{
    std::vector<std::string> warnings;
    return readProject(path, warnings);
}

QByteArray projectWith(const QByteArray& members)
{
    return R"({"format": "warpbench-project", "version": 1, )" + members + "}";
}

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void aMovedFolderOpensWhole()
    {
        const test::TemporaryFolder scratch;
        std::vector<std::string> warnings;
        Project project;
        project.add(readDataset(scratch.write("old/数据/my cube.obj", test::cubeObj), {}, warnings));
        project.add(readDataset(scratch.write("old/t.csv", "1,2\n3,4\n"), {{"header", "yes"}}, warnings));
        project.add(Step{.type = &findStepType("twist"), .inputs = {{"input", "my cube"}}});
        project.assign("twist.angle=0.30000000000000004");
        project.assign("twist.pivot=1e20,-2.5,3");
        project.view = {"twist", {"my cube"}, Camera{{0.1, 2, 3e6}, {4, 5, 6}, {0, 1, 0}, 33.3, true}};
        project.view.style = {.lit = false, .cut = Cut{0, 0.3}, .edges = true, .upAxis = 2};
        project.view.others = {{"my cube", Camera{{1, 2, 3}}, {.axes = true, .scale = true}}, {}};
        std::filesystem::create_directory(scratch.path("old/projects"));
        writeProject(project, scratch.path("old/projects/p.json"));
        WB_VERIFY_CONTAINS(scratch.read("old/projects/p.json"), "\"../数据/my cube.obj\"");

        std::filesystem::rename(scratch.path("old"), scratch.path("new"));
        const Project reopened = projectIn(scratch.path("new/projects/p.json"));
        QCOMPARE(reopened.names(), project.names());
        QCOMPARE(reopened.view, project.view);
        QCOMPARE(std::get<Mesh>(*reopened.datasets[0].data).triangles.size(), size_t{12});
        QCOMPARE(std::get<Table>(*reopened.datasets[1].data).rows(), size_t{1});
        for (const Parameter& parameter : project.steps[0].type->parameters) {
            QCOMPARE(parameter.valueIn(reopened.steps[0].values), parameter.valueIn(project.steps[0].values));
        }
    }

    void dataThatStaysBehindIsStillFound()
    {
        const test::TemporaryFolder scratch;
        std::vector<std::string> warnings;
        Project project{.description = "A cube"};
        project.add(readDataset(scratch.write("data/cube.obj", test::cubeObj), {}, warnings));
        project.add(Step{.type = &findStepType("twist"), .inputs = {{"input", "cube"}}, .enabled = false});
        writeProject(project, scratch.write("work/p.json", ""));
        std::filesystem::create_directory(scratch.path("deeper"));
        std::filesystem::rename(scratch.path("work"), scratch.path("deeper/work"));
        const Project reopened = projectIn(scratch.path("deeper/work/p.json"));
        QCOMPARE(reopened.datasets[0].file, project.datasets[0].file);
        QCOMPARE(reopened.description, "A cube");
        QVERIFY(reopened.steps[0].isBypassed());
    }

    void aMissingDatasetKeepsItsOptionsAndSteps()
    {
        const test::TemporaryFolder scratch;
        const std::filesystem::path file = scratch.write(
            "p.json", projectWith(R"("datasets": [{"name": "t", "file": "gone.csv", "options": {"header": "yes"}}],)"
                                  R"("steps": [{"type": "histogram", "input": "t"}])"));
        std::vector<std::string> warnings;
        writeProject(readProject(file, warnings, {}, Unreadable::Keep), file);
        const Project project = readProject(file, warnings, {}, Unreadable::Keep);
        QCOMPARE(project.names(), (std::vector<std::string>{"t", "histogram"}));
        WB_VERIFY_CONTAINS(project.datasets[0].fault.c_str(), "gone.csv");

        const Dataset found = rereadDataset(project.datasets[0], scratch.write("here.csv", "1,2\n3,4\n"), warnings);
        QCOMPARE(found.name, "t");
        QCOMPARE(std::get<Table>(*found.data).rows(), size_t{1});
        QVERIFY(rereadDataset(found, scratch.write("cube.obj", test::cubeObj), warnings).options.empty());
    }

    void everyExampleOpens()
    {
        for (const auto& entry : std::filesystem::directory_iterator(test::sourceFolder() / "resources/examples")) {
            if (isProjectFile(entry)) {
                QVERIFY2(!projectIn(entry).steps.empty(), entry.path().c_str());
            }
        }
    }

    void textAsPeopleSaveAndTypeIt()
    {
        const test::TemporaryFolder scratch;
        scratch.write("data/cube.obj", test::cubeObj);
        const QString text = projectWith(
            R"("datasets": [{"name": "é", "file": "data\\cube.obj"}], // a note)"
            "\r\n"
            R"("view": {"camera": {"position": "1, 2, 3", "focus": ["0", 0.0, 0]}},)"
            R"("steps": [{"type": "twist", "input": "é", "parameters": {"angle": "45", "limits": "0, 0.5"}}])");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const Project project =
                projectIn(scratch.write("P.JSON", QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)));
            QCOMPARE(project.datasets[0].name, "é");
            QCOMPARE(project.view.camera, (Camera{{1, 2, 3}}));
            QCOMPARE(project.steps[0].values,
                     (Values{{"angle", std::vector{45.0}}, {"limits", std::vector{0.0, 0.5}}}));
        }
    }

    void faultsNameTheFileAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& text, const char* cause) { QTest::newRow(cause) << text << cause; };
        row("{\n\"format\": \"warpbench-project\",\n\"vers", "line 3");
        row("[1, 2]", "not a Warpbench project");
        row(R"({"format": "warpbench-project", "version": 2, "new": 1})", "format version is 2");
        row(projectWith(R"("saved-by": "10.2.0", "steps": [{"type": "melt"}])"), "the newer Warpbench 10.2.0");
        row(projectWith(R"("steps": [{"type": "knot", "enabled": false}])"), "knot: it cannot be disabled");
        row(projectWith(R"("steps": [{"type": "knot", "enabled": "no"}])"), "enabled: type must be boolean");
        row(projectWith(R"("step": [])"), "did you mean 'steps'");
        row(projectWith(R"("steps": {"type": "knot"})"), "steps: a list");
        row(projectWith(R"("steps": [5])"), "step 1: an object");
        row(projectWith(R"("steps": [{"type": "twsit"}])"), "did you mean 'twist'");
        row(projectWith(R"("steps": [{"type": "twist"}])"), "twist: its 'input' is not given");
        row(projectWith(R"("steps": [{"type": "twist", "input": "twist"}])"), "no dataset or earlier step 'twist'");
        row(projectWith(R"("steps": [{"type": "knot"}, {"type": "knot"}])"), "'knot' is used twice");
        row(projectWith(R"("steps": [{"name": "../x", "type": "knot"}])"), "holds a slash");
        row(projectWith(R"("steps": [{"name": "k", "type": "knot", "parameters": {"sides": 2}}])"),
            "step \"k\": sides takes a whole number from 3");
        row(projectWith(R"("steps": [{"type": "knot", "parameters": {"sides": 5, "sides": 6}}])"),
            "'sides' is given twice");
        row(projectWith(R"("datasets": [{"name": "a", "file": "gone.ply"}])"), "gone.ply");
        row(projectWith(R"("view": {"camera": {"position": [0, 1, 0], "focus": [0, 0, 0]}})"), "up must not lie along");
    }

    void faultsNameTheFileAndTheCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const test::TemporaryFolder scratch;
        const QString message = test::errorOf([&] { projectIn(scratch.write("bad.json", text)); });
        WB_VERIFY_CONTAINS(message, "bad.json: ");
        WB_VERIFY_CONTAINS(message, cause);
    }

    void theTourUsesEveryStep()
    {
        const std::string missing = allOf(namesOf(test::newSteps(), &StepType::name));
        if (!missing.empty() && !qEnvironmentVariableIsSet("WARPBENCH_RELEASE")) {
            QSKIP(("before a release, use these in the tour: " + missing).c_str());
        }
        QCOMPARE(missing, "");
    }
};

WB_TEST_SUITE(ProjectFileTest)

} // namespace
} // namespace warpbench

#include "project_file_test.moc"
