#include "io/volume/raw_block.h"

#include "core/message.h"
#include "io/support/paths.h"
#include "io/volume/volume_formats.h"

#include <QRegularExpression>

namespace warpbench::io {
namespace {

struct RawSettings {
    enum class Type { Auto }; // then each ScalarType
    enum class Endian { Little, Big };

    std::optional<DVec3> spacing;
    std::optional<DVec3> origin;
    std::optional<DVec3> dimensions;
    Type type = Type::Auto;
    std::optional<int> components;
    Endian endian = Endian::Little;
    int offset = 0;
};

constexpr size_t placementCount = 2;
constexpr int typeCount = static_cast<int>(ScalarType::Float64) + 1;

const Declarations<RawSettings>& declarations()
{
    static const auto declared = [] {
        std::vector<std::string> types = {"auto"};
        for (int type = 0; type < typeCount; ++type) {
            types.emplace_back(nameOf(static_cast<ScalarType>(type)));
        }
        constexpr double most = std::numeric_limits<int>::max();
        return Declarations<RawSettings>()
            .add(&RawSettings::spacing,
                 {.key = "raw-spacing",
                  .label = "Spacing",
                  .help = "The distance between the samples of a raw block or of slices, along x, y and z.",
                  .range = positive})
            .add(&RawSettings::origin, {.key = "raw-origin",
                                        .label = "Origin",
                                        .help = "The position of the first sample of a raw block or of slices."})
            .add(&RawSettings::dimensions, {.key = "raw-dimensions",
                                            .label = "Dimensions",
                                            .help = "A raw block's samples along x, y and z; auto takes them from a "
                                                    "name such as head_256x256x128.raw.",
                                            .range = {1, most}})
            .add(&RawSettings::type,
                 {.key = "raw-type",
                  .label = "Type",
                  .help = "The type of a raw block's values; auto takes it from the name, or else is uint8.",
                  .words = types})
            .add(&RawSettings::components, {.key = "raw-components",
                                            .label = "Components",
                                            .help = "A raw block's values for each sample: 3 for RGB, 4 for RGBA.",
                                            .range = {1, 4}})
            .add(&RawSettings::endian, {.key = "raw-endian",
                                        .label = "Byte order",
                                        .help = "The byte order of a raw block.",
                                        .words = {"little", "big"}})
            .add(&RawSettings::offset, {.key = "raw-offset",
                                        .label = "Offset",
                                        .help = "The bytes before a raw block's first sample.",
                                        .unit = "bytes",
                                        .range = {0, most},
                                        .slider = Interval{0, 4096}});
    }();
    return declared;
}

std::optional<ScalarType> typeOf(const RawSettings& settings, const std::string& name)
{
    if (settings.type != RawSettings::Type::Auto) {
        return static_cast<ScalarType>(static_cast<int>(settings.type) - 1);
    }
    // Backwards, so that uint8 is tried before the int8 in it.
    for (int type = typeCount - 1; type >= 0; --type) {
        if (name.find(nameOf(static_cast<ScalarType>(type))) != std::string::npos) {
            return static_cast<ScalarType>(type);
        }
    }
    return std::nullopt;
}

std::array<size_t, 3> dimensionsOf(const RawSettings& settings, const std::string& name)
{
    if (settings.dimensions) {
        const glm::vec<3, size_t> given(*settings.dimensions);
        if (DVec3(given) != *settings.dimensions) {
            throw Error(phrase("raw-dimensions takes whole numbers"), Error::Kind::Usage);
        }
        return {given.x, given.y, given.z};
    }
    const auto match = QRegularExpression(R"((\d+)x(\d+)x(\d+))").match(QString::fromStdString(name));
    if (!match.hasMatch()) {
        throw Error(phrase("a raw block does not say how large it is; set `raw-dimensions` and `raw-type`, or open its "
                           ".mhd or .nhdr file if it has one"),
                    Error::Kind::Usage);
    }
    return {match.captured(1).toULong(), match.captured(2).toULong(), match.captured(3).toULong()};
}

} // namespace

std::vector<Parameter> rawParameters()
{
    return declarations().parameters();
}

std::vector<Parameter> sliceParameters()
{
    return {declarations().parameters().begin(), declarations().parameters().begin() + placementCount};
}

void applyPlacement(const Values& options, Grid& grid)
{
    const RawSettings settings = declarations().settingsFrom(options);
    grid.spacing = settings.spacing.value_or(grid.spacing);
    grid.origin = settings.origin.value_or(grid.origin);
}

Data readRawBlock(Reading& reading)
{
    const RawSettings settings = declarations().settingsFrom(reading.options);
    const std::string name = lowerCase(reading.path.filename().string());
    InputFile file(reading);
    const std::optional<ScalarType> type = typeOf(settings, name);
    Grid grid{.dimensions = dimensionsOf(settings, name),
              .type = type.value_or(ScalarType::UInt8),
              .bigEndian = settings.endian == RawSettings::Endian::Big};
    applyPlacement(reading.options, grid);
    const std::string_view samples = file.contents().substr(std::min<size_t>(settings.offset, file.contents().size()));
    // Two or four bytes for each sample could as well be a wider type, but three are a colour.
    const size_t fitting = samples.size() / grid.byteCount();
    grid.components =
        settings.components.value_or(fitting == 3 || (type && fitting == 4) ? static_cast<int>(fitting) : 1);
    if (grid.byteCount() != samples.size()) {
        throw Error(phrase("{} × {} × {} samples of {} × {} take {} bytes, but the file has {}; it is truncated, or "
                           "needs other `raw-dimensions`, `raw-type`, `raw-components` or `raw-offset`",
                           grid.dimensions[0], grid.dimensions[1], grid.dimensions[2], grid.components,
                           nameOf(grid.type), grid.byteCount(), samples.size()));
    }
    Unpacker source(file, samples, false);
    return readVolume(grid, source);
}

} // namespace warpbench::io
