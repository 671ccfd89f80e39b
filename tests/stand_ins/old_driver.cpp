// A libcuda.so.1 that is older than the runtime. With STAND_IN_CUDA_VERSION=0 it tells what no driver at all does.

#include <cstdlib>
#include <string>

extern "C" int cuDriverGetVersion(int* version)
{
    const char* given = std::getenv("STAND_IN_CUDA_VERSION");
    *version = given != nullptr ? std::stoi(given) : 12040;
    return 0;
}
