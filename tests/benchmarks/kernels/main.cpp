#include "benchmarks/harness.h"

int main(int argc, char** argv)
{
    return warpbench::bench::runCases(argc, argv, {"warpbench-bench-window", "warpbench-bench-files"});
}
