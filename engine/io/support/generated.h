#pragma once

#include "core/array.h"
#include "device/parallel.h"

#include <atomic>

namespace warpbench::io {

// Enough light work to be worth a thread.
constexpr size_t itemsPerTask = 1 << 15;

// Of make(0), make(1) and so on, on all threads.
template <class T, class Make>
Array<T> generated(size_t count, const Make& make)
{
    Array<T> values(count);
    parallelFor(count, itemsPerTask, [&make, out = values.writable()](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            out[index] = make(index);
        }
    });
    return values;
}

template <class To, class From, class Convert>
Array<To> converted(const Array<From>& values, const Convert& convert)
{
    return generated<To>(values.size(),
                         [&convert, from = values.host()](size_t index) { return convert(from[index]); });
}

// Whether holds(0), holds(1) or any other below `count` is true, on all threads.
template <class Predicate>
bool anyIndex(size_t count, const Predicate& holds)
{
    std::atomic<bool> found = false;
    parallelFor(count, itemsPerTask, [&](size_t begin, size_t end) {
        bool any = found;
        for (size_t index = begin; index < end && !any; ++index) {
            any = holds(index);
        }
        if (any) {
            found = true;
        }
    });
    return found;
}

} // namespace warpbench::io
