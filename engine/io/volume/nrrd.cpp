#include "core/message.h"
#include "core/text.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "io/support/pipeline.h"
#include "io/volume/storage.h"
#include "io/volume/text_header.h"
#include "io/volume/volume_formats.h"

#include <cmath>

namespace warpbench::io {
namespace {

// For each ScalarType, in order. The first is the one to write.
constexpr std::array typeSpellings = {
    "int8,signed char,int8_t",
    "uint8,uchar,unsigned char,uint8_t",
    "int16,short,short int,signed short,signed short int,int16_t",
    "uint16,ushort,unsigned short,unsigned short int,uint16_t",
    "int32,int,signed int,int32_t",
    "uint32,uint,unsigned int,uint32_t",
    "int64,longlong,long long,long long int,signed long long,signed long long int,int64_t",
    "uint64,ulonglong,unsigned long long,unsigned long long int,uint64_t",
    "float",
    "double"};

ScalarType typeOf(const TextHeader& header)
{
    for (size_t index = 0; index < typeSpellings.size(); ++index) {
        if (std::ranges::count(split(typeSpellings[index], ','), lowerCase(header.text("type"))) != 0) {
            return static_cast<ScalarType>(index);
        }
    }
    header.fail("type", phrase("the type {} is not supported", excerpt(header.text("type"))));
}

Storage::Encoding encodingOf(const TextHeader& header)
{
    const std::string name = lowerCase(header.text("encoding"));
    if (name == "raw") {
        return Storage::Encoding::Raw;
    }
    if (name == "gzip" || name == "gz") {
        return Storage::Encoding::Compressed;
    }
    if (name != "ascii" && name != "text" && name != "txt") {
        header.fail("encoding",
                    phrase("the encoding {} is not supported; save the file as raw, gzip or text", excerpt(name)));
    }
    return Storage::Encoding::Text;
}

std::vector<std::string> wordsOf(const TextHeader& header, const std::string& key)
{
    std::vector<std::string> words = split(lowerCase(header.text(key)), ' ');
    std::erase(words, "");
    return words;
}

// The axis that runs over components or a series instead of through space, or else the number of axes.
size_t otherAxisOf(const TextHeader& header, const std::vector<size_t>& sizes)
{
    const std::string_view directions = header.text("spacedirections");
    if (const size_t none = directions.find("none"); none != std::string_view::npos) {
        return std::min<size_t>(std::ranges::count(directions.substr(0, none), '('), sizes.size() - 1);
    }
    const std::vector<std::string> kinds = wordsOf(header, "kinds");
    for (size_t axis = 0; axis < std::min(kinds.size(), sizes.size()); ++axis) {
        if (kinds[axis] != "domain" && kinds[axis] != "space" && kinds[axis] != "???" && kinds[axis] != "none") {
            return axis;
        }
    }
    return sizes.size() < 4 ? sizes.size() : (sizes.front() <= 4 ? 0 : 3);
}

// The older way has a number for each axis, and NaN for none. Its ends are those of the outer cells where samples
// are centred in cells, and otherwise the outer samples.
void placeByAxes(Grid& grid, const TextHeader& header, const std::vector<size_t>& axes, size_t axisCount)
{
    const auto numberOf = [&](const char* key, size_t axis) {
        return header.has(key) ? header.numbers(key, axisCount)[axis] : std::nan("");
    };
    const std::vector<std::string> centers = wordsOf(header, header.has("centers") ? "centers" : "centerings");
    for (int index = 0; index < std::ssize(axes); ++index) {
        const size_t axis = axes[index];
        const bool inCells = axis < centers.size() && centers[axis] == "cell";
        const double low = numberOf("axismins", axis);
        const auto steps = static_cast<double>(grid.dimensions[index] - (inCells ? 0 : 1));
        for (const double step : {(numberOf("axismaxs", axis) - low) / steps, numberOf("spacings", axis)}) {
            grid.spacing[index] = std::isfinite(step) ? step : grid.spacing[index];
        }
        grid.origin[index] = std::isnan(low) ? grid.origin[index] : low + (inCells ? grid.spacing[index] / 2 : 0);
    }
}

void place(Grid& grid, const TextHeader& header, const std::vector<size_t>& axes, size_t axisCount)
{
    // Such as "left-posterior-superior-time", or "LPST" for short.
    const std::string name = lowerCase(header.text("space"));
    const size_t stated = name.empty() ? axes.size() : (name.ends_with("time") || name.ends_with("st") ? 4 : 3);
    const auto space =
        static_cast<size_t>(std::clamp<int64_t>(header.whole("spacedimension", static_cast<int64_t>(stated)), 1, 4));
    const auto vectorAt = [space](const std::vector<double>& numbers, size_t index) {
        DVec3 vector(0);
        std::copy_n(&numbers[index * space], std::min<size_t>(space, 3), &vector.x);
        return vector;
    };
    if (header.has("spacedirections")) {
        const size_t given = std::ranges::count(header.text("spacedirections"), '(');
        const std::vector<double> numbers = header.numbers("spacedirections", std::max(given, axes.size()) * space);
        glm::dmat3 steps(1);
        for (size_t axis = 0; axis < axes.size(); ++axis) {
            steps[static_cast<int>(axis)] = vectorAt(numbers, given == axisCount ? axes[axis] : axis);
        }
        steps[2] = axes.size() == 2 ? glm::normalize(glm::cross(steps[0], steps[1])) : steps[2];
        grid.setAxes(steps);
    }
    if (header.has("spaceorigin")) {
        grid.origin = vectorAt(header.numbers("spaceorigin", space), 0);
    }
    if (!header.has("spacedirections")) {
        placeByAxes(grid, header, axes, axisCount);
    }
}

std::string tupleOf(const DVec3& vector)
{
    return formatted("({},{},{})", vector.x, vector.y, vector.z);
}

} // namespace

Data readNrrd(Reading& reading)
{
    InputFile file(reading);
    if (!file.contents().starts_with("NRRD")) {
        throw Error(phrase("line 1: the file does not start with 'NRRD', so it is not an NRRD file"));
    }
    const TextHeader header(file, ':');
    const std::vector<size_t> sizes = header.sizes("sizes", header.sizes("dimension", 1).front());
    const size_t other = otherAxisOf(header, sizes);
    std::vector<size_t> axes;
    for (size_t axis = 0; axis < sizes.size(); ++axis) {
        if (axis != other) {
            axes.push_back(axis);
        }
    }
    if (axes.empty() || axes.size() > 3 || (other != 0 && other + 1 < sizes.size())) {
        header.fail(
            "sizes",
            phrase("only up to three axes of space are supported, with one of components before or after them"));
    }
    Grid grid{.components = other < sizes.size() ? sizes[other] : 1, .type = typeOf(header), .planar = other != 0};
    std::ranges::transform(axes, grid.dimensions.begin(), [&sizes](size_t axis) { return sizes[axis]; });
    place(grid, header, axes, sizes.size());
    const Storage storage{encodingOf(header), header.text("datafile"), header.whole("lineskip", 0),
                          header.whole("byteskip", 0)};
    grid.bigEndian = lowerCase(header.text("endian")) == "big" && storage.encoding != Storage::Encoding::Text;
    return readStored(grid, storage, file, header.body(), reading);
}

void writeNrrd(const Data& data, Writing& writing)
{
    const auto& volume = std::get<Volume>(data);
    const Brick grid = wholeGrid(volume, writing.warnings);
    const bool scalar = volume.components == 1;
    const char* kind = volume.components == 3 ? "RGB-color " : (volume.components == 4 ? "RGBA-color " : "vector ");
    const auto step = [&volume](int axis) { return tupleOf(volume.direction[axis] * volume.spacing[axis]); };
    // VTK takes whichever dimension comes last for the number of axes.
    writing.out.write(formatted("NRRD0004\ntype: {}\nspace dimension: 3\ndimension: {}\nsizes: {}{} {} {}\n"
                                "space directions: {}{} {} {}\nkinds: {}domain domain domain\nendian: little\n"
                                "encoding: raw\nspace origin: {}\n\n",
                                split(typeSpellings.at(static_cast<size_t>(volume.type)), ',').front(), scalar ? 3 : 4,
                                scalar ? "" : formatted("{} ", volume.components), grid.dimensions.x, grid.dimensions.y,
                                grid.dimensions.z, scalar ? "" : "none ", step(0), step(1), step(2), scalar ? "" : kind,
                                tupleOf(grid.origin)));
    writeInSteps(writing.out, grid.values, writing.progress);
}

} // namespace warpbench::io
