#include "support/suite.h"

#ifdef QT_WIDGETS_LIB
#include "widgets/application.h"
using TestApplication = warpbench::Application;
#else
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv)
{
    const TestApplication application(argc, argv);
    return warpbench::test::runSuites(argc, argv);
}
