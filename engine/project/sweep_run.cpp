#include "project/sweep_run.h"

#include "core/message.h"
#include "core/tabulate.h"
#include "core/text.h"
#include "device/parallel.h"
#include "project/evaluator.h"

#include <format>

namespace warpbench {
namespace {

constexpr const char* total = "total";

void addQuantities(std::map<std::string, double>& quantities, const std::string& step, const Data& data)
{
    const auto add = [&](const char* name, size_t count) {
        quantities[step + "." + name] = static_cast<double>(count);
    };
    if (kindOf(data) == DataKind::Measurements) {
        const Table table = tableOf(data);
        for (size_t row = 0; row < table.rows(); ++row) {
            const std::string subject = table.column("of").text(row);
            quantities[std::format("{}.{}{}{}", step, table.column("quantity").text(row), subject.empty() ? "" : ".",
                                   subject)] = table.column("value").hostView()[row];
        }
    } else if (const auto* mesh = std::get_if<Mesh>(&data)) {
        add("points", mesh->positions.size());
        add("triangles", mesh->triangles.size());
    } else if (const auto* voxels = std::get_if<Voxels>(&data)) {
        add("voxels", voxels->cells.size());
    } else if (const auto* samples = std::get_if<Samples>(&data)) {
        add("samples", samples->triangles.size());
        add("outside", samples->outside);
    }
}

// The steps that the sweep cannot change become datasets.
Project withFixedStepsDone(Project project, Device& device, const std::vector<Assignment>& example,
                           const Progress& progress)
{
    std::set<std::string> affected;
    const bool everything = example.empty() || std::ranges::any_of(example, [](const Assignment& assignment) {
                                return assignment.target.find('.') == std::string::npos;
                            });
    for (const Step& step : project.steps) {
        const auto varies = [&step](const Assignment& assignment) {
            return assignment.target.substr(0, assignment.target.rfind('.')) == step.name;
        };
        if ((everything && !step.inputs.empty()) || std::ranges::any_of(example, varies)) {
            affected.merge(project.downstreamOf(step.name));
        }
    }
    Project fixed = project;
    std::erase_if(fixed.steps, [&affected](const Step& step) { return affected.contains(step.name); });
    std::erase_if(project.steps, [&affected](const Step& step) { return !affected.contains(step.name); });
    // Of the rest, only what an affected step reads is needed.
    Evaluator evaluator(device);
    for (const Step& step : project.steps) {
        for (const auto& [key, source] : step.inputs) {
            if (!project.contains(source)) {
                project.datasets.push_back(
                    {.name = source, .data = evaluator.evaluateFully(fixed.upTo(source), progress).result(source)});
            }
        }
    }
    return project;
}

// One time for each kernel, however many passes refined a picture, and then the total. Uploads happen once only.
std::vector<StepTime> summed(const std::vector<StepTime>& times)
{
    std::vector<StepTime> sums;
    StepTime all{total, total};
    for (const StepTime& time : times) {
        if (time.activity != Activity::Compute) {
            continue;
        }
        const auto same = [&time](const StepTime& sum) { return sum.step == time.step && sum.kernel == time.kernel; };
        const auto found = std::ranges::find_if(sums, same);
        StepTime& sum = found != sums.end() ? *found : sums.emplace_back(time.step, time.kernel);
        sum.milliseconds += time.milliseconds;
        sum.workload = {sum.workload.items + time.workload.items, sum.workload.bytes + time.workload.bytes,
                        time.workload.estimated};
        all.milliseconds += time.milliseconds;
    }
    sums.push_back(all);
    return sums;
}

SweepPoint runPoint(Project project, Device& device, const SweepPlan& plan, const std::vector<Assignment>& assignments,
                    const Progress& progress, TimingLog* everyRun)
{
    size_t threads = hostThreads();
    for (const Assignment& assignment : assignments) {
        if (assignment.target == "block-size") {
            device.setBlockSize(std::stoi(assignment.value));
        } else if (assignment.target == "threads") {
            threads = std::stoi(assignment.value);
        } else {
            project.assign(assignment.text());
        }
    }
    SweepPoint point{assignments};
    TimingLog log;
    const double runs = plan.warmUp + plan.repeats;
    withHostThreads(threads, [&] {
        for (int run = 0; run < runs; ++run) {
            const Frame frame = Evaluator(device).evaluateFully(project, progress.part(run / runs, (run + 1) / runs));
            if (run == 0) {
                for (const Step& step : project.steps) {
                    addQuantities(point.quantities, step.name, *frame.result(step.name));
                }
            }
            if (run >= plan.warmUp) {
                log.add(nameOf(device.backend()), summed(frame.times));
                if (everyRun != nullptr) {
                    everyRun->add(nameOf(device.backend()), frame.times);
                }
            }
        }
    });
    point.kernels = log.statistics();
    return point;
}

} // namespace

const std::vector<Parameter>& launchSettings()
{
    static const std::vector<Parameter> settings = {
        {.key = "block-size", .range = {32, 1024}, .numbers = 1, .whole = true},
        {.key = "threads", .range = {1, static_cast<double>(hostThreads())}, .numbers = 1, .whole = true}};
    return settings;
}

std::vector<SweepPoint> runSweep(const Project& project, Device& device, const SweepPlan& plan,
                                 const Progress& progress, TimingLog* everyRun)
{
    // The device is left as it was found, whatever is thrown.
    const std::unique_ptr<Device, void (*)(Device*)> restore(&device, [](Device* used) { used->setBlockSize({}); });
    std::vector<std::vector<Assignment>> sweeps;
    for (const std::string& text : plan.varied) {
        for (const Assignment& assignment : sweeps.emplace_back(parseSweep(project, text, launchSettings()))) {
            // A wrong size is refused before any time is spent.
            device.setBlockSize(assignment.target == "block-size" ? std::optional(std::stoi(assignment.value))
                                                                  : std::nullopt);
        }
    }
    device.setBlockSize({});
    const std::vector<std::vector<Assignment>> ways = combinationsOf(sweeps);
    const Project varying = withFixedStepsDone(project, device, ways.front(), progress.part(0, 0));
    if (varying.steps.empty()) {
        throw Error(phrase("the project has no step to time"), Error::Kind::Unavailable);
    }
    std::vector<SweepPoint> points;
    for (const std::vector<Assignment>& way : ways) {
        const double share = 1.0 / static_cast<double>(ways.size());
        const double done = share * static_cast<double>(points.size());
        try {
            points.push_back(runPoint(varying, device, plan, way, progress.part(done, done + share), everyRun));
        } catch (const Error& error) {
            throw way.empty() ? error : error.within(joined(namesOf(way, &Assignment::text), " "));
        }
        const auto& found = points.front().quantities;
        for (const std::string& name : plan.reported) {
            if (!found.contains(name)) {
                throw Error(
                    noSuchName(phrase("quantity"), name, namesOf(found, [](const auto& entry) { return entry.first; })),
                    Error::Kind::Usage);
            }
        }
    }
    return points;
}

} // namespace warpbench
