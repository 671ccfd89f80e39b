// The three jobs of docs/tutorials.md, step for step. With WARPBENCH_SCREENSHOTS set to a folder, they also take its
// pictures.

#include "generate/knot.h"
#include "io/files.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/tables.h"
#include "window/user.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QSpinBox>
#include <QStatusBar>

#include <random>

using namespace warpbench;

namespace {

const QString screenshotFolder = qEnvironmentVariable("WARPBENCH_SCREENSHOTS");

void openWith(test::User& user, const QString& file)
{
    user.window().resize(1440, 880);
    user.drop(file);
}

void illustrate(test::User& user, const QString& name)
{
    if (!screenshotFolder.isEmpty()) {
        QTest::qWait(3000);
        user.window().statusBar()->clearMessage();
        user.window().grab().save(screenshotFolder + "/" + name + ".jpg", nullptr, 88);
    }
}

// A smooth knot with no colours but those of a checked texture.
Mesh texturedScan(int segments)
{
    const int sides = segments / 8;
    Mesh mesh = knot({segments, sides, 0});
    std::vector<Vec2> uvs;
    for (int quad = 0; quad < segments * sides; ++quad) {
        for (const Vec2& corner : {Vec2(0, 0), Vec2(1, 1), Vec2(1, 0), Vec2(0, 0), Vec2(0, 1), Vec2(1, 1)}) {
            uvs.push_back((Vec2(quad / sides, quad % sides) + corner) / Vec2(segments, sides));
        }
    }
    constexpr int width = 512;
    constexpr int height = 64;
    std::vector<Rgba8> pixels;
    for (int pixel = 0; pixel < width * height; ++pixel) {
        const bool dark = (pixel % width / 16 + pixel / width / 16) % 2 == 0;
        pixels.push_back(dark ? Rgba8{20, 110, 190, 255} : Rgba8{250, 200, 70, 255});
    }
    mesh.colors = {};
    mesh.attributes.clear();
    mesh.cornerUvs = Array(std::move(uvs));
    mesh.materials = {{.name = "skin", .color = Vec3(1), .texture = {width, height, Array(std::move(pixels))}}};
    return mesh;
}

// What it wrote to standard error, if it failed.
QString faultOfCommand(const QString& folder, const QString& command)
{
    QProcess shell;
    shell.setWorkingDirectory(folder);
    shell.start("sh", {"-c", "\"$0\"/" + command, QCoreApplication::applicationDirPath()});
    return shell.waitForFinished(600'000) && shell.exitCode() == 0 ? QString()
                                                                   : "failed: " + shell.readAllStandardError();
}

} // namespace

class TutorialsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTexturedScanBecomesVoxelsAndThenAWholeFolderDoes()
    {
        const test::TemporaryFolder scratch;
        std::filesystem::create_directory(scratch.path("scans"));
        for (const int segments : {256, 64, 32}) {
            writeFile(texturedScan(segments), scratch.path(QString("scans/scan-%1.obj").arg(segments)));
        }
        test::User user;
        openWith(user, scratch / "scans/scan-256.obj");
        user.trigger("add-voxelize");
        user.type("resolution", "96");
        const std::span<const Rgba8> colors = std::get<Voxels>(*user.result("voxelize")).colors.host();
        QVERIFY(std::ranges::count(colors, Rgba8{20, 110, 190, 255}) > std::ssize(colors) / 3);
        QVERIFY(std::ranges::count(colors, Rgba8{250, 200, 70, 255}) > std::ssize(colors) / 3);
        illustrate(user, "tutorial-voxels");

        user.trigger("exportSelection", scratch / "scan.vox");
        user.trigger("save", scratch / "voxels.json");
        QCOMPARE(faultOfCommand(scratch.folder(), "warpbench-cli batch voxels.json scans -o out --write voxelize.vox"),
                 "");
        QVERIFY(scratch.read("scan.vox").startsWith("VOX "));
        QCOMPARE(scratch.read("out/scan-256.obj/voxelize.vox"), scratch.read("scan.vox"));
        QVERIFY(scratch.read("out/scan-32.obj/voxelize.vox").startsWith("VOX "));
    }

