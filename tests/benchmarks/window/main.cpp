#include "benchmarks/harness.h"
#include "benchmarks/window/start_case.h"

#include <unistd.h>

#include <cstdlib>

int main(int argc, char** argv)
{
    if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) {
        std::string launcher = WARPBENCH_WITH_DISPLAY;
        std::vector<char*> arguments(argv, argv + argc + 1);
        arguments.insert(arguments.begin(), launcher.data());
        execv(launcher.c_str(), arguments.data());
        std::perror("the window's cases need a display");
        return 1;
    }
    if (argc == 3 && argv[1] == warpbench::bench::firstFrameOption) {
        warpbench::bench::showTourAndExit(argv[2]);
    }
    return warpbench::bench::runCases(argc, argv);
}
