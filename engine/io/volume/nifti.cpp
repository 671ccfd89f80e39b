#include "core/message.h"
#include "io/support/binary.h"
#include "io/support/paths.h"
#include "io/volume/grid.h"
#include "io/volume/volume_formats.h"

#include <glm/gtc/quaternion.hpp>

#include <utility>

namespace warpbench::io {
namespace {

constexpr int32_t firstVersionBytes = 348;
constexpr int32_t secondVersionBytes = 540;

// The two versions have the same fields at different offsets and widths. Analyze has the first's, up to the sizes.
class Header {
public:
    explicit Header(Unpacker& source)
    {
        append(source, 4);
        const auto size = load<int32_t>(m_bytes.data());
        m_bigEndian = size != firstVersionBytes && size != secondVersionBytes;
        m_second = field<int32_t>(0) == secondVersionBytes;
        if (!m_second && field<int32_t>(0) != firstVersionBytes) {
            throw Error(phrase("offset 0: the file does not start as a NIfTI file does"));
        }
        append(source, field<int32_t>(0) - 4);
    }

    size_t size() const { return m_bytes.size(); }
    bool bigEndian() const { return m_bigEndian; }
    bool isNifti() const { return magic().starts_with("n+") || magic().starts_with("ni"); }
    bool holdsSamples() const { return magic().starts_with("n+"); }
    int dataType() const { return field<int16_t>(m_second ? 12 : 70); }
    int64_t dim(size_t index) const
    {
        return m_second ? field<int64_t>(16 + 8 * index) : field<int16_t>(40 + 2 * index);
    }
    double pixdim(size_t index) const { return real(76, 104, index); }
    double samplesOffset() const { return m_second ? static_cast<double>(field<int64_t>(168)) : field<float>(108); }
    double slope() const { return real(112, 176, 0); }
    double intercept() const { return real(112, 176, 1); }
    bool hasQuaternion() const { return isNifti() && (m_second ? field<int32_t>(344) : field<int16_t>(252)) > 0; }
    bool hasMatrix() const { return isNifti() && (m_second ? field<int32_t>(348) : field<int16_t>(254)) > 0; }
    // Its b, c and d, then the origin.
    double quaternion(size_t index) const { return real(256, 352, index); }
    DVec3 matrixColumn(size_t column) const
    {
        return {real(280, 400, column), real(280, 400, 4 + column), real(280, 400, 8 + column)};
    }

private:
    void append(Unpacker& source, size_t count)
    {
        m_bytes.append(reinterpret_cast<const char*>(source.read(count).host()), count);
    }
    template <class T>
    T field(size_t offset) const
    {
        return load<T>(m_bytes.data() + offset, m_bigEndian);
    }
    double real(size_t firstOffset, size_t secondOffset, size_t index) const
    {
        return m_second ? field<double>(secondOffset + 8 * index) : field<float>(firstOffset + 4 * index);
    }
    std::string_view magic() const { return std::string_view(m_bytes).substr(m_second ? 4 : 344); }

