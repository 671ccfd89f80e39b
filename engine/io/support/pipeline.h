#pragma once

#include "core/array.h"
#include "io/atomic_write.h"
#include "io/support/input_file.h"

#include <functional>
#include <string>

namespace warpbench::io {

// Small enough that a block and what is made of it stay in a core's cache.
constexpr size_t blockBytes = size_t{256} << 10;

using Completion = std::function<void()>;
using Work = std::function<Completion()>;

// Takes work from `next` until it gives none, runs it on all threads, and runs what each returns in the order in
// which it was taken. Few parts are in flight at once, and the fault that comes first in that order is thrown.
void runInOrder(const std::function<Work()>& next);

// Cuts `text` where `cut` says that its first block ends, parses blocks in parallel, and collects them in order.
template <class Cut, class Parse, class Collect>
void parseInBlocks(InputFile& file, std::string_view text, const Cut& cut, const Parse& parse, const Collect& collect)
{
    runInOrder([&]() -> Work {
        if (text.empty()) {
            return {};
        }
        const std::string_view block = text.substr(0, cut(text));
        text.remove_prefix(block.size());
        return [&, block]() -> Completion {
            return [&, block, parsed = parse(block)]() mutable {
                collect(parsed);
                file.passed(block.end());
            };
        };
    });
}

using BlockFormatter = std::function<void(size_t begin, size_t end, std::string& bytes)>;
using ByteSink = std::function<void(std::string_view)>;

// Formats `count` items of about `itemBytes` each in parallel blocks, and hands the bytes to `write` in order.
void formatBlocks(size_t count, size_t itemBytes, const Progress& progress, const BlockFormatter& format,
                  const ByteSink& write);

// The same with format(item, bytes), which appends one item.
template <class Format>
void formatInBlocks(size_t count, size_t itemBytes, const Progress& progress, const Format& format,
                    const ByteSink& write)
{
    const auto formatBlock = [&format](size_t begin, size_t end, std::string& bytes) {
        for (size_t item = begin; item < end; ++item) {
            format(item, bytes);
        }
    };
    formatBlocks(count, itemBytes, progress, formatBlock, write);
}

template <class Format>
void writeInBlocks(AtomicFile& out, size_t count, size_t itemBytes, const Progress& progress, const Format& format)
{
    formatInBlocks(count, itemBytes, progress, format, [&out](std::string_view bytes) { out.write(bytes); });
}

// Bytes that need no formatting, in steps between which the writing can be cancelled.
void writeInSteps(AtomicFile& out, const Bytes& bytes, const Progress& progress);

} // namespace warpbench::io
