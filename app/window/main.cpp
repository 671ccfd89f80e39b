#include "app/window/file_actions.h"
#include "app/window/main_window.h"
#include "device/card.h"
#include "io/project_file.h"
#include "widgets/application.h"
#include "widgets/languages.h"

#include <QCommandLineParser>
#include <QMessageBox>

#include <iostream>

namespace {

int report(const warpbench::Error& error)
{
    std::cerr << "error: " << error.what() << '\n';
    return error.exitStatus();
}

int runWindow(const QString& deviceName, QStringList files)
{
    using namespace warpbench;
    const DeviceChoice choice = claimDevice(deviceName.toStdString());
    MainWindow window(openDevice(choice));
    window.resumeSession();
    if (const auto warning = fallbackWarning(choice, window.workspace().results.device())) {
        window.workspace().messages.warn({*warning});
    }
    // A project comes first, so that the other files are added to it.
    std::ranges::stable_partition(files, [](const QString& file) { return isProjectFile(file.toStdString()); });
    for (const QString& file : std::as_const(files)) {
        window.files().open(file.toStdString());
    }
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    using namespace warpbench;
    try {
        const Application application(argc, argv);
        useLanguage(preferredLanguage());
        QCommandLineParser parser;
        parser.setApplicationDescription(MainWindow::tr("A GPU workbench for meshes, volumes and tables."));
        parser.addHelpOption();
        parser.addVersionOption();
        parser.addOption({"device", MainWindow::tr("Where kernels run."), "auto|cpu|cuda|cuda:N", "auto"});
        parser.addPositionalArgument("FILE", MainWindow::tr("Data or a project to open."), "[FILE...]");
        parser.process(application);

        if (const std::optional<Error> lack = Application::lackOfOpenGl()) {
            // Whoever starts the window from a desktop's menu sees no terminal. A plain dialog needs no OpenGL.
            const int status = report(*lack);
            QMessageBox::critical(nullptr, QApplication::applicationName(), lack->what());
            return status;
        }
        return runWindow(parser.value("device"), parser.positionalArguments());
    } catch (const std::exception& exception) {
        return report(asError(exception));
    }
}
