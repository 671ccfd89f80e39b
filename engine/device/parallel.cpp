#include "device/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace warpbench {

size_t hostThreads()
{
    return static_cast<size_t>(tbb::this_task_arena::max_concurrency());
}

void withHostThreads(size_t threads, const std::function<void()>& work)
{
    tbb::task_arena(static_cast<int>(std::min(threads, hostThreads()))).execute(work);
}

void parallelFor(size_t count, size_t grain, const std::function<void(size_t, size_t)>& body)
{
    tbb::parallel_for(tbb::blocked_range<size_t>(0, count, grain),
                      [&body](const tbb::blocked_range<size_t>& part) { body(part.begin(), part.end()); });
}

simd::Level simd::levelOfThisProcessor()
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("x86-64-v4")) {
        return Level::Avx512;
    }
    if (__builtin_cpu_supports("x86-64-v3")) {
        return Level::Avx2;
    }
#endif
    return Level::Baseline;
}

} // namespace warpbench
