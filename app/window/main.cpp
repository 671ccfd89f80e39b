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

int runWindow(const QCommandLineParser& options)
{
    using namespace warpbench;
    std::vector<std::string> warnings;
    MainWindow window(openDevice(claimDevice(options.value("device").toStdString()), &warnings));
    window.resumeSession();
    window.workspace().messages.warn(warnings);
    if (options.isSet("after-freeze")) {
        const QString message =
            MainWindow::tr("The GPU stopped working and froze the window, so Warpbench restarted on the CPU. %1")
                .arg(options.value("after-freeze"));
        report(Error(message.toStdString()));
        window.workspace().messages.fail(message);
    }
    QStringList files = options.positionalArguments();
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
        QCommandLineOption afterFreeze("after-freeze", {}, "CAUSE");
        afterFreeze.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(afterFreeze);
        parser.addPositionalArgument("FILE", MainWindow::tr("Data or a project to open."), "[FILE...]");
        parser.process(application);

        if (const std::optional<Error> lack = Application::lackOfOpenGl()) {
            // Whoever starts the window from a desktop's menu sees no terminal. A plain dialog needs no OpenGL.
            const int status = report(*lack);
            QMessageBox::critical(nullptr, QApplication::applicationName(), lack->what());
            return status;
        }
        return runWindow(parser);
    } catch (const std::exception& exception) {
        return report(asError(exception));
    }
}
