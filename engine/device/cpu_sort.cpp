// A radix sort from the highest bits that differ. After a pass or two each bucket fits in the cache, and most bits of
// a long key are never looked at.

#include "device/cpu_sort.h"

#include "core/vector.h"
#include "device/parallel.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace warpbench {
namespace {

constexpr size_t mostInserted = 32;
constexpr size_t itemsPerTask = size_t{1} << 17;

// `to` may be `from`.
template <class Key>
void insertInOrder(const KeyedValues<Key>& from, const KeyedValues<Key>& to)
{
    for (size_t item = 0; item < from.keys.size(); ++item) {
        const Key key = from.keys[item];
        const uint32_t value = from.values[item];
        size_t place = item;
        for (; place > 0 && to.keys[place - 1] > key; --place) {
            to.keys[place] = to.keys[place - 1];
            to.values[place] = to.values[place - 1];
        }
        to.keys[place] = key;
        to.values[place] = value;
    }
}

// Short lists are many, and not worth a task.
template <class Body>
void forEachBelow(size_t count, bool inParallel, const Body& body)
{
    const auto loop = [&body](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            body(index);
        }
    };
    inParallel ? parallelFor(count, 1, loop) : loop(0, count);
}

// The result is left in `from` or else in `other`.
template <class Key>
void sortInto(const KeyedValues<Key>& from, const KeyedValues<Key>& other, bool intoFrom)
{
    const size_t size = from.keys.size();
    Key differing = 0;
    if (size > mostInserted) {
        for (const Key key : from.keys) {
            differing |= key ^ from.keys.front();
        }
    }
    if (differing == 0) {
        insertInOrder(from, intoFrom ? from : other);
        return;
    }

    const int keyBits = std::bit_width(differing);
    const int digitBits = std::min({keyBits, 11, static_cast<int>(std::bit_width(size)) - 2});
    const size_t buckets = size_t{1} << digitBits;
    const size_t tasks = divideRoundingUp(size, itemsPerTask);
    std::vector<size_t> places(tasks * buckets);
    const auto forEachItem = [&](const auto& visit) {
        forEachBelow(tasks, tasks > 1, [&](size_t task) {
            const Key* keys = from.keys.data();
            size_t* own = &places[task * buckets];
            const size_t end = std::min(size, (task + 1) * itemsPerTask);
            for (size_t item = task * itemsPerTask; item < end; ++item) {
                visit(item, own[keys[item] >> (keyBits - digitBits) & (buckets - 1)]++);
            }
        });
    };
    forEachItem([](size_t /*item*/, size_t /*place*/) {});
    size_t total = 0;
    for (size_t bucket = 0; bucket < buckets; ++bucket) {
        for (size_t task = 0; task < tasks; ++task) {
            total += std::exchange(places[task * buckets + bucket], total);
        }
    }
    forEachItem([from, other](size_t item, size_t place) {
        other.keys[place] = from.keys[item];
        other.values[place] = from.values[item];
    });
    const std::span ends = std::span(places).last(buckets);
    forEachBelow(buckets, tasks > 1, [&](size_t bucket) {
        const size_t begin = bucket == 0 ? 0 : ends[bucket - 1];
        sortInto(other.part(begin, ends[bucket]), from.part(begin, ends[bucket]), !intoFrom);
    });
}

} // namespace

template <class Key>
void sortOnHost(const KeyedValues<Key>& items, const KeyedValues<Key>& spare)
{
    sortInto(items, spare, true);
}

template void sortOnHost(const KeyedValues<uint32_t>&, const KeyedValues<uint32_t>&);
template void sortOnHost(const KeyedValues<uint64_t>&, const KeyedValues<uint64_t>&);

} // namespace warpbench
