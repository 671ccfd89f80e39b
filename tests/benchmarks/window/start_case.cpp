#include "benchmarks/window/start_case.h"

#include "app/window/file_actions.h"
#include "benchmarks/harness.h"
#include "benchmarks/window/session.h"
#include "device/card.h"
#include "widgets/examples.h"

#include <QProcess>

#include <iostream>

namespace warpbench::bench {
namespace {

double timeStart(const Device& device)
{
    startApplication();
    std::vector<double> times;
    for (int run = 0; run < 3; ++run) {
        QProcess child;
        const double start = clockMilliseconds();
        child.start(QCoreApplication::applicationFilePath(), {firstFrameOption.c_str(), nameOf(device.backend())});
        require(child.waitForReadyRead(120'000), "the tour shows");
        times.push_back(clockMilliseconds() - start);
        const QList<QByteArray> clocks = child.readLine().trimmed().split(' ');
        report(std::to_string(run + 1), {{"loaded", clocks.value(0).toDouble() - start},
                                         {"device", clocks.value(1).toDouble() - start},
                                         {"window", clocks.value(2).toDouble() - start},
                                         {"frame", times.back()}});
        child.waitForFinished();
    }
    std::ranges::sort(times);
    return times[1];
}

const bool added = addCase("use/start", timeStart);

} // namespace

void showTourAndExit(const std::string& device)
{
    const double loaded = clockMilliseconds();
    startApplication();
    std::shared_ptr<Device> opened = openDevice(claimDevice(device));
    const double hasDevice = clockMilliseconds();
    MainWindow window(std::move(opened));
    window.resumeSession();
    window.files().open(examples().at(0).file);
    window.show();
    const double shown = clockMilliseconds();
    const SceneView& view = window.workspace().view;
    QObject::connect(&view, &QOpenGLWidget::frameSwapped, &window, [&] {
        if (!view.scene().bounds().empty()) {
            std::cout << std::fixed << loaded << ' ' << hasDevice << ' ' << shown << '\n' << std::flush;
            std::_Exit(0);
        }
    });
    QApplication::exec();
    std::_Exit(1);
}

} // namespace warpbench::bench
