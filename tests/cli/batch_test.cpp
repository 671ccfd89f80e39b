#include "support/pictures.h"
#include "support/suite.h"
#include "support/temporary_folder.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace warpbench {
namespace {

namespace fs = std::filesystem;

constexpr const char* farTriangle = "v 100 0 0\nv 150 0 0\nv 100 50 0\nf 1 2 3\n";

class BatchTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TemporaryFolder> m_scratch;
    QString m_messages;

    // "STATUS: DONE SKIPPED FAILED"
    QString batch(const QString& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_scratch->folder());
        process.start(QCoreApplication::applicationDirPath() + "/warpbench-cli",
                      QProcess::splitCommand("batch p.json --json " + arguments)
                          << "--device" << nameOf(test::device().backend()));
        process.waitForFinished(300'000);
        m_messages = process.readAllStandardError();
        const QJsonObject facts = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
        return QString("%1: %2 %3 %4")
            .arg(process.exitCode())
            .arg(facts["done"].toInt())
            .arg(facts["skipped"].toInt())
            .arg(facts["failed"].toInt());
    }

    bool wrote(const QString& file) const { return fs::exists(m_scratch->path("out/" + file)); }

private slots:
    void init()
    {
        m_scratch = std::make_unique<test::TemporaryFolder>();
        m_scratch->write("scans/a.obj", test::cubeObj);
        m_scratch->write("scans/b.obj", farTriangle);
        m_scratch->write("scans/notes.txt", "not a scan");
        m_scratch->write("p.json", R"({"format": "warpbench-project", "version": 1,
            "datasets": [{"name": "scan", "file": "absent.obj"}],
            "steps": [{"type": "twist", "input": "scan", "enabled": false, "parameters": {"angle": 90}},
                      {"type": "voxelize", "input": "twist", "parameters": {"resolution": 4}},
                      {"type": "measure", "input": "twist"}],
            "view": {"shown": "voxelize", "camera": {"position": [1, 1, 5], "focus": [0.5, 0.5, 0.5]}}})");
    }

    void aBadFileIsReportedAndTheRestGoOn()
    {
        m_scratch->write("scans/a-broken.obj", "v 0 0 0\nf 1 2 3\n");
        QCOMPARE(batch("scans scans/gone.ply -o out --view-size 160,120"), "1: 2 0 2");
        WB_VERIFY_CONTAINS(m_messages, "error: a-broken.obj: ");
        WB_VERIFY_CONTAINS(m_messages, "[4/4] gone.ply: failed");
        QVERIFY(!wrote("a-broken.obj") && !wrote("a.obj/twist.ply"));
        // The shell of a cube of 4³, under a header.
        QCOMPARE(m_scratch->read("out/a.obj/voxelize.csv").count('\n'), 1 + 64 - 8);
        WB_VERIFY_CONTAINS(m_scratch->read("out/b.obj/measure.csv"), "1250");
        QVERIFY(test::shareDrawn(QImage(*m_scratch / "out/b.obj/voxelize.png")) > 0.05);

        m_scratch->write("scans/a-broken.obj", test::cubeObj);
        QCOMPARE(batch("scans -o out --view-size 160,120"), "0: 1 2 0");
    }

    void aRerunDoesOnlyWhatIsUnfinishedOrOutdated()
    {
        const QString command = "scans -o out --write voxelize.csv ";
        QCOMPARE(batch(command), "0: 2 0 0");
        const QByteArray whole = m_scratch->read("out/a.obj/voxelize.csv");
        QCOMPARE(batch(command), "0: 0 2 0");
        const std::vector<std::function<void()>> mishaps = {
            [&] { m_scratch->write("out/a.obj/voxelize.csv", whole.left(20)); },
            [&] { fs::remove(m_scratch->path("out/a.obj/voxelize.csv")); },
            [&] { fs::remove(m_scratch->path("out/a.obj/.receipt")); },
            [&] { m_scratch->write("out/a.obj/.receipt", "{\"sizes\": 3"); },
            [&] { m_scratch->write("scans/a.obj", test::cubeObj); },
            [&] { m_scratch->write("scans/a.mtl", "newmtl red\n"); },
        };
        for (const auto& mishap : mishaps) {
            mishap();
            QCOMPARE(batch(command), "0: 1 1 0");
            QCOMPARE(m_scratch->read("out/a.obj/voxelize.csv"), whole);
        }
        QCOMPARE(batch(command + "--force"), "0: 2 0 0");
        QCOMPARE(batch(command + "--set voxelize.resolution=5"), "0: 2 0 0");
        QCOMPARE(batch("scans -o out --write voxelize.vox"), "0: 2 0 0");
        QVERIFY(wrote("a.obj/voxelize.vox") && !wrote("a.obj/voxelize.csv"));
    }

    void shardsShareFilesAndValuesWithNoGapOrOverlap()
    {
        m_scratch->write("more/a.obj", farTriangle);
        const QString command = "scans more/a.obj -o out --write voxelize.csv --vary voxelize.resolution=3:5:1 ";
        QCOMPARE(batch(command + "--shard 1/2"), "0: 5 0 0");
        QCOMPARE(batch(command + "--shard 2/2"), "0: 4 0 0");
        QCOMPARE(batch(command), "0: 0 9 0");
        QCOMPARE(batch(command + "--shard 12/12"), "0: 0 0 0");
        QVERIFY(wrote("more/a.obj/voxelize.resolution=4/voxelize.csv"));
        QCOMPARE(m_scratch->read("out/scans/a.obj/voxelize.resolution=3/voxelize.csv").count('\n'), 1 + 27 - 1);
        QCOMPARE(m_scratch->read("out/scans/a.obj/voxelize.resolution=5/voxelize.csv").count('\n'), 1 + 125 - 27);
    }

    void aGeneratedInputIsSweptOrReplaced()
    {
        m_scratch->write("p.json", R"({"format": "warpbench-project", "version": 1,
            "steps": [{"type": "knot"}, {"type": "measure", "input": "knot"}]})");
        QCOMPARE(batch("-o out --write measure.csv --vary knot.sides=8,16"), "0: 2 0 0");
        QVERIFY(m_scratch->read("out/knot.sides=8/measure.csv") != m_scratch->read("out/knot.sides=16/measure.csv"));
        QCOMPARE(batch("scans/b.obj -o out --write measure.csv"), "0: 1 0 0");
        WB_VERIFY_CONTAINS(m_scratch->read("out/b.obj/measure.csv"), "1250");
    }

    void wrongUsageStopsBeforeAnyWork()
    {
        for (const auto& [arguments, cause] : {std::pair{"scans -o out --shard 0/4", "K from 1 to N"},
                                               {"scans -o out --write voxels.csv", "NAME.EXTENSION"},
                                               {"scans -o out --write voxelize.docx", "docx"},
                                               {"scans -o out --replace scna", "no dataset 'scna'"},
                                               {"scans -o out --vary voxelize.resolution=0,8", "resolution takes"},
                                               {"scans -o scans", "where an input is"},
                                               {"-o out", "needs files"}}) {
            QCOMPARE(batch(arguments), "2: 0 0 0");
            WB_VERIFY_CONTAINS(m_messages, cause);
            QVERIFY(!wrote(""));
        }
    }
};

WB_TEST_SUITE(BatchTest)

} // namespace
} // namespace warpbench

#include "batch_test.moc"
