// Whole commands of warpbench-cli, from the start of the process to its end, each run once.
#include "benchmarks/harness.h"
#include "core/text.h"
#include "io/files.h"
#include "io/support/binary.h"
#include "io/support/message.h"
#include "io/support/pipeline.h"
#include "io/table/table_formats.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <random>
#include <set>

namespace warpbench::bench {
namespace {

namespace fs = std::filesystem;
using io::formatted;

double processorMillisecondsOfChildren()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

// Runs commands in a folder of its own.
class Shell {
public:
    explicit Shell(const Device& device) : m_device(device.isCuda() ? "cuda" : "cpu") {}

    fs::path path(const std::string& name) const { return fs::path(m_folder.path().toStdString()) / name; }
    double milliseconds() const { return m_milliseconds; }

    // `expected` is a part of what it must print.
    void time(const std::string& part, const std::string& command, const std::string& expected = {})
    {
        QStringList arguments = QProcess::splitCommand(QString::fromStdString(command));
        // These two would start CUDA only to see that it is there.
        if (arguments.front() != "info" && arguments.front() != "convert") {
            arguments << "--device" << m_device;
        }
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        const double before = processorMillisecondsOfChildren();
        QElapsedTimer clock;
        clock.start();
        process.start(fs::read_symlink("/proc/self/exe").replace_filename("warpbench-cli").c_str(), arguments);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        const double elapsed = 1e-6 * static_cast<double>(clock.nsecsElapsed());
        require(ended && process.exitCode() == 0,
                formatted("'{}' succeeds: {}", command, process.readAllStandardError().toStdString()));
        require(process.readAllStandardOutput().contains(expected), formatted("'{}' prints '{}'", command, expected));
        report(part, {{"clock", elapsed}, {"processor", processorMillisecondsOfChildren() - before}});
        m_milliseconds += elapsed;
    }

