#include "device/card.h"
#include "support/hardship.h"
#include "support/pictures.h"
#include "window/pretend_gpu.h"
#include "window/user.h"

#include <QDockWidget>
#include <QLabel>
#include <QOpenGLContext>

#include <dlfcn.h>

namespace warpbench {
namespace {

using test::shareChanged;
using test::shareDrawn;

struct Mishap {
    enum Kind { None, TooLarge, IllegalAccess };

    int kind = None;
};

// Hands on a copy of its mesh that lies only on the device, unless that is a GPU and it is told to fail there.
StepResult runRiskyStep(StepContext& context, const Mishap& mishap)
{
    Device& device = context.device;
    if (device.isCuda() && mishap.kind == Mishap::TooLarge) {
        device.allocate<std::byte>(size_t{1} << 40);
    } else if (device.isCuda() && mishap.kind == Mishap::IllegalAccess) {
        device.exclusiveScan("fault", std::span(static_cast<uint32_t*>(nullptr), 1000));
    }
    const auto moved = [&device]<class T>(const Array<T>& array) {
        return device.upload(std::vector(array.host().begin(), array.host().end()));
    };
    Mesh mesh = *meshOf(*context.inputs.front());
    mesh.positions = moved(mesh.positions);
    mesh.boundsCell = moved(mesh.boundsCell);
    return {mesh};
}

const StepType& riskyStep()
{
    static const StepType type = [] {
        Declarations<Mishap> declarations;
        declarations.add(&Mishap::kind, {.key = "mishap", .label = "Mishap", .range = {0, 2}});
        return StepType{.name = "risky", .label = "Risky", .inputs = {{"input", "Mesh", {DataKind::Mesh}}}}.define(
            declarations, runRiskyStep);
    }();
    return type;
}

// A cube with two such steps, on a real GPU or else a pretend one.
class GpuUser : public test::User {
public:
    GpuUser()
        : User(std::make_shared<test::Home>(), test::device().isCuda() ? nullptr : std::make_shared<test::PretendGpu>())
    {
        if (!test::device().isCuda()) {
            trigger("useInterop");
        }
        drop(QString::fromStdString(scratch.write("cube.obj", test::cubeObj)));
        Project changed = project();
        changed.add(Step{"sound", &riskyStep(), {{"input", "cube"}}});
        changed.add(Step{"risky", &riskyStep(), {{"input", "cube"}}});
        workspace().document.edit("Add", changed, "risky");
        settle();
    }

    QString deviceName() const { return find<QLabel>("device").text(); }

    test::TemporaryFolder scratch;
};

// The graphics card and its drivers fail under the window.
class GpuFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aFullGpuOffersTheCpu()
    {
        GpuUser user;
        const QImage before = user.picture();
        QVERIFY(shareDrawn(before) > 0.05);
        user.type("mishap", "1");
        WB_VERIFY_CONTAINS(user.notice(), "ran out of memory");
        WB_VERIFY_CONTAINS(user.lastMessage(), "risky: the GPU has no room");
        user.trigger("undo");
        QCOMPARE(user.notice(), "");
        QTRY_COMPARE(shareChanged(user.picture(), before), 0);

        user.trigger("redo");
        user.press("continueOnCpu");
        QCOMPARE(user.notice(), "");
        WB_VERIFY_CONTAINS(user.deviceName(), "CPU");
        QTRY_VERIFY(shareChanged(user.picture(), before) < 0.01);
    }

