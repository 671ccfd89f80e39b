#include "support/pictures.h"
#include "support/suite.h"
#include "support/temporary_folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace warpbench {
namespace {

struct Run {
    int status;
    QByteArray output;
    QString messages;

    QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
};

QString tour()
{
    return QString::fromStdString(test::sourceFolder() / "resources/examples/tour.json");
}

// The shipped program, with no display.
class CliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TemporaryFolder> m_scratch;

    Run run(const QString& command, const QStringList& hiddenGpu = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        for (const QString& variable : hiddenGpu) {
            environment.insert(variable, "/nonexistent");
        }
        QStringList arguments = QProcess::splitCommand(command);
        if (!command.contains("--device") && arguments.size() > 1) {
            arguments << "--device" << nameOf(test::device().backend());
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_scratch->folder());
        process.start(QCoreApplication::applicationDirPath() + "/warpbench-cli", arguments);
        const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QImage picture(const QString& name) const { return QImage(*m_scratch / name); }

private slots:
    void init()
    {
        m_scratch = std::make_unique<test::TemporaryFolder>();
        m_scratch->write("cube.obj", test::cubeObj);
        m_scratch->write("rows.csv", "5,1,4,4,4,2\n4,3,5,1,1,5\n");
    }

    void convertKeepsWhatInfoReports()
    {
        QCOMPARE(run("convert cube.obj -o cube.ply").status, 0);
        const QJsonObject facts = run("info cube.ply --json").json();
        QCOMPARE(facts["kind"], "mesh");
        QCOMPARE(facts["triangles"], 12);
        QCOMPARE(facts["surface_area"], 6);
        QCOMPARE(facts["watertight"], true);
        WB_VERIFY_CONTAINS(run("info rows.csv").output, "rows: 2\n");
    }

    void twistWritesTheSpecificationsExample()
    {
        m_scratch->write("point.obj", "v 1 1 0\n");
        QCOMPARE(run("twist point.obj --angle 1.5707963267948966 --angle-unit radians-per-unit --pivot origin -o p.csv")
                     .status,
                 0);
        QCOMPARE(m_scratch->read("p.csv"), "x,y,z\n0,1,1\n");
        QCOMPARE(run("twist cube.obj --angle -30 --pivot -1,0,0").status, 0);
    }

    void histogramPrintsItsReport()
    {
        const QByteArray report = run("histogram rows.csv --by row --bins 10").output;
        QVERIFY(report.startsWith("series,bin,lower,upper,count\n0,0,1,1.4,1\n"));
        WB_VERIFY_CONTAINS(report, "\n1,missing,,,0\n");
        const QJsonArray series = run("histogram rows.csv --by row --bins 10 --json").json()["histograms"].toArray();
        QCOMPARE(series[1]["counts"], (QJsonArray{2, 0, 0, 0, 0, 1, 0, 1, 0, 2}));
    }

    void voxelsSamplesAndMeasurementsHaveTheirNames()
    {
        QCOMPARE(run("voxelize cube.obj --resolution 4 --json -o v.csv --timings t.csv").json()["voxels"],
                 4 * 4 * 4 - 2 * 2 * 2);
        QVERIFY(m_scratch->read("v.csv").startsWith("x,y,z,r,g,b\n0.125,0.125,0.125,"));
        QVERIFY(m_scratch->read("t.csv").startsWith("step,kernel,device,runs,median_ms"));
        WB_VERIFY_CONTAINS(m_scratch->read("t.csv"), QString(",%1,1,").arg(nameOf(test::device().backend())));

        QCOMPARE(run("color-field --resolution 5 --size 1 -o field.vti").status, 0);
        const QJsonObject samples = run("sample-volume cube.obj --volume field.vti --spacing 2 --json -o s.csv").json();
        QCOMPARE(samples["samples"].toInt() + samples["outside"].toInt(), 12 * 3);
        QVERIFY(samples["samples"].toInt() > 0 && samples["outside"].toInt() > 0);
        QVERIFY(m_scratch->read("s.csv").startsWith("triangle,x,y,z,r,g,b\n"));

        const QJsonObject measured = run("measure cube.obj --json").json();
        QCOMPARE(measured["centroid"], (QJsonArray{0.5, 0.5, 0.5}));
        QCOMPARE(measured["residual_sum"], (QJsonArray{0, 0, 0}));
        QCOMPARE(measured["volume"], 1);
    }

    void raytraceTakesItsSizeAndBackground()
    {
        QCOMPARE(run("raytrace cube.obj --width 80 --height 60 --samples 4 --seed 3 --background transparent -o r.png")
                     .status,
                 0);
        QCOMPARE(picture("r.png").size(), QSize(80, 60));
        QCOMPARE(picture("r.png").pixelColor(0, 0).alpha(), 0);
        QCOMPARE(picture("r.png").pixelColor(40, 30).alpha(), 255);
    }

    void theTourWritesPicturesAndReports()
    {
        const Run result =
            run(QString("run \"%1\" --set twist.angle=120 --set raytrace.samples=2 --view-size 640,480 -o out --json")
                    .arg(tour()));
        QCOMPARE(result.messages, "");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.json()["steps"].toObject()["raytrace"].toObject()["samples"], 2);
        for (const QString name :
             {"twist", "marble", "voxelize", "sample-volume", "raytrace", "histogram", "timings"}) {
            QVERIFY2(test::shareDrawn(picture("out/" + name + ".png")) > 0.02, qPrintable(name));
        }
        for (const QString name : {"voxelize", "sample-volume", "histogram", "measure", "timings"}) {
            QVERIFY2(m_scratch->read("out/" + name + ".csv").count('\n') > 10, qPrintable(name));
        }
    }

