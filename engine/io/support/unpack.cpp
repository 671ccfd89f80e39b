#include "io/support/unpack.h"

#include "core/message.h"
#include "device/parallel.h"

#define ZLIB_CONST
#include <zlib.h>

#include <cstring>

namespace warpbench::io {
namespace {

constexpr size_t stepBytes = size_t{1} << 20;

} // namespace

struct Unpacker::Stream : z_stream {
    Stream() : z_stream{}
    {
        constexpr int gzipOrZlib = 32;
        if (inflateInit2(this, MAX_WBITS + gzipOrZlib) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~Stream() { inflateEnd(this); }

    bool ended = false;
};

bool isGzip(std::string_view bytes)
{
    return bytes.starts_with("\x1f\x8b");
}

Unpacker::Unpacker(InputFile& file, std::string_view part, bool compressed)
    : m_file(file), m_rest(part), m_stream(compressed ? std::make_unique<Stream>() : nullptr)
{
}

Unpacker::~Unpacker() = default;

void Unpacker::require(size_t size) const
{
    constexpr size_t bestDeflateRatio = 1032;
    if (size > (m_stream ? (m_rest.size() + 8) * bestDeflateRatio : m_rest.size())) {
        throw m_file.errorAtOffset(
            m_rest.begin(),
            m_stream ? phrase("{} bytes should follow but only {} compressed ones do; the file is truncated", size,
                              m_rest.size())
                     : phrase("{} bytes should follow but only {} do; the file is truncated", size, m_rest.size()));
    }
}

size_t Unpacker::inflateSome(std::span<std::byte> destination)
{
    Stream& stream = *m_stream;
    // Parallel compressors write several gzip members in a row.
    if (stream.ended && isGzip(m_rest)) {
        inflateReset(&stream);
        stream.ended = false;
    }
    stream.next_in = reinterpret_cast<const Bytef*>(m_rest.data());
    stream.avail_in = static_cast<uInt>(std::min(m_rest.size(), stepBytes));
    stream.next_out = reinterpret_cast<Bytef*>(destination.data());
    stream.avail_out = static_cast<uInt>(destination.size());
    const int status = stream.ended ? Z_BUF_ERROR : inflate(&stream, Z_NO_FLUSH);
    m_rest = {reinterpret_cast<const char*>(stream.next_in), m_rest.end()};
    if (status != Z_OK && status != Z_STREAM_END) {
        throw m_file.errorAtOffset(m_rest.begin(), status == Z_BUF_ERROR
                                                       ? phrase("the compressed data ends early; the file is truncated")
                                                       : phrase("the compressed data is damaged"));
    }
    stream.ended = status == Z_STREAM_END;
    return destination.size() - stream.avail_out;
}

// On all threads, since the time goes to faulting in the pages of both sides.
size_t Unpacker::copySome(std::span<std::byte> destination)
{
    const size_t step = std::clamp(destination.size() / 8, stepBytes, 8 * hostThreads() * stepBytes);
    const size_t count = std::min(destination.size(), step);
    parallelFor(count, 4 * stepBytes,
                [&](size_t begin, size_t end) { std::memcpy(&destination[begin], &m_rest[begin], end - begin); });
    m_rest.remove_prefix(count);
    return count;
}

void Unpacker::fill(std::span<std::byte> destination)
{
    while (!destination.empty()) {
        const size_t count =
            m_stream ? inflateSome(destination.first(std::min(destination.size(), stepBytes))) : copySome(destination);
        destination = destination.subspan(count);
        m_file.passed(m_rest.begin());
    }
}

Bytes Unpacker::read(size_t size)
{
    require(size);
    Bytes bytes(size);
    fill({bytes.writable(), size});
    return bytes;
}

void Unpacker::skip(size_t size)
{
    require(size);
    for (size_t done = 0; done < size; done += stepBytes) {
        read(std::min(stepBytes, size - done));
    }
}

void Unpacker::finish()
{
    std::byte extra{};
    while (m_stream && !m_stream->ended && inflateSome({&extra, 1}) == 0) {
    }
}

size_t checkedProduct(std::initializer_list<size_t> factors)
{
    constexpr size_t largest = size_t{1} << 48;
    size_t product = 1;
    for (const size_t factor : factors) {
        if (factor == 0 || factor > largest / product) {
            throw Error(factor == 0 ? phrase("the header gives a size of zero")
                                    : phrase("the header gives sizes that no file can hold"));
        }
        product *= factor;
    }
    return product;
}

void swapBytes(Bytes& values, size_t valueSize)
{
    std::byte* first = values.writable();
    for (size_t offset = 0; valueSize > 1 && offset < values.size(); offset += valueSize) {
        std::reverse(first + offset, first + offset + valueSize);
    }
}

} // namespace warpbench::io
