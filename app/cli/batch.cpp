#include "app/cli/batch.h"

#include "app/cli/batch_plan.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "app/cli/progress_bar.h"
#include "app/cli/receipt.h"
#include "device/gpu_faults.h"
#include "io/project_file.h"
#include "project/evaluator.h"
#include "render/theme.h"

#include <format>
#include <iostream>

namespace warpbench::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

// One device and one evaluator serve every job, so steps that a job leaves unchanged are not run again.
class Batch {
public:
    Batch(const Options& options, const BatchOptions& batchOptions)
        : m_options(options),
          m_batchOptions(batchOptions),
          m_plan(planBatch(options, batchOptions)),
          m_device(deviceFor(options)),
          m_evaluator(*m_device),
          m_outputs(options, filesOf(m_plan.project, options), m_device->isCuda())
    {
    }

    int run()
    {
        for (const Dataset& dataset : m_plan.project.datasets) {
            if (dataset.name != m_plan.replaced) {
                m_sharedStamps.push_back(m_stamps.of(dataset.file));
            }
        }
        if (!std::ranges::all_of(m_plan.jobs, [this](const Job& job) { return isFinished(receiptOf(job)); })) {
            readSharedDatasets();
        }
        Json summary = {{"device", nameOf(m_device->backend())}, {"done", 0}, {"skipped", 0}, {"failed", 0}};
        Json faults = Json::object();
        bool gpuIsLost = false;
        const GpuWatch watch([&gpuIsLost](GpuFault fault, const Error&) { gpuIsLost |= fault == GpuFault::Lost; });
        {
            ProgressBar bar(m_plan.jobs.size());
            for (const Job& job : m_plan.jobs) {
                if (gpuIsLost) {
                    bar.print("error: the GPU stopped working; start the batch again to do the rest");
                    break;
                }
                const char* outcome = "failed";
                try {
                    outcome = perform(job, bar) ? "done" : "skipped";
                } catch (const std::exception& exception) {
                    const std::string name = job.name;
                    std::string cause = asError(exception).what();
                    cause.erase(0, cause.starts_with(name + ": ") ? name.size() + 2 : 0);
                    faults[name] = cause;
                    bar.print(std::format("error: {}: {}", name, cause));
                }
                summary[outcome] = summary[outcome].get<int>() + 1;
                bar.end(outcome, std::string_view(outcome) == "done");
            }
        }
        m_outputs.writeTimings(m_timings, m_plan.project);
        if (m_options.json || !faults.empty()) {
            summary["errors"] = faults;
        }
        printFacts(summary, m_options.json);
        return faults.empty() && !gpuIsLost ? 0 : 1;
    }

private:
    void readSharedDatasets()
    {
        std::vector<std::string> warnings;
        for (Dataset& dataset : m_plan.project.datasets) {
            if (dataset.name != m_plan.replaced && !dataset.data) {
                dataset = rereadDataset(dataset, dataset.file, warnings, ProgressLine("Reading").progress());
            }
        }
        printWarnings(warnings);
    }

    // Paths are left out, so that inputs and results can be moved together.
    Json orderOf(Project project, const Job& job)
    {
        for (Dataset& dataset : project.datasets) {
            dataset.file = "data";
        }
        project.description.clear();
        return {projectText(project, "project.json"),
                m_sharedStamps,
                job.file.empty() ? Json() : m_stamps.of(job.file),
                m_plan.wanted,
                {m_options.picture.drawnSize().x, m_options.picture.drawnSize().y},
                m_options.picture.supersampling,
                m_options.picture.background,
                currentTheme(),
                m_batchOptions.keepCamera};
    }

    Project projectOf(const Job& job) const
    {
        Project project = m_plan.project;
        for (const Assignment& assignment : job.assignments) {
            project.assign(assignment.text());
        }
        return project;
    }

    Receipt receiptOf(const Job& job) { return {m_options.output / job.name, orderOf(projectOf(job), job)}; }
    bool isFinished(const Receipt& receipt) const { return !m_batchOptions.force && receipt.isFulfilled(); }

    // False where its results were already there.
    bool perform(const Job& job, ProgressBar& bar)
    {
        const Progress progress = bar.begin(job.name);
        const fs::path folder = m_options.output / job.name;
        const Receipt receipt = receiptOf(job);
        if (isFinished(receipt)) {
            return false;
        }
        readSharedDatasets(); // in case all were finished at the start
        Project project = projectOf(job);
        TimingLog timings;
        if (!job.file.empty()) {
            Dataset& dataset = *std::ranges::find(project.datasets, m_plan.replaced, &Dataset::name);
            dataset = inputOf(job, dataset, bar, progress.part(0, 0.3));
            frameSubject(project, timings);
        }
        const Frame frame = evaluate(project, timings, progress.part(0.3, 0.8));

        fs::create_directories(folder);
        receipt.revoke();
        const size_t earlier = m_outputs.written().size();
        for (const auto& [file, item] : m_plan.wanted) {
            m_outputs.write(project, frame, item, folder / file);
        }
        if (m_plan.wanted.empty()) {
            m_outputs.writeAll(project, frame, timings, folder);
        }
        receipt.issue(std::span(m_outputs.written()).subspan(earlier));
        return true;
    }

    // The jobs of one file follow each other, and read it once.
    const Dataset& inputOf(const Job& job, const Dataset& original, const ProgressBar& bar, const Progress& progress)
    {
        if (m_inputFile != job.file) {
            m_inputFile.clear();
            m_input = {};
            std::vector<std::string> warnings;
            m_input = rereadDataset(original, job.file, warnings, progress);
            m_inputFile = job.file;
            for (const std::string& warning : warnings) {
                bar.print("warning: " + warning);
            }
        }
        return m_input;
    }

    // The saved camera was set for other data, so only its direction is kept. The subject is framed as it is before
    // any value is varied, which keeps the camera still through a sweep.
    void frameSubject(Project& project, TimingLog& timings)
    {
        if (m_batchOptions.keepCamera || !project.view.camera) {
            return;
        }
        if (m_framedFile != m_inputFile) {
            Project plain = project;
            plain.steps = m_plan.project.steps;
            std::string subject = project.view.shown.empty() ? m_plan.replaced : project.view.shown;
            for (const Step& step : m_plan.project.steps) {
                if (step.type->usesViewpoint) {
                    subject = step.source();
                    plain.remove(step.name);
                }
            }
            const DataPointer data = evaluate(plain, timings, {}).result(subject);
            // For a square, which wide pictures hold too.
            m_camera = data ? reframed(*project.view.camera, boundsOf(*data), 1) : project.view.camera;
            m_framedFile = m_inputFile;
        }
        project.view.camera = m_camera;
    }

    Frame evaluate(const Project& project, TimingLog& timings, const Progress& progress)
    {
        Frame frame = m_evaluator.evaluateFully(project, progress);
        timings.add(nameOf(m_device->backend()), frame.times);
        m_timings.add(nameOf(m_device->backend()), frame.times);
        return frame;
    }

    const Options& m_options;
    const BatchOptions& m_batchOptions;
    BatchPlan m_plan;
    std::unique_ptr<Device> m_device;
    Evaluator m_evaluator;
    Outputs m_outputs;
    TimingLog m_timings; // of all jobs
    FileStamps m_stamps;
    Json m_sharedStamps;
    fs::path m_inputFile;
    Dataset m_input;
    fs::path m_framedFile;
    std::optional<Camera> m_camera;
};

} // namespace

int batch(const Options& options, const BatchOptions& batchOptions)
{
    return Batch(options, batchOptions).run();
}

} // namespace warpbench::cli