    // Times a command's output in each format, and `info` on those that read back with the fact `expected`.
    void timeFormats(const std::string& part, const std::string& command, const std::string& extensions,
                     const std::string& expected = {})
    {
        for (const std::string& extension : split(extensions, ' ')) {
            time(formatted("{}-{}", part, extension), formatted("{} -o out.{}", command, extension));
            if (!expected.empty()) {
                time("info-" + extension, "info out." + extension, expected);
            }
            require(fs::remove(path("out." + extension)), "the file was written");
        }
    }

private:
    QTemporaryDir m_folder;
    QString m_device;
    double m_milliseconds = 0;
};

struct Size {
    const char* name;
    int segments, sides; // of the knot
    int voxels;          // along a side
    size_t samples;      // along a side of the volume
    size_t rows;         // of 16 columns
};

void timeMeshFiles(Shell& shell, const Size& size)
{
    shell.time("knot", formatted("knot --segments {} --sides {} -o knot.ply", size.segments, size.sides));
    const std::string whole = formatted("triangles: {}\n", 2 * size.segments * size.sides);
    shell.timeFormats("convert", "convert knot.ply", "ply obj stl glb vtp", whole);
    shell.timeFormats("convert", "convert knot.ply", "csv png");
    shell.time("compare", "compare knot.ply --against knot.ply", "passed");
}

void timeMeshSteps(Shell& shell, const Size& size)
{
    shell.time("knot", formatted("knot --segments {} --sides {} -o knot.ply", size.segments, size.sides));
    for (const std::string step : {"twist", "bend", "taper", "stretch", "transform", "color", "points", "measure"}) {
        shell.time(step, step + " knot.ply", "points: ");
    }
    shell.time("subdivide", "subdivide knot.ply --edge-length 1", "triangles: ");
    shell.time("select", "select knot.ply --columns x --min 0 --result rows", "rows: ");
    shell.time("color-field", "color-field -o field.vti");
    shell.time("sample-volume", "sample-volume knot.ply --volume field.vti --result mesh", "points: ");
    shell.timeFormats("voxelize", formatted("voxelize knot.ply --resolution {}", size.voxels),
                      "vox binvox ply faces.ply vti csv");
    shell.timeFormats("raytrace", "raytrace knot.ply --samples 1 --denoise off", "png exr");
}

void timeVolume(Shell& shell, const Size& size)
{
    const size_t side = size.samples;
    const std::string name = formatted("rings_{0}x{0}x{0}_uint16.raw", side);
    AtomicFile file(shell.path(name));
    io::writeInBlocks(file, side * side, 2 * side, {}, [side](size_t row, std::string& bytes) {
        std::vector<uint16_t> values(side);
        for (size_t x = 0; x < side; ++x) {
            values[x] = static_cast<uint16_t>(x * x + row % side * (row % side) + row / side * (row / side));
        }
        bytes.append(reinterpret_cast<const char*>(values.data()), 2 * side);
    });
    file.commit();
    const std::string whole = formatted("dimensions: [{0},{0},{0}]", side);
    shell.time("info-raw", "info " + name, whole);
    shell.timeFormats("convert", "convert " + name, "nrrd vti", whole);
    shell.timeFormats("convert", "convert " + name, "npy png");
    shell.time("histogram", "histogram " + name, "value,31,");
    shell.time("measure", "measure " + name, "mean");
    shell.time("compare", formatted("compare {0} --against {0}", name), "passed");
}

void timeTable(Shell& shell, const Size& size)
{
    using Row = std::array<float, 16>;
    AtomicFile file(shell.path("table.npy"));
    file.write(io::npyHeader("'<f4'", formatted("{}, 16", size.rows)));
    io::writeInBlocks(file, size.rows, sizeof(Row), {}, [](size_t row, std::string& bytes) {
        std::minstd_rand random(row * row + 1);
        Row cells;
        std::ranges::generate(cells, [&random] { return static_cast<float>(random() % 1000) / 100; });
        io::appendBytes(bytes, cells);
    });
    file.commit();
    shell.timeFormats("convert", "convert table.npy", "npy parquet csv", formatted("rows: {}\n", size.rows));
    shell.time("histogram", "histogram table.npy", ",31,");
    shell.time("measure", "measure table.npy", "mean");
    shell.time("select", "select table.npy --max 0.05 --result rows", "rows: ");
    shell.time("compare", "compare table.npy --against table.npy", "passed");
}

void timeProject(Shell& shell, const Size& size)
{
    shell.time("knot", formatted("knot --segments {} --sides {} -o knot.ply", size.segments, size.sides));
    writeAtomically(shell.path("p.json"), R"({"format": "warpbench-project", "version": 1,
        "datasets": [{"name": "knot", "file": "knot.ply"}],
        "steps": [{"name": "twist", "type": "twist", "input": "knot"},
                  {"name": "voxelize", "type": "voxelize", "input": "twist"},
                  {"name": "histogram", "type": "histogram", "input": "twist"}],
        "view": {"shown": "twist"}})");
    shell.time("run", "run p.json -o run", "twist.ply");
    shell.time("compare", "compare p.json --against run", "passed");
    fs::remove_all(shell.path("run"));
    shell.time("render", "render p.json --turntable 8 -o turn.mp4", "turn.mp4");
    shell.time("report", "report p.json -o report", "index.html");
    shell.time("sweep", "sweep p.json --vary twist.angle=0,90 --warm-up 0 --repeats 2", "voxelize");
    const std::string batch = "batch p.json --vary twist.angle=0:90/4 --write voxelize.vox -o batch";
    shell.time("batch", batch, "done: 4");
    shell.time("batch-again", batch, "skipped: 4");
}

double timeCorpus(const Device& device)
{
    Shell shell(device);
    const fs::path corpus = fs::absolute(qEnvironmentVariable("WARPBENCH_CORPUS").toStdString());
    for (const char* family : {"meshes", "volumes", "tables", "environments"}) {
        for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(corpus / family), {})) {
            if (is_regular_file(file)) {
                shell.time(file.filename(), formatted("info \"{}\"", file.string()), "kind: ");
            }
        }
    }
    return shell.milliseconds();
}

bool addCases()
{
    std::vector<Size> sizes = {{"tiny", 16, 8, 16, 8, 16}, {"usual", 10'000, 250, 512, 476, 6'250'000}};
    // It takes some 15 GB of memory and as much disk.
    if (qEnvironmentVariableIsSet("WARPBENCH_BENCH_LARGE")) {
        sizes.push_back({"10x", 31'250, 800, 1024, 1024, 62'500'000});
    }
    for (const Size& size : sizes) {
        for (const auto& [name, time] : {std::pair{"mesh-files", &timeMeshFiles},
                                         {"mesh-steps", &timeMeshSteps},
                                         {"volume", &timeVolume},
                                         {"table", &timeTable},
                                         {"project", &timeProject}}) {
            addCase(formatted("cli/{}/{}", size.name, name), [size, time](const Device& device) {
                Shell shell(device);
                time(shell, size);
                return shell.milliseconds();
            });
        }
    }
    return qEnvironmentVariableIsSet("WARPBENCH_CORPUS") && addCase("cli/corpus", timeCorpus);
}

[[maybe_unused]] const bool added = addCases();

} // namespace
} // namespace warpbench::bench
