#include "benchmarks/window/session.h"
#include "device/parallel.h"
#include "generate/knot.h"
#include "io/files.h"
#include "support/tables.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QTableView>
#include <QTest>

#include <random>

// A session with each kind of data. Its own figure is the longest pause of all its actions.

namespace warpbench::bench {
namespace {

struct Size {
    std::string name;
    KnotSettings knot;
    int volumeSide;
    size_t tableRows;
};

constexpr size_t tableColumns = 16;

// Shells round a point off the centre, within the knot's bounds and a little more.
Volume shells(int side)
{
    Brick brick{IVec3(side), DVec3(-4)};
    brick.values = Bytes(brick.sampleCount());
    std::byte* values = brick.values.writable();
    parallelFor(side, 1, [&](size_t begin, size_t end) {
        std::byte* next = values + begin * side * side;
        for (auto z = static_cast<int>(begin); z < static_cast<int>(end); ++z) {
            for (int y = 0; y < side; ++y) {
                for (int x = 0; x < side; ++x) {
                    *next++ = static_cast<std::byte>((x * x + y * y + z * z) / side);
                }
            }
        }
    });
    return {.spacing = DVec3(8.0 / (side - 1)), .bricks = {brick}};
}

// Each cell is the sum of two uniform numbers.
Table noise(size_t rows)
{
    Array<float> cells(rows * tableColumns);
    const std::span<float> values = cells.writable();
    parallelFor(values.size(), 1 << 20, [&](size_t begin, size_t end) {
        std::minstd_rand random(begin + 1);
        for (size_t cell = begin; cell < end; ++cell) {
            const auto bits = static_cast<uint32_t>(random());
            values[cell] = static_cast<float>((bits & 0x7FFF) + (bits >> 16)) / 0x8000;
        }
    });
    return test::matrix(cells, tableColumns);
}

std::filesystem::path saved(const Session& session, const Data& data, const QString& name)
{
    writeFile(data, session.folder().path(name));
    return session.folder().path(name);
}

// Leaves the project as it was before `work`.
void tryOut(Session& session, const std::function<void()>& work)
{
    Document& document = session.workspace().document;
    const int entry = document.history().index();
    const std::string selected = document.selection();
    work();
    session.prepare([&] {
        document.history().setIndex(entry);
        document.select(selected);
    });
}

void trySlider(Session& session, const QString& step, const QString& parameter,
               const std::vector<std::string>& assignments = {})
{
    tryOut(session, [&] {
        session.add(step, assignments);
        session.drag(parameter);
    });
}

void pick(Session& session)
{
    SceneView& view = session.workspace().view;
    // A place on the knot's centre line, which the tube hides from every side.
    const DVec2 place = view.scene().placeOf({3, 0, 0}).value_or(DVec2(0));
    const QPoint point = QPointF(place.x * view.width(), place.y * view.height()).toPoint();
    session.time(
        "pick", [&] { QTest::mouseClick(&view, Qt::LeftButton, {}, point); },
        [&] { return session.find<QWidget>("pickCard").isVisible(); });
}

void sortTable(Session& session)
{
    const auto& table = session.find<QTableView>("dataTable");
    const auto firstRow = [&] { return table.model()->headerData(0, Qt::Vertical).toString(); };
    session.time(
        "sort", [&] { table.horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder); },
        [&] { return firstRow() != "0"; });
    session.time(
        "unsort", [&] { table.horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder); },
        [&] { return firstRow() == "0"; });
}

// The last tenth of the histogram's chart.
void selectBins(Session& session)
{
    auto& chart = session.find<QWidget>("histogramChart");
    const QPoint from(chart.width() * 85 / 100, chart.height() / 2);
    const QPoint to(chart.width() * 95 / 100, chart.height() / 2);
    session.time("select-bins", [&] {
        QTest::mousePress(&chart, Qt::LeftButton, {}, from);
        QTest::mouseMove(&chart, to);
        QTest::mouseRelease(&chart, Qt::LeftButton, {}, to);
    });
    require(session.workspace().results.frame().result("select") != nullptr, "rows are selected");
}

void useMesh(Session& session, const Size& size)
{
    Mesh mesh = knot(size.knot);
    mesh.attributes.clear();
    session.open(saved(session, std::exchange(mesh, {}), "knot.ply"));
    pick(session);
    sortTable(session);
    trySlider(session, "voxelize", "resolution");
    trySlider(session, "color", "max", {"column=x", "max=2"});
    trySlider(session, "raytrace", "environment-turn", {"samples=4"});
    tryOut(session, [&] { session.add("measure"); });
    tryOut(session, [&] {
        session.add("histogram");
        session.drag("bins");
        selectBins(session);
    });
    session.add("twist");
    session.drag("angle");
    session.time("undo", [&] { session.find<QAction>("undo").trigger(); });
    session.rest();
    session.write("exportSelection", "twist.ply");
    session.write("exportView", "view.png", [&] {
        session.find<QSpinBox>("exportWidth").setValue(3840);
        session.find<QSpinBox>("exportHeight").setValue(2160);
    });
    session.write("exportAnimation", "twist.mp4", [&] {
        session.find<QSpinBox>("exportFrames").setValue(8);
        session.find<QComboBox>("exportFormat").setCurrentIndex(1);
    });
    session.write("exportReport", {});
    session.write("saveAs", "project.json");
}

void useVolume(Session& session, const Size& size)
{
    session.open(saved(session, shells(size.volumeSide), "shells.nrrd"));
    trySlider(session, "transform", "rotate");
    trySlider(session, "histogram", "bins");
    session.write("exportSelection", "shells.vti");
    session.write("exportView", "view.png", [] {});
    session.open(saved(session, knot({}), "knot.ply"));
    trySlider(session, "sample-volume", "spacing", {"spacing=0.02"});
}

void useTable(Session& session, const Size& size)
{
    session.open(saved(session, noise(size.tableRows), "noise.npy"));
    sortTable(session);
    auto& content = session.find<QComboBox>("tableContent");
    const QAbstractItemModel& model = *session.find<QTableView>("dataTable").model();
    session.time("summary", [&] { content.setCurrentIndex(2); }, [&] { return model.rowCount() == tableColumns; });
    session.time("rows", [&] { content.setCurrentIndex(0); });
    session.write("exportSelection", "noise.npy");
    session.add("histogram");
    session.drag("bins");
    session.write("exportHistogramChart", "histogram.png", [] {});
    selectBins(session);
    session.write("exportSelectedRows", "rows.csv");
    session.write("exportSelectedRows", "rows.parquet");
    session.time("undo", [&] { session.find<QAction>("undo").trigger(); });
    session.write("exportTimingChart", "timings.png", [] {});
    session.write("exportTimings", "timings.csv");
    session.write("exportTrace", "trace.json");
}

const bool added = [] {
    std::vector<Size> sizes = {{"tiny", {64, 16}, 16, 1000}, {"usual", {8192, 320}, 480, 6'250'000}};
    // These take some 20 GB of memory and 10 GB of disk.
    if (qEnvironmentVariableIsSet("WARPBENCH_BENCH_LARGE")) {
        sizes.push_back({"large", {32768, 768}, 1024, 62'500'000});
    }
    for (const Size& size : sizes) {
        for (const auto& [kind, use] : {std::pair{"mesh", &useMesh}, {"volume", &useVolume}, {"table", &useTable}}) {
            addCase("use/" + size.name + '/' + kind, [size, use](const Device& device) {
                startApplication();
                Session session(device);
                use(session, size);
                return session.longestPause();
            });
        }
    }
    return true;
}();

} // namespace
} // namespace warpbench::bench
