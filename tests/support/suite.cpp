#include "support/suite.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <iostream>

namespace warpbench::test {
namespace {

Device* deviceUnderTest = nullptr;

std::map<std::string, SuiteFactory>& suites()
{
    static std::map<std::string, SuiteFactory> registered;
    return registered;
}

} // namespace

Device& device()
{
    return *deviceUnderTest;
}

void onOneCpuThread(const std::function<void(Device&)>& work)
{
    tbb::task_arena(1).execute([&work] { work(*openDevice(DeviceChoice::Cpu)); });
}

std::filesystem::path sourceFolder()
{
    return qEnvironmentVariable("WARPBENCH_SOURCE_DIR", WARPBENCH_SOURCE_DIR).toStdString();
}

std::filesystem::path corpusFile(const std::string& relativePath)
{
    const QString besideCheckout = QString::fromStdString(sourceFolder() / "../shared/corpus");
    return std::filesystem::path(qEnvironmentVariable("WARPBENCH_CORPUS", besideCheckout).toStdString()) / relativePath;
}

bool registerSuite(const char* sourceFile, SuiteFactory factory)
{
    const std::string file = std::filesystem::path(sourceFile).filename();
    return suites().emplace(file.substr(0, file.rfind("_test.cpp")), factory).second;
}

int runSuites(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv, argv + argc);
    if (argc < 2 || (arguments[1] != "cpu" && arguments[1] != "cuda") || (argc > 2 && !suites().contains(argv[2]))) {
        std::cerr << "usage: " << arguments[0] << " cpu|cuda [SUITE [QT TEST OPTION]...]\n";
        return 2;
    }
#ifdef __SANITIZE_THREAD__
    // ThreadSanitizer cannot see how oneTBB's library hands over tasks, and would report each as a race.
    const tbb::global_control noWorkers(tbb::global_control::max_allowed_parallelism, 1);
#endif
    std::unique_ptr<Device> chosen;
    try {
        chosen = openDevice(arguments[1] == "cuda" ? DeviceChoice::Cuda : DeviceChoice::Cpu);
    } catch (const Error& error) {
        std::cout << "SKIP: " << error.what() << '\n';
        return 77;
    }
    deviceUnderTest = chosen.get();

    QStringList options{argv[0]};
    std::copy(argv + std::min(argc, 3), argv + argc, std::back_inserter(options));
    int failures = 0;
    for (const auto& [name, factory] : suites()) {
        if (argc == 2 || name == arguments[2]) {
            failures += QTest::qExec(factory().get(), options);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace warpbench::test
