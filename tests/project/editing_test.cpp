#include "core/text.h"
#include "project/catalogue.h"
#include "project/compare.h"
#include "project/editing.h"
#include "project/evaluator.h"
#include "support/suite.h"

namespace warpbench {
namespace {

// From "NAME<INPUT[+VOLUME]" for each step, whose type is its name up to a dot.
Project projectOf(const std::string& outline)
{
    Project project;
    for (const std::string& entry : split(outline, ' ')) {
        const std::vector<std::string> parts = split(entry, '<');
        Step step{parts[0], &findStepType(split(parts[0], '.')[0])};
        for (const std::string& source : split(parts.size() > 1 ? parts[1] : "", '+')) {
            step.inputs.emplace(step.inputs.empty() ? "input" : "volume", source);
        }
        for (const char* size : {"segments", "sides", "resolution"}) {
            if (std::ranges::count(step.type->parameters, size, &Parameter::key) > 0) {
                step.values[size] = std::vector{16.0};
            }
        }
        project.add(step);
    }
    return project;
}

std::string outlineOf(const std::optional<Project>& project)
{
    if (!project) {
        return "refused";
    }
    project->check();
    const auto entryOf = [](const Step& step) {
        const std::string sources = joined(namesOf(step.inputs, [](const auto& input) { return input.second; }), "+");
        return sources.empty() ? step.name : step.name + "<" + sources;
    };
    return joined(namesOf(project->steps, entryOf), " ");
}

struct Evaluated {
    explicit Evaluated(const std::string& outline) : project(projectOf(outline)) {}

    Project project;
    Frame frame = Evaluator(test::device()).evaluate(project, {});
    Editing editing{project, frame};
};

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void deletingReconnectsTheFollowersThatCanBe()
    {
        const Evaluated chain("knot twist<knot voxelize<twist histogram<voxelize");
        QCOMPARE(outlineOf(chain.editing.without("twist")), "knot voxelize<knot histogram<voxelize");
        QCOMPARE(outlineOf(chain.editing.without("voxelize")), "knot twist<knot histogram<twist");
        QCOMPARE(outlineOf(chain.editing.without("knot")), "");

        const Evaluated two("knot color-field voxelize<knot+color-field sample-volume<knot+color-field");
        QCOMPARE(outlineOf(two.editing.without("color-field")), "knot voxelize<knot");
    }

    void stepsThatKeepTheirKindChangePlaces()
    {
        const Evaluated chain("knot twist<knot transform<twist voxelize<transform");
        const std::string swapped = "knot transform<knot twist<transform voxelize<twist";
        QCOMPARE(outlineOf(chain.editing.runEarlier("transform")), swapped);
        QCOMPARE(outlineOf(chain.editing.runLater("twist")), swapped);
        for (const char* fixed : {"knot", "twist", "voxelize", "absent"}) {
            QCOMPARE(outlineOf(chain.editing.runEarlier(fixed)), "refused");
        }
    }

    void aStepIsPutInTheMiddleOfAChain()
    {
        const Evaluated fork("knot voxelize<knot histogram<voxelize measure<knot twist<knot");
        QCOMPARE(outlineOf(fork.editing.inserted("twist")),
                 "knot twist<knot voxelize<twist histogram<voxelize measure<twist");
        QCOMPARE(outlineOf(fork.editing.inserted("voxelize")), "refused");
        QCOMPARE(outlineOf(Evaluated("knot twist<knot").editing.inserted("twist")), "refused");
    }

    void movingInTheListChangesNoInput()
    {
        const Evaluated fork("knot voxelize<knot histogram<voxelize measure<knot");
        QCOMPARE(outlineOf(fork.editing.moved("voxelize", 1)), "knot measure<knot voxelize<knot histogram<voxelize");
        QCOMPARE(outlineOf(fork.editing.moved("measure", -1)), "knot measure<knot voxelize<knot histogram<voxelize");
        QCOMPARE(outlineOf(fork.editing.moved("measure", 1)), "refused");
        QCOMPARE(outlineOf(fork.editing.duplicated("voxelize", "copy")),
                 "knot voxelize<knot copy<knot histogram<voxelize measure<knot");
    }

    void aRenamedItemKeepsItsFollowersAndItsPlaceInTheView()
    {
        Project project = projectOf("knot twist<knot");
        project.view = {"knot", {"knot"}};
        project.rename(project.steps[0].name, "rope");
        QCOMPARE(outlineOf(project), "rope twist<rope");
        QCOMPARE(project.view, (ViewState{"rope", {"rope"}}));
        for (const char* unusable : {"twist", "", "a/b"}) {
            QVERIFY(!test::errorOf([&] { project.rename("rope", unusable); }).isEmpty());
        }
        QCOMPARE(outlineOf(project), "rope twist<rope");
    }

    void aDisabledStepIsAsIfAbsent()
    {
        Project project = projectOf("knot twist<knot twist.2<twist voxelize<twist.2");
        project.assign("twist.angle=90");
        project.step("twist")->enabled = false;
        project.step("twist.2")->enabled = false;
        QCOMPARE(outlineOf(project.withoutDisabled()), "knot voxelize<knot");
        QVERIFY(compareData(*Evaluator(test::device()).evaluateFully(project).result("voxelize"),
                            *Evaluated("knot voxelize<knot").frame.result("voxelize"))
                    .passed());
    }

    void aDatasetThatWasNotReadIsAnErrorAndKeepsItsSteps()
    {
        Project project = projectOf("twist<scan voxelize<twist");
        project.add(Dataset{.name = "scan", .fault = "scan.ply: there is no such file"});
        QCOMPARE(test::errorOf([&] { Evaluator(test::device()).evaluateFully(project); }),
                 "scan.ply: there is no such file");
        QCOMPARE(outlineOf(Editing(project, {}).without("twist")), "voxelize<scan");
    }

    void onlyStepsThatWouldReadTheSelectionFitIt()
    {
        const StepType sample = findStepType("sample-volume");
        const Evaluated both("knot color-field measure<knot");
        QVERIFY(both.editing.fits(sample, "knot"));
        QVERIFY(both.editing.fits(sample, "color-field"));
        QVERIFY(!both.editing.fits(sample, "measure"));
        QVERIFY(!both.editing.fits(findStepType("voxelize"), "color-field"));
        const Evaluated alone("knot");
        QVERIFY(!alone.editing.fits(sample, "knot"));
        WB_VERIFY_CONTAINS(test::errorOf([&] { alone.editing.stepFor(sample, "knot"); }), "needs a volume");
    }
};

WB_TEST_SUITE(EditingTest)

} // namespace
} // namespace warpbench

#include "editing_test.moc"
