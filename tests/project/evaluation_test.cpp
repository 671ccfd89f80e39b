#include "project/catalogue.h"
#include "project/compare.h"
#include "project/runner.h"
#include "project/timing_log.h"
#include "support/suite.h"

#include <future>
#include <semaphore>

namespace warpbench {
namespace {

std::string addStep(Project& project, const char* type, const std::string& input = {})
{
    Step step{.type = &findStepType(type)};
    if (!input.empty()) {
        step.inputs["input"] = input;
    }
    return project.add(step);
}

// knot → twist → voxelize → histogram, and measure on the knot.
Project chain()
{
    Project project;
    addStep(project, "histogram", addStep(project, "voxelize", addStep(project, "twist", addStep(project, "knot"))));
    addStep(project, "measure", "knot");
    project.assign("knot.segments=96");
    project.assign("voxelize.resolution=32");
    return project;
}

Project withPicture()
{
    Project project = chain();
    addStep(project, "histogram", addStep(project, "raytrace", "twist"));
    for (const char* assignment : {"raytrace.width=64", "raytrace.height=48", "raytrace.samples=16"}) {
        project.assign(assignment);
    }
    return project;
}

std::set<std::string> stepsThatRan(const Frame& frame)
{
    std::set<std::string> steps;
    for (const StepTime& time : frame.times) {
        steps.insert(time.step);
    }
    return steps;
}

class EvaluationTest : public QObject {
    Q_OBJECT

private slots:
    void aPassStopsBetweenStepsAndIsTakenUpThere()
    {
        Evaluator evaluator(test::device());
        std::stop_source stop;
        const Progress progress{[&stop](double /*fraction*/) { stop.request_stop(); }, stop.get_token()};
        Project project = chain();
        evaluator.evaluate(project, {});
        project.assign("twist.angle=10");
        QVERIFY_THROWS_EXCEPTION(Cancelled, evaluator.evaluate(project, {}, progress));
        QCOMPARE(stepsThatRan(evaluator.evaluate(project, {})), (std::set<std::string>{"voxelize", "histogram"}));
    }

    void onlyWhatChangedRunsAgain()
    {
        Project project = chain();
        Evaluator evaluator(test::device());
        const Frame first = evaluator.evaluate(project, {});
        QVERIFY(evaluator.evaluate(project, {.size = glm::ivec2(5)}).times.empty());

        project.assign("twist.angle=200");
        const Frame second = evaluator.evaluate(project, {});
        QCOMPARE(stepsThatRan(second), (std::set<std::string>{"twist", "voxelize", "histogram"}));
        QCOMPARE(second.result("measure"), first.result("measure"));
        QVERIFY(!compareData(*first.result("histogram"), *second.result("histogram")).passed());
        QVERIFY(compareData(*second.result("histogram"),
                            *Evaluator(test::device()).evaluateFully(project).result("histogram"))
                    .passed());
    }

    void aFailedStepStopsOnlyItsFollowers()
    {
        Project project = chain();
        project.assign("twist.weights=nothing");
        Evaluator evaluator(test::device());
        const Frame failed = evaluator.evaluate(project, {});
        QCOMPARE(failed.errors.size(), size_t{1});
        WB_VERIFY_CONTAINS(failed.errors.at("twist").what(), "twist: weights: there is no column 'nothing'");
        QVERIFY(!failed.result("histogram") && failed.result("measure"));

        project.assign("twist.weights=");
        QVERIFY(evaluator.evaluate(project, {}).result("histogram"));
    }

    void anInputOfTheWrongKindIsNamed()
    {
        Project project = chain();
        addStep(project, "twist", "histogram");
        QCOMPARE(test::errorOf([&] { Evaluator(test::device()).evaluateFully(project); }),
                 "twist-2: its input must be a mesh or samples, but 'histogram' is a histogram");
    }

    void removingAnItemTakesItsFollowers()
    {
        Project project = chain();
        QCOMPARE(project.upTo("voxelize").names(), (std::vector<std::string>{"knot", "twist", "voxelize"}));
        project.view.shown = "voxelize";
        project.remove("twist");
        QCOMPARE(project.names(), (std::vector<std::string>{"knot", "measure"}));
        QVERIFY(project.view.shown.empty());
    }

    void theNewestRequestWins()
    {
        std::binary_semaphore firstFrame(0);
        std::binary_semaphore allSubmitted(0);
        std::promise<void> done;
        std::vector<uint64_t> answered;
        Runner runner([&](const Request& request, const Frame& /*frame*/) {
            answered.push_back(request.number);
            if (request.number == 1) {
                firstFrame.release();
                allSubmitted.acquire();
            } else {
                done.set_value();
            }
        });
        Request request{openDevice(deviceChoiceNamed(nameOf(test::device().backend()))), chain(), {}, 1};
        runner.submit(request);
        firstFrame.acquire();
        while (++request.number <= 50) {
            runner.submit(request);
        }
        allSubmitted.release();
        done.get_future().wait();
        QCOMPARE(answered, (std::vector<uint64_t>{1, 50}));
    }

    void comparisonFindsOneWrongBit()
    {
        const Mesh mesh = std::get<Mesh>(*Evaluator(test::device()).evaluateFully(chain()).result("twist"));
        std::vector points(mesh.positions.host().begin(), mesh.positions.host().end());
        points[77].y = std::nextafter(points[77].y, 100.0F);
        Mesh changed = mesh;
        changed.positions = Array(std::move(points));
        QCOMPARE(compareData(mesh, mesh).differing, uint64_t{0});
        QCOMPARE(compareData(mesh, changed).differing, uint64_t{1});
        changed = mesh;
        changed.triangles = {};
        QCOMPARE(compareData(mesh, changed).differing, 3 * mesh.triangles.size());
    }

    void aChainAgreesWithTheCpu()
    {
        const ProjectComparison comparison =
            compareDevices(withPicture(), *openDevice(DeviceChoice::Cpu), test::device());
        QCOMPARE(comparison.steps.size(), size_t{7});
        for (const auto& [name, step] : comparison.steps) {
            QVERIFY2(step.passed() && step.elements > 0, name.c_str());
            QCOMPARE(step.picture.has_value(), name == "raytrace");
        }
    }

    void timingsReportTheMedian()
    {
        TimingLog log;
        log.add("cpu", {{"twist", "move", 9}, {"twist", "move", 1}, {"twist", "move", 2}, {"other", "move", 5}});
        log.add("cuda", {{"twist", "move", 0.5}});
        const Table table = log.table({});
        QCOMPARE(table.rows(), size_t{3});
        QCOMPARE(table.column("runs").text(0), "3");
        QCOMPARE(table.column("median_ms").text(0), "2");
        QCOMPARE(table.column("device").text(2), "cuda");
    }
};

WB_TEST_SUITE(EvaluationTest)

} // namespace
} // namespace warpbench

#include "evaluation_test.moc"
