#pragma once

#include "core/array.h"
#include "io/support/input_file.h"

namespace warpbench::io {

bool isGzip(std::string_view bytes);

// Reads a part of a file from its start to its end: as stored, or through gzip or zlib.
class Unpacker {
public:
    Unpacker(InputFile& file, std::string_view part, bool compressed);
    ~Unpacker();

    // Each throws if the part is too short, before it allocates where that can be known.
    Bytes read(size_t size);
    void skip(size_t size);
    // Checks the checksum, where the compressed data ends here.
    void finish();

private:
    struct Stream;
    void require(size_t size) const;
    size_t copySome(std::span<std::byte> destination);
    size_t inflateSome(std::span<std::byte> destination);
    void fill(std::span<std::byte> destination);

    InputFile& m_file;
    std::string_view m_rest;
    std::unique_ptr<Stream> m_stream;
};

// The product of sizes from a header. Throws where one is zero or the product is beyond any machine's memory.
size_t checkedProduct(std::initializer_list<size_t> factors);

// Reverses the bytes of each value.
void swapBytes(Bytes& values, size_t valueSize);

} // namespace warpbench::io
