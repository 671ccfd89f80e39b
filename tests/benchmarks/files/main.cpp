#include "benchmarks/files/peers.h"
#include "benchmarks/harness.h"
#include "generate/knot.h"
#include "io/atomic_write.h"
#include "io/files.h"
#include "io/support/binary.h"
#include "io/support/pipeline.h"

#include <QTemporaryDir>

#include <malloc.h>

#include <fstream>
#include <iostream>
#include <random>
#include <utility>

namespace warpbench::bench {
namespace {

namespace fs = std::filesystem;

constexpr size_t tableRows = 100000;
constexpr size_t tableColumns = 288;
constexpr KnotSettings knotSize{8192, 256};

size_t itemsIn(const std::string& format, int scale)
{
    return scale * (format == "csv" ? tableRows * tableColumns : size_t{2} * knotSize.segments * knotSize.sides);
}

// Standard-normal values with six decimals, under a header.
void writeTable(const fs::path& path, size_t rows)
{
    AtomicFile file(path);
    for (size_t column = 0; column < tableColumns; ++column) {
        file.write("c" + std::to_string(column) + (column + 1 < tableColumns ? "," : "\n"));
    }
    io::writeInBlocks(file, rows, 10 * tableColumns, {}, [](size_t row, std::string& text) {
        std::minstd_rand random(row + 1);
        std::normal_distribution normal;
        for (size_t column = 0; column < tableColumns; ++column) {
            io::appendNumber(text, std::round(1e6 * normal(random)) / 1e6);
            text += column + 1 < tableColumns ? ',' : '\n';
        }
    });
    file.commit();
}

// Written when first needed, in place of the one before.
fs::path benchmarkFile(const std::string& format, int scale)
{
    static const QTemporaryDir folder;
    static fs::path latest;
    const fs::path path = fs::path(folder.path().toStdString()) / (std::to_string(scale) + "." + format);
    if (path != latest) {
        fs::remove(std::exchange(latest, path));
        if (format == "csv") {
            writeTable(path, scale * tableRows);
        } else {
            const Mesh full = knot({scale * knotSize.segments, knotSize.sides});
            writeFile(Mesh{.positions = full.positions, .boundsCell = full.boundsCell, .triangles = full.triangles},
                      path);
        }
    }
    return latest;
}

// "VmRSS:" now, or "VmHWM:" at its peak.
double residentBytes(const std::string& key)
{
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != key;) {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return 1024 * kilobytes;
}

// Checks one load, and returns its peak memory over the size of its result.
double checkLoad(const fs::path& path, size_t items)
{
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5; // resets the peak
    const double before = residentBytes("VmRSS:");
    const Data data = readFile(path).data;
    const double peak = residentBytes("VmHWM:") - before;
    if (const auto* table = std::get_if<Table>(&data)) {
        require(table->rows() * table->columns.size() == items &&
                    std::ranges::all_of(table->columns, &Column::isNumeric),
                "every cell is a number");
        return peak / static_cast<double>(items * sizeof(double));
    }
    const auto& mesh = std::get<Mesh>(data);
    require(mesh.triangles.size() == items && 2 * mesh.positions.size() == items && mesh.precisePositions.empty(),
            "the knot is whole, merged and float32");
    return peak / static_cast<double>(mesh.positions.bytes().size() + mesh.triangles.bytes().size());
}

// The clock misleads on a busy machine, so the time on all processors is printed too.
double timeLoads(Device& device, const std::function<void()>& load, const std::string& remark = {})
{
    const std::clock_t start = std::clock();
    double loads = 0;
    const double milliseconds = medianMilliseconds(device, [&] {
        load();
        ++loads;
    });
    std::cerr << "    " << std::lround(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / loads)
              << " ms of CPU" << remark << '\n';
    return milliseconds;
}

void addOwnCase(const std::string& name, const std::string& format, int scale)
{
    addCase(name, [=](Device& /*device*/) {
        const fs::path path = benchmarkFile(format, scale);
        const double memory = checkLoad(path, itemsIn(format, scale));
        return timeLoads(
            *openDevice(DeviceChoice::Cpu), [&] { readFile(path); },
            ", peak memory " + std::to_string(std::lround(100 * memory)) + "% of the data");
    });
}

void addPeerCase(const std::string& format, const std::string& peer, size_t (*load)(const fs::path&))
{
    addCase("load/" + format + "/" + peer, [=](Device& /*device*/) {
        const fs::path path = benchmarkFile(format, 1);
        return timeLoads(*openDevice(DeviceChoice::Cpu),
                         [&] { require(load(path) == itemsIn(format, 1), "the peer read it all"); });
    });
}

void addCases()
{
    for (const std::string format : {"ply", "obj", "stl", "csv"}) {
        addOwnCase("load/" + format + "/warpbench", format, 1);
        addPeerCase(format, format == "csv" ? "arrow" : "vtk", format == "csv" ? cellsByArrow : trianglesByVtk);
        if (format == "ply" || format == "obj") {
            addPeerCase(format, "assimp", trianglesByAssimp);
        }
        // Ten times the size takes gigabytes of disk and memory.
        if (qEnvironmentVariableIsSet("WARPBENCH_BENCH_LARGE")) {
            addOwnCase("load-10x/" + format, format, 10);
        }
    }
}

} // namespace
} // namespace warpbench::bench

int main(int argc, char** argv)
{
    warpbench::bench::addCases();
    return warpbench::bench::runCases(argc, argv);
}