    void aGlassPropIsSweptAndTheMovedProjectRepeatsIt()
    {
        const test::TemporaryFolder scratch;
        std::filesystem::create_directory(scratch.path("shot"));
        Mesh prop = knot(screenshotFolder.isEmpty() ? KnotSettings{64, 8, 0} : KnotSettings{512, 48, 0});
        prop.colors = {};
        writeFile(prop, scratch.path("shot/prop.ply"));
        test::User user;
        openWith(user, scratch / "shot/prop.ply");
        user.trigger("add-twist");
        user.find<QAction>("rayTraced").trigger();
        user.type("samples", screenshotFolder.isEmpty() ? "1" : "32");
        user.choose("material", "glass");
        user.choose("floor", "shadows");
        user.select("twist");
        illustrate(user, "tutorial-glass");

        user.trigger("exportAnimation");
        QCOMPARE(user.find<QComboBox>("exportMotion").currentData(), "twist.angle");
        QCOMPARE(user.find<QSpinBox>("exportFrames").value(), 120);
        user.find<QLineEdit>("exportTo").setText("180");
        user.find<QComboBox>("exportBackground").setCurrentText("Transparent");
        user.find<QSpinBox>("exportWidth").setValue(32);
        user.find<QSpinBox>("exportHeight").setValue(32);
        user.press("acceptExport", scratch / "glass.png");
        const MessagesPanel& messages = user.workspace().messages;
        const QString command = messages.item(messages.count() - 2)->text().section("run: ", 1);
        user.trigger("save", scratch / "shot/glass.json");

        QVERIFY(QDir().rename(scratch / "shot", scratch / "moved"));
        QCOMPARE(
            faultOfCommand(scratch / "moved", "warpbench-cli render glass.json " + command.mid(command.indexOf("--"))),
            "");
        for (int number = 1; number <= 120; ++number) {
            const QString name = QString("glass-%1.png").arg(number, 4, 10, QChar('0'));
            QCOMPARE(scratch.read("moved/" + name), scratch.read(name));
        }
        QCOMPARE(qAlpha(QImage(scratch / "glass-0001.png").pixel(0, 0)), 0);
        QVERIFY(QImage(scratch / "glass-0001.png") != QImage(scratch / "glass-0120.png"));
    }

    void aWideTableIsBinnedByRowAndItsOutliersExported()
    {
        constexpr size_t rows = 100'000;
        constexpr size_t columns = 288;
        constexpr size_t outlierEvery = 2500;
        std::mt19937 engine(1); // NOLINT(bugprone-random-generator-seed): a test must repeat
        std::normal_distribution<float> normal;
        std::vector<float> values(rows * columns);
        for (size_t cell = 0; cell < values.size(); ++cell) {
            values[cell] = std::clamp(normal(engine), -4.0F, 4.0F) + std::sin(static_cast<float>(cell) * 4e-7F);
        }
        for (size_t row = 7; row < rows; row += outlierEvery) {
            values[row * columns + row % columns] = 8;
        }
        const test::TemporaryFolder scratch;
        writeFile(test::matrix(Array(std::move(values)), columns), scratch.path("features.npy"));

        test::User user;
        openWith(user, scratch / "features.npy");
        user.trigger("add-histogram");
        user.choose("by", "row");
        QCOMPARE(std::get<Histogram>(*user.result("histogram")).series, rows);
        user.trigger("exportSelection", scratch / "histogram.parquet");

        user.select("features");
        user.trigger("add-select");
        user.choose("min", "custom");
        user.type("min", "6");
        user.find<QComboBox>("tableContent").setCurrentIndex(1);
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QLabel>("tableStatus").text().startsWith("40 of"), 60'000);
        illustrate(user, "tutorial-table");
        user.press("exportSelectedRows", scratch / "outliers.csv");
        const QList<QByteArray> lines = scratch.read("outliers.csv").trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + rows / outlierEvery);
        QVERIFY(lines[1].startsWith("7,") && lines[2].startsWith("2507,"));

        user.find<QDockWidget>("compareDock").raise();
        user.select("histogram");
        if (test::device().isCuda()) {
            user.trigger("compareBackEnds");
        } else {
            user.trigger("compareWithFile", scratch / "histogram.parquet");
        }
        user.trigger("exportComparison", scratch / "comparison.csv");
        WB_VERIFY_CONTAINS(scratch.read("comparison.csv"), "\nhistogram,identical,");
        user.trigger("exportTimings", scratch / "timings.csv");
        WB_VERIFY_CONTAINS(scratch.read("timings.csv"), "\nhistogram,histogram,");
    }
};

WB_TEST_SUITE(TutorialsTest)
#include "tutorials_test.moc"
