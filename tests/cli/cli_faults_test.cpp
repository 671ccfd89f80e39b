#include "support/hardship.h"
#include "support/temporary_folder.h"

#include <QRegularExpression>

namespace warpbench {
namespace {

struct Outcome {
    int status; // -1 for a crash
    QString output;
    QString messages;
};

constexpr const char* tracedProject = R"({"format": "warpbench-project", "version": 1,
    "datasets": [{"name": "cube", "file": "cube.obj"}],
    "steps": [{"type": "twist", "input": "cube"},
              {"type": "raytrace", "input": "twist", "parameters": {"samples": 1, "width": 64, "height": 64}}],
    "view": {"shown": "raytrace"}})";

// The shipped program on a machine that fails it.
class CliFaultsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TemporaryFolder> m_scratch;
    std::unique_ptr<QProcess> m_process;

    void start(const QString& command, test::Variables variables = {})
    {
        QStringList arguments = QProcess::splitCommand(command);
        if (!command.contains("--device")) {
            arguments << "--device" << nameOf(test::device().backend());
        }
        variables.insert({{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}});
        test::start(*m_process, "warpbench-cli", arguments, variables);
    }

    Outcome run(const QString& command, const test::Variables& variables = {})
    {
        start(command, variables);
        const bool exited = m_process->waitForFinished(280'000) && m_process->exitStatus() == QProcess::NormalExit;
        return {exited ? m_process->exitCode() : -1, m_process->readAllStandardOutput(),
                m_process->readAllStandardError()};
    }

    void limit(decltype(RLIMIT_DATA) resource, rlim_t most)
    {
        m_process->setChildProcessModifier([resource, lowered = rlimit{most, most}] { setrlimit(resource, &lowered); });
    }

    // Each kind of writer leaves the file that was there, and nothing else.
    void everyOutputFails(const QString& cause)
    {
        for (const QString command :
             {"knot -o out/old.ply", "knot -o out/a.glb", "knot -o out/a.obj", "knot -o out/a.vtp", "knot -o out/a.png",
              "knot -o out/a.parquet", "color-field -o out/a.vti", "voxelize cube.obj -o out/a.vox",
              "histogram cube.obj -o out/a.csv", "raytrace cube.obj --samples 1 --width 64 --height 64 -o out/a.exr",
              "twist cube.obj --timings out/a.json", "run p.json -o out", "report p.json -o out",
              "render p.json --turntable 2 -o out/a.mp4", "batch p.json cube.obj -o out"}) {
            const Outcome outcome = run(command);
            QVERIFY2(outcome.status == 1 && outcome.messages.contains(cause),
                     qPrintable(QString("%1: %2 %3").arg(command).arg(outcome.status).arg(outcome.messages)));
            QCOMPARE(test::filesUnder(*m_scratch / "out"), QStringList("old.ply"));
            QCOMPARE(m_scratch->read("out/old.ply"), "the last one");
        }
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<test::TemporaryFolder>();
        m_scratch->write("cube.obj", test::cubeObj);
        m_scratch->write("p.json", tracedProject);
        m_scratch->write("out/old.ply", "the last one");
        m_process = std::make_unique<QProcess>();
        m_process->setWorkingDirectory(m_scratch->folder());
    }

    void aMissingOrOldDriverIsNamed()
    {
        if (!test::cudaIsBuilt) {
            QSKIP("this build has CUDA switched off");
        }
        for (const auto& [version, cause] : {std::pair(0, "no NVIDIA driver"), {12040, "driver is too old"}}) {
            const test::Variables driver = test::withDriver(version);
            const Outcome demanded = run("twist cube.obj --device cuda", driver);
            QCOMPARE(demanded.status, 3);
            WB_VERIFY_CONTAINS(demanded.messages, cause);
            const Outcome chosen = run("twist cube.obj --device auto", driver);
            QCOMPARE(chosen.status, 0);
            WB_VERIFY_CONTAINS(chosen.output, "device: cpu");
            QCOMPARE(chosen.messages.contains(QRegularExpression("^warning: .*too old")), version != 0);
        }
    }

    void onlyDrawingNeedsOpenGl()
    {
        const test::Variables noDriver{{"__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent"}};
        for (const char* command :
             {"color-field -o field.vti", "twist cube.obj -o a.ply", "voxelize cube.obj -o a.binvox",
              "measure cube.obj", "sample-volume cube.obj --volume field.vti -o a.csv", "histogram cube.obj",
              "render p.json -o a.png"}) {
            const Outcome outcome = run(command, noDriver);
            QVERIFY2(outcome.status == 0, qPrintable(command + outcome.messages));
        }
        for (const char* command : {"twist cube.obj -o b.png", "histogram cube.obj -o b.png", "run p.json -o all"}) {
            const Outcome outcome = run(command, noDriver);
            QCOMPARE(outcome.status, 1);
            WB_VERIFY_CONTAINS(outcome.messages, "no EGL driver");
        }
        QCOMPARE(test::filesUnder(*m_scratch / "all"), (QStringList{"timings.csv", "twist.ply"}));
    }

    void meshesWithNoAreaPassOrAreRefused()
    {
        m_scratch->write("none.ply", "ply\nformat ascii 1.0\nelement vertex 0\nproperty float x\nproperty float y\n"
                                     "property float z\nend_header\n");
        m_scratch->write("point.obj", "v 1 2 3\n");
        m_scratch->write("collapsed.obj", "v 1 2 3\nv 1 2 3\nv 1 2 3\nf 1 2 3\n");
        for (const char* file : {"none.ply", "point.obj", "collapsed.obj"}) {
            for (const QString command :
                 {"info %1", "twist %1 -o a.png", "voxelize %1 -o a.png", "histogram %1 -o a.png", "measure %1",
                  "raytrace %1 --samples 1 --width 16 --height 16 -o a.png"}) {
                const Outcome outcome = run(command.arg(file));
                QVERIFY2(outcome.status == 0 || (outcome.status == 1 &&
                                                 outcome.messages.contains(QRegularExpression("point|no vertices"))),
                         qPrintable(command.arg(file) + ": " + outcome.messages));
            }
        }
    }

    void memoryRunsOut()
    {
        if (!test::memoryCanBeLimited) {
            QSKIP("a sanitizer is watching the memory");
        }
        limit(RLIMIT_DATA, rlim_t{1} << 30);
        const Outcome outcome = run("square --points 100000000 -o out/old.ply --device cpu");
        QCOMPARE(outcome.messages, "error: square: there is not enough memory\n");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(m_scratch->read("out/old.ply"), "the last one");
    }

    void aKernelFaultsInMidRun()
    {
        if (!test::device().isCuda() || !test::mayTrapTheGpu()) {
            QSKIP("it takes a GPU of its own, and WARPBENCH_TRAP_GPU=1");
        }
        test::Variables trap = test::preloading("kernel-fault");
        trap["STAND_IN_TRIGGER"] = *m_scratch / "frames/f-0001.png";
        const Outcome outcome = run("render p.json --turntable 5000 -o frames/f.png", trap);
        WB_VERIFY_CONTAINS(outcome.messages, "CUDA failed");
        QCOMPARE(outcome.status, 1);

        trap["STAND_IN_TRIGGER"] = *m_scratch / "runs";
        const Outcome batch = run("batch p.json --vary twist.angle=0:90/2000 --write raytrace.png -o runs", trap);
        WB_VERIFY_CONTAINS(batch.messages, "start the batch again");
        WB_VERIFY_CONTAINS(batch.output, "failed: 1\n");
        QCOMPARE(batch.status, 1);
    }

    void theDiskIsFull()
    {
        limit(RLIMIT_FSIZE, 64);
        everyOutputFails("File too large");
    }

    void theFolderIsReadOnly()
    {
        test::makeReadOnly(*m_scratch / "out");
        m_process->setChildProcessModifier(test::heedPermissions);
        if (run("convert cube.obj -o out/probe.ply").status == 0) {
            QSKIP("this user may write anywhere, and cannot give that up");
        }
        everyOutputFails("Permission denied");
    }

    void aKillLeavesTheOldFile()
    {
        start("square --points 20000000 -o out/old.ply");
        QVERIFY(test::killWhileWriting(*m_process, *m_scratch / "out"));
        QCOMPARE(m_scratch->read("out/old.ply"), "the last one");
    }
};

WB_TEST_SUITE(CliFaultsTest)

} // namespace
} // namespace warpbench

#include "cli_faults_test.moc"
