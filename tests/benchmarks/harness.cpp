#include "benchmarks/harness.h"

#include "core/error.h"
#include "core/text.h"
#include "generate/knot.h"

#ifdef WARPBENCH_CUDA
#include "device/cuda_support.h"
#endif

#include <CLI/CLI.hpp>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <format>
#include <fstream>
#include <iostream>

namespace warpbench::bench {
namespace {

using Clock = std::chrono::steady_clock;

struct Options {
    std::string device = "auto";
    std::string filter;
    std::string csv;
    bool append = false;
    bool kernels = false;
};

std::vector<std::pair<std::string, Case>>& cases()
{
    static std::vector<std::pair<std::string, Case>> added;
    return added;
}

// Of the last timed run, for --kernels.
std::vector<KernelTime> lastKernelTimes;
// For report().
std::string runningCase;
std::ofstream csv;

double millisecondsOf([[maybe_unused]] const Device& device, const std::function<void()>& work)
{
#ifdef WARPBENCH_CUDA
    if (device.isCuda()) {
        cuda::Event start;
        cuda::Event stop;
        start.record();
        work();
        stop.record();
        stop.wait();
        return stop.millisecondsSince(start);
    }
#endif
    const auto start = Clock::now();
    work();
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

Mesh insideRoom(const Mesh& mesh)
{
    std::vector positions(mesh.positions.host().begin(), mesh.positions.host().end());
    std::vector colors(mesh.colors.host().begin(), mesh.colors.host().end());
    std::vector triangles(mesh.triangles.host().begin(), mesh.triangles.host().end());
    const auto first = static_cast<uint32_t>(positions.size());
    for (int corner = 0; corner < 8; ++corner) {
        positions.push_back(7.8F * Vec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 3.9F);
        colors.push_back({200, 200, 200, 255});
    }
    const std::array<glm::uvec4, 6> walls = {
        {{0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}}};
    for (const glm::uvec4& wall : walls) {
        triangles.push_back(first + Triangle(wall.x, wall.y, wall.z));
        triangles.push_back(first + Triangle(wall.x, wall.z, wall.w));
    }
    Mesh room{.triangles = Array(std::move(triangles)), .colors = Array(std::move(colors))};
    room.setPositions(Array(std::move(positions)));
    return room;
}

bool runOwnCases(const Options& options)
{
    const std::unique_ptr<Device> device = openDevice(deviceChoiceNamed(options.device));
    if (!options.csv.empty()) {
        csv.open(options.csv, options.append ? std::ios::app : std::ios::trunc);
        if (!(csv << (options.append ? "" : "name,ms\n"))) {
            throw Error(options.csv + ": the file cannot be written");
        }
    }
    if (!options.append) {
        std::cerr << "On " << device->name() << '\n';
    }
    const std::vector<std::string> wanted = split(options.filter, ',');
    bool allCorrect = true;
    for (const auto& [name, run] : cases()) {
        const auto matches = [&name](const std::string& part) { return name.find(part) != std::string::npos; };
        if (!wanted.empty() && std::ranges::none_of(wanted, matches)) {
            continue;
        }
        try {
            lastKernelTimes.clear();
            runningCase = name;
            const double milliseconds = run(*device);
            std::cout << std::format("{:<36}{:12.4f} ms\n", name, milliseconds);
            csv << std::format("{},{:.4f}\n", name, milliseconds) << std::flush;
            for (const KernelTime& time : options.kernels ? lastKernelTimes : std::vector<KernelTime>()) {
                std::cout << std::format("    {:<32}{:12.4f}\n", time.kernel, time.milliseconds);
            }
            std::cout.flush();
        } catch (const std::exception& exception) {
            std::cerr << name << ": " << asError(exception).what() << '\n';
            allCorrect = false;
        }
    }
    csv.close();
    return allCorrect;
}

bool runCompanion(const std::string& name, int argc, char** argv)
{
    std::string program = std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
    if (!std::filesystem::exists(program)) {
        std::cerr << name << " is not beside this program, so its cases are not run\n";
        return true;
    }
    std::string append = "--append";
    std::vector<char*> arguments(argv, argv + argc);
    arguments.front() = program.data();
    arguments.insert(arguments.end(), {append.data(), nullptr});
    pid_t child = 0;
    int status = 0;
    return posix_spawn(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

} // namespace

bool addCase(std::string name, Case run)
{
    cases().emplace_back(std::move(name), std::move(run));
    return true;
}

double medianOf(const std::function<double()>& timedWork)
{
    constexpr size_t fewestRuns = 3;
    constexpr size_t mostRuns = 101;
    using namespace std::chrono_literals;
    // A GPU needs about this long to raise its clocks.
    for (const auto warm = Clock::now() + 100ms; Clock::now() < warm;) {
        timedWork();
    }
    std::vector<double> times;
    const auto enough = Clock::now() + 700ms;
    while (times.size() < fewestRuns || (times.size() < mostRuns && Clock::now() < enough)) {
        times.push_back(timedWork());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double medianMilliseconds(Device& device, const std::function<void()>& work)
{
    return medianOf([&] {
        const double milliseconds = millisecondsOf(device, work);
        lastKernelTimes = device.finish();
        return milliseconds;
    });
}

void report(const std::string& part, const Figures& figures)
{
    std::cout << std::format("{:<44}", runningCase + '/' + part);
    for (const auto& [figure, milliseconds] : figures) {
        std::cout << std::format("  {} {:9.1f}", figure, milliseconds);
        csv << std::format("{}/{}/{},{:.4f}\n", runningCase, part, figure, milliseconds);
    }
    std::cout << '\n' << std::flush;
}

void require(bool correct, const std::string& claim)
{
    if (!correct) {
        throw Error("wrong result: it is not true that " + claim);
    }
}

const Mesh& benchmarkMesh(const std::string& name)
{
    static std::map<std::string, Mesh> made;
    if (!made.contains(name)) {
        const std::map<std::string, KnotSettings> knots = {
            {"knot-65k", {1024, 32}}, {"knot-1M", {4096, 128}}, {"knot-16M", {16384, 512}}};
        Mesh mesh = name == "room" ? insideRoom(benchmarkMesh("knot-1M")) : knot(knots.at(name));
        mesh.normals = {};
        mesh.attributes.clear();
        made[name] = std::move(mesh);
    }
    return made[name];
}

int runCases(int argc, char** argv, const std::vector<std::string>& companions)
{
    try {
        Options options;
        CLI::App parser("Times Warpbench's kernels, window and file readers, after checking their results.");
        parser.add_option("--device", options.device, "auto, cpu or cuda");
        parser.add_option("--filter", options.filter, "Only names that contain one of these comma-separated parts");
        parser.add_option("--csv", options.csv, "Write name,ms rows to this file");
        parser.add_flag("--append", options.append, "Add to the file instead of replacing it");
        parser.add_flag("--kernels", options.kernels, "Also list each kernel's time");
        CLI11_PARSE(parser, argc, argv);

        bool succeeded = runOwnCases(options);
        for (const std::string& companion : companions) {
            succeeded = runCompanion(companion, argc, argv) && succeeded;
        }
        return succeeded ? 0 : 1;
    } catch (const std::exception& exception) {
        const Error error = asError(exception);
        std::cerr << error.what() << '\n';
        return error.exitStatus();
    }
}

} // namespace warpbench::bench
