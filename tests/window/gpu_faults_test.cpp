#include "support/hardship.h"
#include "support/pictures.h"
#include "window/gpu_user.h"

#include <QDockWidget>
#include <QLabel>
#include <QOpenGLContext>

#include <dlfcn.h>

namespace warpbench {
namespace {

using test::GpuUser;
using test::shareChanged;
using test::shareDrawn;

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
        if (test::device().isCuda()) {
            const Device* first = &user.workspace().results.device();
            user.press("retryOnGpu");
            QVERIFY(&user.workspace().results.device() != first && user.deviceName().contains("NVIDIA"));
            QTRY_VERIFY(user.notice().contains("ran out of memory"));
        }
        user.press("continueOnCpu");
        QCOMPARE(user.notice(), "");
        WB_VERIFY_CONTAINS(user.deviceName(), "CPU");
        QTRY_VERIFY(shareChanged(user.picture(), before) < 0.01);
    }

    void workGoesOnOnTheCpuAfterAKernelFaults()
    {
        if (test::device().isCuda()) {
            QSKIP("a real illegal access stops every program on the card");
        }
        GpuUser user;
        user.trigger("newView");
        user.find<QDockWidget>("timingsDock").raise();
        const QImage before = user.picture();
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
        std::vector<std::string> warnings;
        QVERIFY(!openDevice(DeviceChoice::Cpu, &warnings)->isCuda() && warnings.empty());
        QVERIFY(!openDevice(DeviceChoice::Auto, &warnings)->isCuda());
        WB_VERIFY_CONTAINS(warnings.at(0).c_str(), "driver is too old");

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
