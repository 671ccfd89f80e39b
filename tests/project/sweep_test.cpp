#include "core/text.h"
#include "project/catalogue.h"
#include "project/sweep_run.h"
#include "support/suite.h"

#include <nlohmann/json.hpp>

namespace warpbench {
namespace {

Project example()
{
    Project project;
    project.add(Step{.type = &findStepType("knot")});
    project.add(Step{.type = &findStepType("subdivide"), .inputs = {{"input", "knot"}}});
    project.add(Step{.type = &findStepType("stretch"), .inputs = {{"input", "subdivide"}}});
    project.add(Step{.type = &findStepType("measure"), .inputs = {{"input", "stretch"}}});
    project.assign("knot.segments=32");
    project.assign("knot.sides=8");
    return project;
}

std::string valuesOf(const std::string& sweep)
{
    return joined(namesOf(parseSweep(example(), sweep, launchSettings()), &Assignment::value), " ");
}

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void listsAndRangesBecomeAssignments()
    {
        QCOMPARE(valuesOf("stretch.factor=0, 0.5,1"), "0 0.5 1");
        QCOMPARE(valuesOf("stretch.factor=-0.3:0.3:0.1"), "-0.3 -0.2 -0.1 0 0.1 0.2 0.3");
        QCOMPARE(valuesOf("stretch.factor=1:0/3"), "1 0.5 0");
        QCOMPARE(valuesOf("block-size=32:1000:x2"), "32 64 128 256 512");
        QCOMPARE(valuesOf("subdivide.levels=0:2"), "0 1 2");
        QCOMPARE(valuesOf("stretch.axis=x,z"), "x z");
        QCOMPARE(valuesOf("stretch.pivot=origin;1,2,3"), "origin 1,2,3");
        QCOMPARE(valuesOf("stretch.limits=0,1:0.5,0.5/3"), "0,1 0.25,0.75 0.5,0.5");
    }

    void wrongSweepsAreNamed()
    {
        for (const auto& [sweep, cause] :
             std::map<std::string, const char*>{{"stretch.factor", "STEP.PARAMETER=VALUES"},
                                                {"strech.factor=1", "did you mean 'stretch'"},
                                                {"stretch.factor=-2:1:1", "from -0.6 up"},
                                                {"stretch.factor=0:1:0", "never lead"},
                                                {"stretch.factor=0:1:1e-9", "up to 100000"},
                                                {"stretch.factor=", "no values"},
                                                {"block-size=64,100", "power of two"}}) {
            WB_VERIFY_CONTAINS(test::errorOf([&] { runSweep(example(), test::device(), {{sweep}}); }), cause);
        }
    }

    void onlyTheAffectedStepsAreRepeated()
    {
        const auto points = runSweep(example(), test::device(), {{"stretch.factor=0.5,2"}, 1, 3});
        QCOMPARE(points.size(), size_t{2});
        WB_VERIFY_NEAR(
            points[1].quantities.at("measure.bbox_max.y") - points[1].quantities.at("measure.bbox_min.y"),
            2 * (points[0].quantities.at("measure.bbox_max.y") - points[0].quantities.at("measure.bbox_min.y")), 1e-5);
        QCOMPARE(points[0].kernels.front().kernel, "stretch");
        QCOMPARE(points[0].kernels.back().kernel, "total");
        QVERIFY(std::ranges::all_of(points[0].kernels, [](const auto& kernel) { return kernel.runs == 3; }));
    }

    void noLaunchShapeChangesAResult()
    {
        const auto points =
            runSweep(example(), test::device(), {{"block-size=32:1024:x2", "subdivide.levels=3"}, 0, 1});
        QCOMPARE(points.size(), size_t{6});
        for (const SweepPoint& point : points) {
            QVERIFY(point.quantities == points.front().quantities);
        }
        QCOMPARE(test::device().blockSizeOr(7), 7U);
    }

    void aSlowdownPastTheToleranceIsReported()
    {
        const auto timed = [](double first, double second, const char* device = "cpu") {
            return std::vector<SweepPoint>{
                {{{"a.b", "1"}}, {{.step = "a", .kernel = "k", .device = device, .medianMilliseconds = first}}},
                {{{"a.b", "2"}}, {{.step = "a", .kernel = "k", .device = device, .medianMilliseconds = second}}}};
        };
        const Table baseline = sweepTable(timed(1, 2), {});
        const BaselineCheck check = checkBaseline(timed(1.09, 2.3), baseline, 0.1);
        QCOMPARE(check.compared, size_t{2});
        QCOMPARE(check.slowdowns.size(), size_t{1});
        QCOMPARE(check.slowdowns.front().baselineMilliseconds, 2);
        QCOMPARE(checkBaseline(timed(9, 9, "cuda"), baseline, 0.1).compared, size_t{0});
    }

    void theLogHasPercentilesRatesAndATrace()
    {
        TimingLog log;
        for (int run = 1; run <= 21; ++run) {
            log.add("cpu", {{"stretch", "k", 1.0 * run, 100.0 * run, {11'000, 22'000}}});
        }
        log.addViewTimes("cpu", {{TimingLog::viewStep, "draw", 1, 50, {}, Activity::Draw},
                                 {TimingLog::viewStep, "draw", 2, 2130, {}, Activity::Draw},
                                 {TimingLog::viewStep, "draw", 3, 2200, {}, Activity::Draw}});
        const Table table = log.table(example());
        QCOMPARE(table.column("p95_ms").text(0), "20");
        QCOMPARE(table.column("items_per_s").hostView()[0], 1e6);
        QCOMPARE(table.column("bytes_per_s").hostView()[0], 2e6);
        WB_VERIFY_CONTAINS(table.column("parameters").text(0).c_str(), "factor=0.5 ");
        QCOMPARE(log.lastFrame().size(), size_t{2});
        QCOMPARE(log.lastFrame().back().milliseconds, 2);
        const auto last = nlohmann::json::parse(log.trace())["traceEvents"].back();
        QVERIFY(last["name"] == "draw" && last["ph"] == "X" && last["ts"] == 2150'000 && last["dur"] == 3000);

        log.add("cpu", {{"stretch", "k", 1, 3000}});
        log.addViewTimes("cpu", {{TimingLog::viewStep, "draw", 1, 9000, {}, Activity::Draw}});
        QCOMPARE(log.lastFrame().size(), size_t{1});
    }
};

WB_TEST_SUITE(SweepTest)

} // namespace
} // namespace warpbench

#include "sweep_test.moc"