    void everyDisplayPathDrawsTheSamePicture()
    {
        // The knot's triangles are smaller than pixels, so with interop most are culled before they are drawn.
        for (const QString step :
             {"twist cube.obj", "voxelize cube.obj", "knot --segments 4096 --sides 192 --view-size 400,300"}) {
            QCOMPARE(run(step + " -o default.png").status, 0);
            QCOMPARE(run(step + " -o copied.png --host-copy").status, 0);
            QCOMPARE(run(step + " -o cpu.png --device cpu").status, 0);
            QVERIFY(test::shareDrawn(picture("default.png")) > 0.05);
            QCOMPARE(picture("copied.png"), picture("default.png"));
            QCOMPARE(picture("cpu.png"), picture("default.png"));
        }
    }

    void voxelsDrawnAsSpritesLookLikeCubes()
    {
        QCOMPARE(run("voxelize cube.obj --resolution 240 --view-size 400,300 -o sprites.png").status, 0);
        QCOMPARE(run("voxelize cube.obj --resolution 200 --view-size 400,300 -o cubes.png").status, 0);
        QVERIFY(test::shareDrawn(picture("sprites.png")) > 0.05);
        QVERIFY(test::shareChanged(picture("sprites.png"), picture("cubes.png")) < 0.01);
    }

    void dataFarFromZeroLooksTheSame()
    {
        m_scratch->write("near.obj", "v 0 0 0\nv 0.01 0 0\nv 0 0.01 0.003\nf 1 2 3\n");
        m_scratch->write("far.obj",
                         "v 5000000 5000000 0\nv 5000000.01 5000000 0\nv 5000000 5000000.01 0.003\nf 1 2 3\n");
        QCOMPARE(run("convert near.obj -o near.png").status, 0);
        QCOMPARE(run("convert far.obj -o far.png").status, 0);
        QVERIFY(test::shareDrawn(picture("near.png")) > 0.05);
        QVERIFY(test::shareChanged(picture("near.png"), picture("far.png")) < 1e-3);
    }

    void compareRunsOnlyWithAGpu()
    {
        const QString command = QString("compare \"%1\" --set raytrace.samples=8 --json").arg(tour());
        const Run without = run(command, {"CUDA_VISIBLE_DEVICES"});
        QCOMPARE(without.status, 3);
        QCOMPARE(without.json()["status"], "not run");
        QCOMPARE(run("measure cube.obj --device cuda", {"CUDA_VISIBLE_DEVICES"}).status, 3);
        QCOMPARE(run("measure cube.obj --json --device auto", {"CUDA_VISIBLE_DEVICES"}).json()["device"], "cpu");
        if (test::device().isCuda()) {
            const Run with = run(command);
            QCOMPARE(with.json()["status"], "passed");
            QCOMPARE(with.status, 0);
        }
    }

    void compareChecksSavedResultsAndOwnFiles()
    {
        const QString small =
            QString("\"%1\" --set raytrace.samples=1 --set raytrace.width=64 --view-size 64,64").arg(tour());
        QCOMPARE(run("run " + small + " -o saved").status, 0);
        const Run compared = run("compare " + small + " --against saved --json");
        QVERIFY(!compared.messages.contains("warning"));
        const QJsonObject steps = compared.json()["steps"].toObject();
        for (const QString name : {"twist", "voxelize", "sample-volume", "raytrace", "histogram", "measure"}) {
            QVERIFY2(steps[name]["result"] == "identical", qPrintable(name));
        }
        QCOMPARE(steps["marble"]["result"], "not run");
        const Run nothing = run("compare " + small + " --against . --json");
        QCOMPARE(nothing.status, 3);
        QCOMPARE(nothing.json()["status"], "not run");

        m_scratch->write("points.obj", "v 0.1 0 0\nv 0 1 0\nv 0 0 1\n");
        m_scratch->write("mine.csv", "0.1,0,0\n0,1.001,0\n0,0,1\n");
        const Run planted = run("compare points.obj --against mine.csv --json -o differences");
        QCOMPARE(planted.status, 1);
        const QJsonValue found = planted.json().value("steps")["points.obj"];
        QCOMPARE(found["differing"], 1);
        QCOMPARE(found["worst"]["row"], 1);
        WB_VERIFY_CONTAINS(m_scratch->read("differences/points.obj-difference.ply"), "error");
        QCOMPARE(run("compare points.obj --against mine.csv --tolerance 0.002").status, 0);
    }