    std::string m_bytes;
    bool m_bigEndian = false;
    bool m_second = false;
};

void setType(Grid& grid, int code)
{
    using enum ScalarType;
    static const std::map<int, std::pair<ScalarType, size_t>> types = {
        {2, {UInt8, 1}},    {4, {Int16, 1}},     {8, {Int32, 1}},      {16, {Float32, 1}}, {32, {Float32, 2}},
        {64, {Float64, 1}}, {128, {UInt8, 3}},   {256, {Int8, 1}},     {512, {UInt16, 1}}, {768, {UInt32, 1}},
        {1024, {Int64, 1}}, {1280, {UInt64, 1}}, {1792, {Float64, 2}}, {2304, {UInt8, 4}}};
    const auto found = types.find(code);
    if (found == types.end()) {
        throw Error(phrase("the header's data type {} is not supported", code));
    }
    std::tie(grid.type, grid.components) = found->second;
}

void place(Grid& grid, const Header& header)
{
    for (int axis = 0; axis < 3; ++axis) {
        const double step = std::abs(header.pixdim(axis + 1));
        grid.spacing[axis] = step > 0 ? step : 1;
    }
    if (header.hasMatrix()) {
        const DVec3 stated = grid.spacing;
        grid.setAxes({header.matrixColumn(0), header.matrixColumn(1), header.matrixColumn(2)});
        grid.origin = header.matrixColumn(3);
        // The lengths of a turned matrix carry its rounding.
        grid.spacing = glm::mix(grid.spacing, stated, glm::lessThan(glm::abs(grid.spacing - stated), 1e-5 * stated));
    } else if (header.hasQuaternion()) {
        const DVec3 axis(header.quaternion(0), header.quaternion(1), header.quaternion(2));
        const double scalar = std::sqrt(std::max(0.0, 1 - glm::dot(axis, axis)));
        grid.direction = glm::mat3_cast(glm::normalize(glm::dquat(scalar, axis)));
        grid.direction[2] *= header.pixdim(0) < 0 ? -1 : 1;
        grid.origin = {header.quaternion(3), header.quaternion(4), header.quaternion(5)};
    }
}

// Whole numbers stay whole where they fit 16 bits, as those of CT scans do.
void applyScale(Volume& volume, double slope, double intercept)
{
    const DVec2 ends = volume.valueRange * slope + intercept;
    const bool whole = volume.type < ScalarType::Float32 && slope == std::floor(slope) &&
                       intercept == std::floor(intercept) && std::max(std::abs(ends.x), std::abs(ends.y)) <= 32767;
    const bool wide = sizeOf(volume.type) == 8;
    const ScalarType stored =
        std::exchange(volume.type, whole ? ScalarType::Int16 : (wide ? ScalarType::Float64 : ScalarType::Float32));
    const Bytes values = volume.bricks.front().values;
    const ColumnView scaled{values.host(), nullptr, sizeOf(stored), slope, intercept, stored};
    visitScalar(volume.type, [&](auto zero) {
        Array<decltype(zero)> result(values.size() / scaled.stride);
        size_t index = 0;
        std::ranges::generate(result.writable(), [&] { return static_cast<decltype(zero)>(scaled[index++]); });
        volume.bricks.front().values = result.bytes();
    });
    volume.findValueRange();
}

Volume readSamples(const Header& header, Unpacker& source, size_t position, Reading& reading)
{
    if (header.dim(0) < 1 || header.dim(0) > 7) {
        throw Error(phrase("the header gives {} dimensions, where NIfTI has 1 to 7", header.dim(0)));
    }
    const auto length = [&header](int axis) {
        return axis <= header.dim(0) ? static_cast<size_t>(std::max<int64_t>(header.dim(axis), axis > 3 ? 1 : 0)) : 1;
    };
    Grid grid{.dimensions = {length(1), length(2), length(3)}, .bigEndian = header.bigEndian()};
    setType(grid, header.dataType());
    place(grid, header);
    if (length(4) == 1 && grid.components == 1) {
        grid.components = length(5);
        grid.planar = true;
    } else if (const size_t frames = checkedProduct({length(4), length(5)}); frames > 1) {
        reading.warn(phrase("it holds a series of {} volumes, and only the first was read", frames));
    }
    // Some writers leave the offset at zero; four bytes always follow the header.
    const double least = position == 0 ? 0 : static_cast<double>(position + 4);
    source.skip(static_cast<size_t>(std::min(std::max(least, header.samplesOffset()), 1e15)) - position);
    Volume volume = readVolume(grid, source);
    const double slope = header.slope();
    const double intercept = std::isfinite(header.intercept()) ? header.intercept() : 0;
    const bool color = !grid.planar && grid.components > 2;
    if (std::isfinite(slope) && slope != 0 && (slope != 1 || intercept != 0) && !color) {
        applyScale(volume, slope, intercept);
    }
    return volume;
}

// The other file of a .hdr and .img pair.
std::filesystem::path partnerOf(const std::filesystem::path& path, const std::string& extension)
{
    const std::filesystem::path name = lowerCase(path.extension().string()) == ".gz" ? path.stem() : path.filename();
    const std::string wanted = name.stem().string() + extension;
    for (const std::string& candidate : {wanted, wanted + ".gz"}) {
        if (const auto found = findSideFile(path, candidate)) {
            return *found;
        }
    }
    throw Error(phrase("its other half, '{}', is missing", wanted));
}

} // namespace

Data readNifti(Reading& reading)
{
    const std::string name = lowerCase(reading.path.filename().string());
    const bool samplesOnly = name.ends_with(".img") || name.ends_with(".img.gz");
    InputFile file(reading, samplesOnly ? partnerOf(reading.path, ".hdr") : reading.path, reading.progress);
    Unpacker source(file, file.contents(), isGzip(file.contents()));
    const Header header(source);
    if (header.holdsSamples()) {
        return readSamples(header, source, header.size(), reading);
    }
    const std::filesystem::path path = samplesOnly ? reading.path : partnerOf(reading.path, ".img");
    InputFile samples(reading, path, reading.progress);
    Unpacker sampleSource(samples, samples.contents(), lowerCase(path.extension().string()) == ".gz");
    return readSamples(header, sampleSource, 0, reading);
}

} // namespace warpbench::io
