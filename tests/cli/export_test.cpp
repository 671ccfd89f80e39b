#include "support/pictures.h"
#include "support/suite.h"
#include "support/temporary_folder.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

namespace warpbench {
namespace {

using test::shareChanged;

constexpr const char* awkwardProject = R"({"format": "warpbench-project", "version": 1, "description": "<b>bold</b>",
    "datasets": [{"name": "<b>rows", "file": "rows.csv"}],
    "steps": [{"name": "a:<b> & \u0022b\u0022 'c' #1 %20 扭转?", "type": "histogram", "input": "<b>rows"},
              {"name": "knot", "type": "knot"}]})";

// Of the pixels that are not wholly clear.
QRect extentOf(const QImage& picture)
{
    QRect extent;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            extent |= qAlpha(picture.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return extent;
}

class ExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TemporaryFolder> m_scratch;
    QProcess m_process;

    void start(const QString& command)
    {
        m_process.start(QCoreApplication::applicationDirPath() + "/warpbench-cli",
                        QProcess::splitCommand(command) << "--device" << nameOf(test::device().backend()));
    }

    int run(const QString& command)
    {
        start(command);
        const bool exited = m_process.waitForFinished(300'000) && m_process.exitStatus() == QProcess::NormalExit;
        return exited ? m_process.exitCode() : -1;
    }

    QByteArray outputOf(const QString& program, const QString& arguments)
    {
        m_process.start(program, QProcess::splitCommand("-v error " + arguments));
        m_process.waitForFinished();
        return m_process.readAllStandardOutput();
    }

    QImage picture(const QString& name) const { return QImage(*m_scratch / name); }
    QStringList filesIn(const QString& folder) const
    {
        return QDir(*m_scratch / folder).entryList(QDir::Files | QDir::Hidden);
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<test::TemporaryFolder>();
        m_process.setWorkingDirectory(m_scratch->folder());
        m_scratch->write("cube.obj", test::cubeObj);
        m_scratch->write("p.json", R"({"format": "warpbench-project", "version": 1,
            "datasets": [{"name": "cube", "file": "cube.obj"}],
            "steps": [{"name": "knot", "type": "knot", "parameters": {"segments": 96, "sides": 12}},
                {"name": "twist", "type": "twist", "input": "knot"},
                {"name": "moved", "type": "transform", "input": "cube"},
                {"name": "voxels", "type": "voxelize", "input": "knot", "parameters": {"resolution": 40}},
                {"name": "bins", "type": "histogram", "input": "twist"},
                {"name": "traced", "type": "raytrace", "input": "twist",
                 "parameters": {"material": "glass", "samples": 2, "denoise": "off", "width": 48, "height": 32}}],
            "view": {"shown": "twist"}})");
    }

    // A flat red triangle has one colour however little of a pixel it covers, and its alpha sums to its area.
    void edgesHaveTrueAlphaAndNoFringe()
    {
        m_scratch->write("red.obj", "v -1 -1 0 1 0 0\nv 1 -0.8 0 1 0 0\nv 0 1 0 1 0 0\nf 1 2 3\n");
        m_scratch->write("red.json", R"({"format": "warpbench-project", "version": 1,
            "datasets": [{"name": "red", "file": "red.obj"}],
            "view": {"shown": "red", "camera": {"position": [0, 0, 20], "focus": [0, 0, 0], "field-of-view": 10}}})");
        QCOMPARE(run("render red.json --view-size 701,553 --supersample 4 --background transparent -o red.png"), 0);
        const QImage red = picture("red.png");
        QCOMPARE(red.size(), QSize(701, 553));
        const int inside = qRed(red.pixel(350, 276));
        double covered = 0;
        int partly = 0;
        for (int index = 0; index < 701 * 553; ++index) {
            const QRgb pixel = red.pixel(index % 701, index / 701);
            covered += qAlpha(pixel) / 255.0;
            partly += qAlpha(pixel) % 255 != 0 ? 1 : 0;
            QVERIFY(qAlpha(pixel) == 0 || std::abs(qRed(pixel) - inside) < 8);
        }
        const double pixelsPerUnit = 553 / (40 * std::tan(qDegreesToRadians(5.0)));
        QVERIFY(std::abs(covered / (1.9 * pixelsPerUnit * pixelsPerUnit) - 1) < 1e-3);
        QVERIFY(partly > 500);
    }

    void tilesGiveThePictureThatOneWindowDoes()
    {
        for (const QString item : {"twist", "voxels", "bins"}) {
            const QString command = "render p.json --view-size 1100,720 --item " + item;
            QCOMPARE(run(command + " --supersample 1 -o whole.png"), 0);
            QCOMPARE(run(command + " --supersample 3 -o tiled.png"), 0);
            const auto shrunk = [this](const QString& name) {
                return picture(name).scaled(110, 72, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            QVERIFY2(shareChanged(shrunk("whole.png"), shrunk("tiled.png")) < 0.04, qPrintable(item));
            QVERIFY(test::shareDrawn(picture("tiled.png")) > 0.02);
        }
    }

    void theLongestSideIsDrawnBeyondTheLimitOfOpenGl()
    {
        QCOMPARE(
            run("render p.json --item bins --view-size 16384,200 --supersample 3 --background transparent -o a.png"),
            0);
        QCOMPARE(picture("a.png").size(), QSize(16384, 200));
        QVERIFY(extentOf(picture("a.png")).width() > 16000);
        QCOMPARE(qAlpha(picture("a.png").pixel(0, 0)), 0);
        QCOMPARE(run("render p.json --view-size 16385,200 -o a.png"), 2);
    }

    void aSweepsChartAndAHeatMapAreTransparent()
    {
        m_scratch->write("rows.csv", QByteArray("5,1,4,4,4,2\n4,3,5,1,1,5\n").repeated(20));
        for (const QString command :
             {"sweep p.json --vary twist.angle=0,9 --repeats 1", "histogram rows.csv --by row"}) {
            QCOMPARE(run(command + " --view-size 1500,900 --background transparent -o a.png"), 0);
            QCOMPARE(qAlpha(picture("a.png").pixel(0, 0)), 0);
            QVERIFY(extentOf(picture("a.png")).width() > 1400);
        }
    }

    // Seen head on with parallel rays, a cube is a square of its true size, in whichever tiles it lies.
    void anotherViewKeepsItsStyleAndOrthographicCamera()
    {
        m_scratch->write("v.json", R"({"format": "warpbench-project", "version": 1,
            "datasets": [{"name": "cube", "file": "cube.obj"}],
            "view": {"shown": "cube", "others": [{"shown": "cube", "style": {"lighting": false}, "camera":
                {"position": [0.5, 0.5, 1.5], "focus": [0.5, 0.5, 0.5], "field-of-view": 90, "orthographic": true}}]}})");
        QCOMPARE(run("render v.json --view 2 --view-size 1200,800 --supersample 4 --background transparent -o a.png"),
                 0);
        QCOMPARE(extentOf(picture("a.png")), QRect(400, 200, 400, 400));
        QCOMPARE(qBlue(picture("a.png").pixel(410, 590)), 255);
        QCOMPARE(run("render v.json --view 3 -o a.png"), 2);
    }

    void theCameraStaysStillAndHoldsEveryFrame()
    {
        QCOMPARE(run("render p.json --item moved --vary moved.translate=0,0,0:4,0,0/3 --view-size 200,100 "
                     "--background transparent -o out/f.png"),
                 0);
        QCOMPARE(filesIn("out"), QStringList({"f-0001.png", "f-0002.png", "f-0003.png"}));
        const QRect first = extentOf(picture("out/f-0001.png"));
        const QRect last = extentOf(picture("out/f-0003.png"));
        QVERIFY(first.left() > 0 && first.right() < 100 && last.left() > 100 && last.right() < 199);
    }

    void aChartOfATracedPictureKeepsTheProjectsCamera()
    {
        m_scratch->write("c.json", R"({"format": "warpbench-project", "version": 1,
            "datasets": [{"name": "cube", "file": "cube.obj"}],
            "steps": [{"name": "traced", "type": "raytrace", "input": "cube",
                       "parameters": {"samples": 1, "denoise": "off", "width": 32, "height": 32}},
                      {"name": "bins", "type": "histogram", "input": "traced"}],
            "view": {"shown": "traced", "camera": {"position": [0.5, 0.5, 3], "focus": [0.5, 0.5, 0]}}})");
        QCOMPARE(run("run c.json -o all"), 0);
        QCOMPARE(run("render c.json --item bins -o bins.png"), 0);
        QCOMPARE(m_scratch->read("bins.png"), m_scratch->read("all/bins.png"));
    }

    void aTracedSweepRefitsItsTree()
    {
        QCOMPARE(run("render p.json --item traced --vary twist.angle=0:20/8 --background transparent -o out/f.png "
                     "--timings times.csv"),
                 0);
        QCOMPARE(picture("out/f-0008.png").size(), QSize(48, 32));
        QCOMPARE(qAlpha(picture("out/f-0008.png").pixel(0, 0)), 0);
        QVERIFY(m_scratch->read("out/f-0001.png") != m_scratch->read("out/f-0008.png"));
        const QString times = m_scratch->read("times.csv");
        QVERIFY(QRegularExpression("traced,fit BVH,\\w+,(\\d+)").match(times).captured(1).toInt() >= 6);
    }

    // The mesh's colours are those of its corners, so a quarter turn is a picture of another side.
    void aTurntableIsAMovieThatPlayersOpen()
    {
        const QString command = "render p.json --item cube --turntable 12 --view-size ";
        QCOMPARE(run(command + "161,119 --fps 24 -o turn.mp4"), 0);
        const QJsonObject stream = QJsonDocument::fromJson(outputOf(
            WARPBENCH_FFPROBE, "-count_frames -show_streams -of json turn.mp4"))["streams"][0]
                                       .toObject();
        QCOMPARE(stream["codec_name"], "h264");
        QCOMPARE(stream["pix_fmt"], "yuv420p");
        QCOMPARE(stream["nb_read_frames"], "12");
        QCOMPARE(stream["duration"], "0.500000");
        QVERIFY(m_scratch->read("turn.mp4").indexOf("moov") < m_scratch->read("turn.mp4").indexOf("mdat"));

        QCOMPARE(run(command + "162,120 -o drawn.png"), 0);
        outputOf(WARPBENCH_FFMPEG, "-i turn.mp4 played-%04d.png");
        for (const QString number : {"0001", "0004", "0012"}) {
            QVERIFY(shareChanged(picture("played-" + number + ".png"), picture("drawn-" + number + ".png")) < 0.04);
        }
        QVERIFY(shareChanged(picture("drawn-0001.png"), picture("drawn-0004.png")) > 0.1);
    }

    void aKilledExportLeavesNoBrokenFile()
    {
        const QString command = "render p.json --turntable 50000 --view-size 64,64 -o ";
        start(command + "frames/f.png");
        QTRY_VERIFY_WITH_TIMEOUT(filesIn("frames").size() > 3, 120'000);
        m_process.kill();
        m_process.waitForFinished();
        for (const QString& name : filesIn("frames")) {
            QCOMPARE(picture("frames/" + name).size(), QSize(64, 64));
        }

        m_scratch->write("movie/m.mp4", "the last one");
        start(command + "movie/m.mp4");
        QVERIFY(!m_process.waitForFinished(3000));
        m_process.kill();
        m_process.waitForFinished();
        QCOMPARE(filesIn("movie"), QStringList("m.mp4"));
        QCOMPARE(m_scratch->read("movie/m.mp4"), "the last one");
    }

    void wrongRequestsAreNamedAndWriteNothing()
    {
        const std::pair<const char*, const char*> requests[] = {
            {"-o out/a.mp4", "needs a parameter"},
            {"--turntable 4 --background transparent -o out/a.mp4", "no transparency"},
            {"--turntable 4 -o out/a.gif", "must end in"},
            {"--turntable 4 --vary twist.angle=0:9/5 -o out/a.png", "5 values for 4 frames"},
            {"--turntable 4 --item bins -o out/a.png", "no camera"},
            {"--item twis -o out/a.png", "'twist'"},
            {"--item traced --vary traced.width=32,64 -o out/a.mp4", "one size"}};
        for (const auto& [arguments, cause] : requests) {
            QCOMPARE(run(QString("render p.json ") + arguments), 2);
            WB_VERIFY_CONTAINS(m_process.readAllStandardError(), cause);
            QVERIFY(filesIn("out").empty());
        }
    }

    void aReportLinksEveryFileAndKeepsNamesPlain()
    {
        m_scratch->write("rows.csv", "<b>高</b>,kind\n1,<b>x\n2,a&b\n");
        m_scratch->write("<b>.json", awkwardProject);
        QCOMPARE(run("report <b>.json --view-size 320,240 -o report"), 0);
        const QString page = m_scratch->read("report/index.html");
        QVERIFY(!page.contains("<b>"));
        WB_VERIFY_CONTAINS(page, "<h2>a:&lt;b&gt; &amp; &quot;b&quot; 'c' #1 %20 扭转?</h2>");
        WB_VERIFY_CONTAINS(page, "<td>a&amp;b</td>");
        std::set<QString> linked{"index.html"};
        const QUrl base = QUrl::fromLocalFile(*m_scratch / "report/index.html");
        for (const QRegularExpressionMatch& link : QRegularExpression("(?:href|src)=\"([^\"]*)\"").globalMatch(page)) {
            linked.insert(base.resolved(QUrl(link.captured(1))).fileName(QUrl::FullyDecoded));
        }
        const QStringList files = filesIn("report");
        QCOMPARE(files.size(), 6);
        QVERIFY(linked == std::set(files.begin(), files.end()));
    }
};

WB_TEST_SUITE(ExportTest)

} // namespace
} // namespace warpbench

#include "export_test.moc"
