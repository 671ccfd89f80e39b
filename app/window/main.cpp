#include "app/window/file_actions.h"
#include "app/window/main_window.h"
#include "device/card.h"
#include "io/project_file.h"
#include "widgets/application.h"
#include "widgets/languages.h"

#include <QCommandLineParser>

#include <iostream>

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

        MainWindow window(openDevice(claimDevice(parser.value("device").toStdString())));
        window.resumeSession();
        // A project comes first, so that the other files are added to it.
        QStringList files = parser.positionalArguments();
        std::ranges::stable_partition(files, [](const QString& file) { return isProjectFile(file.toStdString()); });
        for (const QString& file : std::as_const(files)) {
            window.files().open(file.toStdString());
        }
        window.show();
        return QApplication::exec();
    } catch (const std::exception& exception) {
        const Error error = asError(exception);
        std::cerr << "error: " << error.what() << '\n';
        return error.exitStatus();
    }
}
