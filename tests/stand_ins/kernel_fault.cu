// Preloaded, it ends the program's CUDA context with a real trap, once the file STAND_IN_TRIGGER exists.

#include <cstdlib>
#include <filesystem>
#include <thread>

namespace {

__global__ void fault()
{
    __trap();
}

__attribute__((constructor)) void lieInWait()
{
    if (const char* trigger = std::getenv("STAND_IN_TRIGGER")) {
        std::thread([trigger] {
            while (!std::filesystem::exists(trigger)) {
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
            }
            fault<<<1, 1>>>();
            cudaDeviceSynchronize();
        }).detach();
    }
}

} // namespace