    void workGoesOnOnTheCpuAfterAKernelFaults()
    {
        if (test::device().isCuda() && !test::mayTrapTheGpu()) {
            QSKIP("it takes a GPU of its own, and WARPBENCH_TRAP_GPU=1");
        }
        if (test::device().isCuda() && !test::isRerun()) {
            test::rerun("gpu_faults");
            return;
        }
        GpuUser user;
        user.trigger("newView");
        user.find<QDockWidget>("timingsDock").raise();
        const QImage before = user.picture();
        QTest::mouseClick(&user.workspace().view, Qt::LeftButton);
        const DataPointer dataset = user.result("cube");
        const DataPointer stranded = user.result("sound");

        user.type("mishap", "2");
        WB_VERIFY_CONTAINS(user.notice(), "The GPU stopped working");
        WB_VERIFY_CONTAINS(user.lastMessage(), "illegal memory access");
        WB_VERIFY_CONTAINS(test::errorOf([&] { meshOf(*stranded)->positions.host(); }), "CUDA failed");
        // Until the user has chosen, the datasets can be seen, and the project edited and saved.
        const int messages = user.workspace().messages.count();
        for (const char* item : {"sound", "risky", "cube"}) {
            user.select(item);
        }
        QVERIFY(shareDrawn(user.picture()) > 0.05);
        QCOMPARE(user.workspace().messages.count(), messages);
        user.trigger("save", user.scratch / "p.json");
        WB_VERIFY_CONTAINS(user.scratch.read("p.json"), "\"mishap\": 2");
        if (test::device().isCuda()) {
            user.trigger("useCuda");
            WB_VERIFY_CONTAINS(user.lastMessage(), "once Warpbench is restarted");
        }

        user.press("continueOnCpu");
        QCOMPARE(user.notice(), "");
        WB_VERIFY_CONTAINS(user.deviceName(), "CPU");
        QCOMPARE(user.result("cube"), dataset);
        user.select("risky");
        QTRY_VERIFY(shareChanged(user.picture(), before) < 0.01);
        QVERIFY(shareDrawn(user.picture("sceneView2")) > 0.05);
        user.trigger("add-voxelize");
        user.trigger("exportSelection", user.scratch / "voxels.csv");
        WB_VERIFY_CONTAINS(user.lastMessage(), "Exported");
        user.workspace().document.history().setIndex(1);
        QCOMPARE(user.project().names(), std::vector<std::string>{"cube"});
    }

    void theViewsComeBackAfterAResetOfTheDriver()
    {
        if (!test::isRerun()) {
            test::rerun("gpu_faults", test::preloading("graphics-reset"));
            return;
        }
        test::User user;
        user.trigger("add-knot");
        user.trigger("add-twist");
        user.trigger("add-histogram");
        user.select("twist");
        QTRY_VERIFY(shareDrawn(user.picture("histogramChart")) > 0.05);
        const SceneView& view = user.workspace().view;
        const QImage before = user.picture();
        const QString path = user.find<QLabel>("displayPath").text();
        const QPointer<QOpenGLContext> lost = view.context();

        QVERIFY(QSurfaceFormat::defaultFormat().testOption(QSurfaceFormat::ResetNotification));
        if (!reinterpret_cast<bool (*)()>(dlsym(RTLD_DEFAULT, "resetGraphics"))()) {
            QSKIP("the stand-in resets only GLX contexts");
        }
        user.type("angle", "10");
        QTRY_VERIFY(lost.isNull() && view.isValid());
        QTRY_VERIFY(user.lastMessage().contains("The graphics driver was reset"));
        user.trigger("undo");
        QTRY_COMPARE(shareChanged(user.picture(), before), 0);
        QTRY_VERIFY(shareDrawn(user.picture("histogramChart")) > 0.05);
        QCOMPARE(user.find<QLabel>("displayPath").text(), path);
    }

    void anOldDriverIsNamed()
    {
        if (!test::cudaIsBuilt || test::device().isCuda()) {
            QSKIP("it takes a build with CUDA, tested on the CPU");
        }
        if (!test::isRerun()) {
            test::rerun("gpu_faults", test::withDriver(12040));
            return;
        }
        const std::unique_ptr<Device> chosen = openDevice(DeviceChoice::Auto);
        WB_VERIFY_CONTAINS(fallbackWarning(DeviceChoice::Auto, *chosen).value_or("").c_str(), "driver is too old");
        QVERIFY(!fallbackWarning(DeviceChoice::Cpu, *chosen));

        test::User user;
        user.trigger("useCuda");
        WB_VERIFY_CONTAINS(user.lastMessage(), "driver is too old");
        user.trigger("add-knot");
        QVERIFY(user.find<QAction>("useCpu").isChecked() && user.result("knot"));

        QProcess program;
        test::start(program, "warpbench", {"--device", "cuda"}, {});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 3);
        WB_VERIFY_CONTAINS(program.readAllStandardError(), "driver is too old");
    }

    void theProgramSaysWhatItLacks()
    {
        const test::Home home;
        QProcess program;
        test::start(program, "warpbench", {}, {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"QT_QPA_PLATFORM", ""}});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 3);
        WB_VERIFY_CONTAINS(program.readAllStandardError(), "there is no display");

        // It then waits for its dialog to be read.
        test::start(program, "warpbench", {}, {{"QT_QPA_PLATFORM", "xcb"}, {"QT_XCB_GL_INTEGRATION", "none"}});
        program.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY_WITH_TIMEOUT(program.peek(program.bytesAvailable()).contains("has no OpenGL 3.3"), 60'000);
        QVERIFY(!program.waitForFinished(500));
        program.kill();
        program.waitForFinished();
    }
};

WB_TEST_SUITE(GpuFaultsTest)

} // namespace
} // namespace warpbench

#include "gpu_faults_test.moc"
