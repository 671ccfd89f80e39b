#include "core/message.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "io/volume/storage.h"
#include "io/volume/text_header.h"
#include "io/volume/volume_formats.h"

namespace warpbench::io {
namespace {

ScalarType typeOf(const TextHeader& header)
{
    using enum ScalarType;
    static const std::map<std::string, ScalarType> types = {
        {"met_char", Int8},     {"met_uchar", UInt8},    {"met_short", Int16},     {"met_ushort", UInt16},
        {"met_int", Int32},     {"met_uint", UInt32},    {"met_long", Int32},      {"met_ulong", UInt32},
        {"met_float", Float32}, {"met_double", Float64}, {"met_long_long", Int64}, {"met_ulong_long", UInt64}};
    const std::string name = lowerCase(header.text("elementtype"));
    const auto found = types.find(name.substr(0, name.find("_array")));
    if (found == types.end()) {
        header.fail("elementtype", phrase("the type {} is not supported", excerpt(header.text("elementtype"))));
    }
    return found->second;
}

bool isTrue(const TextHeader& header, const std::string& key)
{
    return lowerCase(header.text(key)).starts_with('t') || header.text(key) == "1";
}

// Of the first of several synonyms that the header has; else none.
std::vector<double> numbersOf(const TextHeader& header, std::initializer_list<const char*> keys, size_t count)
{
    const auto* key = std::ranges::find_if(keys, [&header](const char* name) { return header.has(name); });
    return key == keys.end() ? std::vector<double>() : header.numbers(*key, count);
}

} // namespace

Data readMetaImage(Reading& reading)
{
    InputFile file(reading);
    if (file.contents().starts_with("\xef\xbb\xbf")) {
        file.decodeText();
    }
    const TextHeader header(file, '=', "elementdatafile");
    const size_t count = header.sizes("ndims", 1).front();
    const std::vector<size_t> sizes = header.sizes("dimsize", count);
    if (count > 4 || !header.has("elementdatafile")) {
        header.fail(count > 4 ? "ndims" : "elementdatafile", phrase("more than four dimensions are not supported"));
    }
    Storage storage{.files = header.text("elementdatafile"), .skippedBytes = header.whole("headersize", 0)};
    storage.files = lowerCase(storage.files) == "local" ? std::string_view() : storage.files;
    if (isTrue(header, "compresseddata")) {
        storage.encoding = Storage::Encoding::Compressed;
    } else if (header.has("binarydata") && !isTrue(header, "binarydata")) {
        storage.encoding = Storage::Encoding::Text;
    }
    Grid grid{.components =
                  header.has("elementnumberofchannels") ? header.sizes("elementnumberofchannels", 1).front() : 1,
              .type = typeOf(header),
              .bigEndian = storage.encoding != Storage::Encoding::Text &&
                           (isTrue(header, "binarydatabyteordermsb") || isTrue(header, "elementbyteordermsb"))};
    const std::vector<double> spacing = numbersOf(header, {"elementspacing", "elementsize"}, count);
    const std::vector<double> origin = numbersOf(header, {"offset", "position", "origin"}, count);
    const std::vector<double> axes = numbersOf(header, {"transformmatrix", "orientation", "rotation"}, count * count);
    const int spatial = std::min(static_cast<int>(count), 3);
    for (int axis = 0; axis < spatial; ++axis) {
        grid.dimensions[axis] = sizes[axis];
        grid.spacing[axis] = spacing.empty() ? 1 : spacing[axis];
        grid.origin[axis] = origin.empty() ? 0 : origin[axis];
        for (int row = 0; row < spatial && !axes.empty(); ++row) {
            grid.direction[axis][row] = axes[axis * count + row];
        }
    }
    if (count == 4 && sizes.back() > 1) {
        if (storage.skippedBytes < 0 || storage.files.starts_with("LIST") ||
            storage.files.find('%') != std::string_view::npos) {
            header.fail("ndims",
                        phrase("a series of volumes is supported only in one data file with a known header size"));
        }
        reading.warn(phrase("it holds a series of {} volumes, and only the first was read", sizes.back()));
    }
    return readStored(grid, storage, file, header.body(), reading);
}

} // namespace warpbench::io