    void theSquareHasItsCentroid()
    {
        const QJsonValue measured = run("run \"" + tour().replace("tour.json", "square.json") + "\" -o out --json")
                                        .json()["steps"]
                                        .toObject()["measure"];
        QCOMPARE(measured["points"], 160);
        WB_VERIFY_NEAR(measured["centroid"][0].toDouble(), 0.28125, 1e-7);
        WB_VERIFY_NEAR(measured["centroid"][1].toDouble(), 0.68125, 1e-7);
        WB_VERIFY_NEAR(measured["residual_sum"][1].toDouble(), 0, 1e-12);
    }

    void aSweepFailsAgainstAFasterBaseline()
    {
        const QString sweep =
            "sweep \"" + tour().replace("tour.json", "deformers.json") + "\" --vary bend.angle=10,20 --repeats 2";
        QCOMPARE(run(sweep + " -o first.csv --timings trace.json").status, 0);
        QVERIFY(m_scratch->read("first.csv").startsWith("bend.angle,step,kernel,device,runs,median_ms"));
        QVERIFY(!QJsonDocument::fromJson(m_scratch->read("trace.json"))["traceEvents"].toArray().empty());
        QCOMPARE(run(sweep + " --baseline first.csv --max-slowdown 1e12").status, 0);
        const QByteArray start = QByteArray("bend.angle,step,kernel,device,median_ms\n20.0,total,total,");
        m_scratch->write("instant.csv", start + nameOf(test::device().backend()) + ",0\n");
        QCOMPARE(run(sweep + " --baseline instant.csv").status, 1);
        m_scratch->write("other.csv", start + "abacus,1\n");
        QCOMPARE(run(sweep + " --baseline other.csv").status, 3);
    }

    void aMissingEglDriverIsNamed()
    {
        const Run result = run("convert cube.obj -o cube.png", {"__EGL_VENDOR_LIBRARY_FILENAMES"});
        QCOMPARE(result.status, 1);
        WB_VERIFY_CONTAINS(result.messages, "cube.png: no EGL driver");
    }

    void faultsHaveAStatusAndACause_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("info absent.ply") << 1 << "absent.ply";
        QTest::newRow("info cut.ply") << 1 << "cut.ply";
        QTest::newRow("twist rows.csv") << 1 << "'rows.csv' is a table";
        QTest::newRow("convert cube.obj -o no/such/folder.ply") << 1 << "folder.ply";
        QTest::newRow("twsit cube.obj") << 2 << "did you mean 'twist'";
        QTest::newRow("twist cube.obj --angel 5") << 2 << "did you mean '--angle'";
        QTest::newRow("twist cube.obj --axis w") << 2 << "axis takes x or y or z";
        QTest::newRow("twist cube.obj --device gpu") << 2 << "device 'gpu'";
        QTest::newRow("twist cube.obj rows.csv") << 2 << "rows.csv";
        QTest::newRow("voxelize cube.obj --resolution 0") << 2 << "resolution takes";
        QTest::newRow("sample-volume cube.obj") << 2 << "--volume";
        QTest::newRow("convert cube.obj -o cube.xyzzy") << 2 << "cube.xyzzy";
        QTest::newRow("twist cube.obj -o ./cube.obj") << 2 << "--overwrite";
        QTest::newRow("info cube.obj --delimiter comma") << 2 << "does not apply";
        QTest::newRow("run") << 2 << "required";
    }

    void faultsHaveAStatusAndACause()
    {
        QFETCH(int, status);
        QFETCH(QString, cause);
        m_scratch->write("cut.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\n");
        const Run result = run(QTest::currentDataTag());
        WB_VERIFY_CONTAINS(result.messages, cause);
        QCOMPARE(result.status, status);
        QCOMPARE(result.output, "");
        QCOMPARE(m_scratch->read("cube.obj"), test::cubeObj);
    }

    void theReferencePageIsCurrent()
    {
        QFile page(test::sourceFolder() / "docs/steps.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        QVERIFY2(page.readAll() == run("reference").output, "run: ./run cli reference > docs/steps.md");
    }
};

WB_TEST_SUITE(CliTest)

} // namespace
} // namespace warpbench

#include "cli_test.moc"
