#pragma once

#include <cstddef>
#include <functional>

namespace warpbench {

// The host threads that parallelFor() may use.
size_t hostThreads();

// Runs `work` with no more than this many.
void withHostThreads(size_t threads, const std::function<void()>& work);

// Calls `body` on disjoint parts [begin, end) of [0, count), on all host threads. Parts are split no further
// once they are `grain` or smaller.
void parallelFor(size_t count, size_t grain, const std::function<void(size_t begin, size_t end)>& body);

namespace simd {

enum class Level { Baseline, Avx2, Avx512 };

Level levelOfThisProcessor();

#ifdef __x86_64__
template <class Work>
__attribute__((target("avx2,fma,bmi,bmi2,popcnt"), flatten)) void runAvx2(const Work& work)
{
    work();
}

template <class Work>
__attribute__((target("avx512f,avx512vl,avx512bw,avx512dq,avx2,fma,bmi,bmi2,popcnt"), flatten)) void
runAvx512(const Work& work)
{
    work();
}
#endif

// Runs `work`, with all that it calls inlined and compiled for the widest vectors this processor has.
template <class Work>
void run(const Work& work)
{
#ifdef __x86_64__
    switch (levelOfThisProcessor()) {
    case Level::Avx512:
        return runAvx512(work);
    case Level::Avx2:
        return runAvx2(work);
    case Level::Baseline:
        break;
    }
#endif
    work();
}

} // namespace simd
} // namespace warpbench
