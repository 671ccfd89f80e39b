#include "io/support/pipeline.h"

#include "device/parallel.h"

#include <tbb/parallel_pipeline.h>

#include <atomic>

namespace warpbench::io {
namespace {

Completion rethrowing()
{
    return [fault = std::current_exception()] { std::rethrow_exception(fault); };
}

} // namespace

void runInOrder(const std::function<Work()>& next)
{
    std::atomic<bool> ended = false;
    const auto take = [&](tbb::flow_control& control) -> Work {
        try {
            Work work = ended ? Work() : next();
            if (!work) {
                control.stop();
            }
            return work;
        } catch (...) {
            ended = true;
            return [finish = rethrowing()] { return finish; };
        }
    };
    const auto run = [](const Work& work) {
        try {
            return work();
        } catch (...) {
            return rethrowing();
        }
    };
    // An exception must not pass through oneTBB, which would never destroy the parts that are in flight.
    std::exception_ptr fault;
    const auto complete = [&](const Completion& finish) {
        try {
            if (!fault) {
                finish();
            }
        } catch (...) {
            fault = std::current_exception();
            ended = true;
        }
    };
    using tbb::filter_mode;
    tbb::parallel_pipeline(4 * hostThreads(),
                           tbb::make_filter<void, Work>(filter_mode::serial_in_order, take) &
                               tbb::make_filter<Work, Completion>(filter_mode::parallel, run) &
                               tbb::make_filter<Completion, void>(filter_mode::serial_in_order, complete));
    if (fault) {
        std::rethrow_exception(fault);
    }
}

void formatBlocks(size_t count, size_t itemBytes, const Progress& progress, const BlockFormatter& format,
                  const ByteSink& write)
{
    const size_t perBlock = blockBytes / std::max<size_t>(itemBytes, 1) + 1;
    size_t taken = 0;
    runInOrder([&]() -> Work {
        if (taken == count) {
            return {};
        }
        const size_t begin = taken;
        taken = std::min(count, begin + perBlock);
        return [&, begin, end = taken]() -> Completion {
            std::string bytes;
            bytes.reserve((end - begin) * itemBytes);
            format(begin, end, bytes);
            return [&, end, bytes = std::move(bytes)] {
                write(bytes);
                progress.report(static_cast<double>(end) / static_cast<double>(count));
            };
        };
    });
}

void writeInSteps(AtomicFile& out, const Bytes& bytes, const Progress& progress)
{
    constexpr size_t stepBytes = size_t{16} << 20;
    const std::span all(bytes.host(), bytes.size());
    for (size_t done = 0; done < all.size(); done += stepBytes) {
        progress.report(static_cast<double>(done) / static_cast<double>(all.size()));
        out.writeElements(all.subspan(done, std::min(stepBytes, all.size() - done)));
    }
}

} // namespace warpbench::io
