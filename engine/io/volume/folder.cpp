#include "core/message.h"
#include "core/text.h"
#include "io/image/pictures.h"
#include "io/support/growing.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "io/support/pipeline.h"
#include "io/support/scanner.h"
#include "io/volume/raw_block.h"
#include "io/volume/volume_formats.h"

#include <QImage>

#include <cstring>

namespace warpbench::io {
namespace {

namespace fs = std::filesystem;

constexpr const char* digits = "0123456789";

std::vector<std::string> numbersIn(const std::string& name)
{
    std::vector<std::string> numbers;
    for (size_t first = name.find_first_of(digits); first != std::string::npos;) {
        numbers.push_back(name.substr(first, name.find_first_not_of(digits, first) - first));
        first = name.find_first_of(digits, first + numbers.back().size());
    }
    return numbers;
}

// With each number padded to `width`, so that 9 sorts before 10; with a width of 0, the series that it belongs to.
std::string patternOf(const fs::path& path, size_t width)
{
    std::string name = lowerCase(path.filename().string());
    size_t position = 0;
    for (const std::string& number : numbersIn(name)) {
        position = name.find_first_of(digits, position);
        const std::string padded = width == 0 ? "#" : std::string(width - std::min(width, number.size()), '0') + number;
        name.replace(position, number.size(), padded);
        position += padded.size();
    }
    return name;
}

// Files with a header of their own come before the raw blocks and pictures that may lie beside them.
int rankOf(const fs::path& path)
{
    const Reader* reader = readerOfFile(path);
    const auto read = reader != nullptr ? reader->read : nullptr;
    if (read == readNrrd || read == readMetaImage || read == readNifti ||
        lowerCase(path.extension().string()) == ".vti") {
        return 3;
    }
    return read == readRawBlock ? 2 : (read == readPicture || read == readTiff ? 1 : 0);
}

// The folder's slices or bricks, in natural order.
std::vector<fs::path> partsIn(Reading& reading)
{
    std::array<std::map<std::string, fs::path>, 4> byRank;
    for (const fs::directory_entry& entry : fs::directory_iterator(reading.path)) {
        const std::string name = entry.path().filename().string();
        if (entry.is_regular_file() && !name.starts_with('.')) {
            byRank.at(rankOf(entry.path())).emplace(patternOf(entry.path(), 20) + '\0' + name, entry.path());
        }
    }
    const size_t rank = !byRank[3].empty() ? 3 : (!byRank[2].empty() ? 2 : 1);
    std::vector<fs::path> parts;
    std::map<std::string, size_t> series;
    for (const auto& [key, path] : byRank.at(rank)) {
        parts.push_back(path);
        ++series[patternOf(path, 0)];
    }
    if (parts.empty()) {
        throw Error(
            phrase("the folder holds no slices (PNG, JPEG, TIFF, BMP) and no bricks (VTI, NRRD, MHA, NIfTI, raw)"));
    }
    // A preview or a legend among numbered slices is none of them.
    const auto [pattern, count] = *std::ranges::max_element(series, {}, [](const auto& entry) { return entry.second; });
    if (rank == 1 && count > 1 && count < parts.size()) {
        const auto isOther = [&pattern](const fs::path& path) { return patternOf(path, 0) != pattern; };
        reading.warn(phrase("only the slices named like '{}' were read; pictures such as '{}' were left out: {}",
                            validText(pattern), displayName(*std::ranges::find_if(parts, isOther)),
                            parts.size() - count));
        std::erase_if(parts, isOther);
    }
    return parts;
}

Volume sliceOf(QImage picture)
{
    const bool deep = picture.depth() == 64 || picture.format() == QImage::Format_Grayscale16;
    // By how it is stored, since a colour stack may well start with a grey slice.
    const bool grey = picture.depth() <= 16 && !picture.hasAlphaChannel() && picture.allGray();
    if (grey) {
        picture.convertTo(deep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8);
    } else {
        picture.convertTo(deep ? QImage::Format_RGBA64
                               : (picture.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGB888));
    }
    const Grid grid{{static_cast<size_t>(picture.width()), static_cast<size_t>(picture.height()), 1},
                    static_cast<size_t>(picture.depth() / (deep ? 16 : 8)),
                    deep ? ScalarType::UInt16 : ScalarType::UInt8};
    Bytes values(grid.byteCount());
    const size_t rowBytes = values.size() / grid.dimensions[1];
    for (int row = 0; row < picture.height(); ++row) {
        std::memcpy(values.writable() + row * rowBytes, picture.constScanLine(row), rowBytes);
    }
    return toVolume(grid, std::move(values));
}

Loaded readPart(const fs::path& path, const Reading& folder)
{
    const Reader& reader = *readerOfFile(path);
    if (reader.read != readPicture) {
        return readFile(path, reader.read == readRawBlock ? folder.options : Values(), {.stop = folder.progress.stop});
    }
    try {
        return {sliceOf(decodePicture(InputFile(folder, path).contents(), path.extension()))};
    } catch (const Error& error) {
        throw error.within(displayName(path));
    }
}

// Reads the parts in parallel, and hands them over in order.
void forEachPart(const std::vector<fs::path>& parts, Reading& reading,
                 const std::function<void(Volume&, const fs::path&)>& take)
{
    size_t next = 0;
    runInOrder([&]() -> Work {
        if (next == parts.size()) {
            return {};
        }
        return [&, index = next++]() -> Completion {
            return [&, index, loaded = readPart(parts[index], reading)]() mutable {
                auto* volume = std::get_if<Volume>(&loaded.data);
                if (volume == nullptr) {
                    throw Error(phrase("{}: it is not a volume", displayName(parts[index])));
                }
                take(*volume, parts[index]);
                reading.warnings.insert(reading.warnings.end(), loaded.warnings.begin(), loaded.warnings.end());
                reading.progress.report(static_cast<double>(index + 1) / static_cast<double>(parts.size()));
            };
        };
    });
}

std::string summaryOf(const Volume& slice)
{
    const IVec3 size = slice.bricks.front().dimensions;
    return phrase("{} × {} samples of {} × {}", size.x, size.y, slice.components, nameOf(slice.type));
}

Volume stackOf(const std::vector<fs::path>& parts, Reading& reading)
{
    Grid grid;
    std::string summary;
    GrowingBytes values;
    forEachPart(parts, reading, [&](const Volume& slice, const fs::path& path) {
        const Brick& brick = slice.bricks.front();
        if (summary.empty()) {
            summary = summaryOf(slice);
            grid = {.dimensions = {static_cast<size_t>(brick.dimensions.x), static_cast<size_t>(brick.dimensions.y), 0},
                    .components = static_cast<size_t>(slice.components),
                    .type = slice.type,
                    .spacing = slice.spacing};
        } else if (summaryOf(slice) != summary) {
            throw Error(
                phrase("{}: this slice has {}, but the first has {}", displayName(path), summaryOf(slice), summary));
        }
        grid.dimensions[2] += brick.dimensions.z;
        std::copy_n(brick.values.host(), brick.values.size(), values.extend(brick.values.size()));
    });
    applyPlacement(reading.options, grid);
    return toVolume(grid, values.take());
}

// For bricks that do not say where they lie: the last three numbers of a name count bricks along x, y and z, or
// samples if all are multiples of the bricks' size.
void placeByNames(Volume& volume, const std::vector<fs::path>& parts)
{
    std::vector<DVec3> places;
    DVec3 size(0);
    Box range;
    for (size_t index = 0; index < parts.size(); ++index) {
        std::vector<std::string> numbers;
        for (const std::string& word : split(parts[index].stem().string(), '_')) {
            // Less a size such as 64x64x64, and the digits of a type.
            if (std::ranges::count(word, 'x') < 2 && word.find("int") == std::string::npos &&
                !word.starts_with("float")) {
                std::ranges::move(numbersIn(word), std::back_inserter(numbers));
            }
        }
        DVec3& place = places.emplace_back(0);
        for (int axis = 0; axis < 3 && numbers.size() >= 3; ++axis) {
            parseAll(numbers[numbers.size() - 3 + axis], place[axis]);
        }
        if (numbers.size() < 3 || std::ranges::count(places, place) > 1) {
            throw Error(phrase("{}: it lies where another brick does, and its name gives no place of its own, as "
                               "brick_0_1_2 would",
                               displayName(parts[index])));
        }
        size = glm::max(size, DVec3(volume.bricks[index].dimensions));
        range.grow(place);
    }
    const bool inSamples =
        std::ranges::all_of(places, [&](const DVec3& place) { return glm::mod(place, size) == DVec3(0); });
    for (size_t index = 0; index < parts.size(); ++index) {
        Brick& brick = volume.bricks[index];
        brick.origin = volume.positionOf(brick, (places[index] - range.low) * (inSamples ? DVec3(1) : size));
    }
}

// Gives each brick its part of one block, so that their table needs no copy.
void shareOut(Bytes values, Volume& volume)
{
    const auto owner = std::make_shared<Bytes>(std::move(values));
    std::byte* next = owner->writable();
    for (Brick& brick : volume.bricks) {
        const size_t size = brick.sampleCount() * volume.components * sizeOf(volume.type);
        brick.values = Bytes(std::shared_ptr<void>(owner, next), size);
        next += size;
    }
}

Volume bricksOf(const std::vector<fs::path>& parts, Reading& reading)
{
    Volume volume;
    GrowingBytes values;
    forEachPart(parts, reading, [&](Volume& part, const fs::path& path) {
        const Bytes own = std::exchange(part.bricks.front().values, {});
        std::copy_n(own.host(), own.size(), values.extend(own.size()));
        if (volume.bricks.empty()) {
            volume = std::move(part);
            return;
        }
        bool alike = part.type == volume.type && part.components == volume.components;
        for (int axis = 0; axis < 3; ++axis) {
            const DVec3 difference =
                part.direction[axis] * part.spacing[axis] - volume.direction[axis] * volume.spacing[axis];
            alike = alike && glm::length(difference) <= 1e-5 * volume.spacing[axis];
        }
        if (!alike) {
            throw Error(phrase("{}: this brick differs from the first in type, components, spacing or direction",
                               displayName(path)));
        }
        volume.bricks.push_back(part.bricks.front());
        volume.valueRange = {std::min(volume.valueRange.x, part.valueRange.x),
                             std::max(volume.valueRange.y, part.valueRange.y)};
    });
    shareOut(values.take(), volume);
    const auto atFirst = [&volume](const Brick& brick) { return brick.origin == volume.bricks.front().origin; };
    if (parts.size() > 1 && std::ranges::all_of(volume.bricks, atFirst)) {
        placeByNames(volume, parts);
    }
    return volume;
}

Data readFolder(Reading& reading)
{
    const std::vector<fs::path> parts = partsIn(reading);
    const int rank = rankOf(parts.front());
    if (rank == 3 && !reading.options.empty()) {
        reading.warn(phrase("the options for raw blocks and slices were not used, because its bricks have headers"));
    }
    return rank == 1 ? stackOf(parts, reading) : bricksOf(parts, reading);
}

} // namespace

const Reader& folderReader()
{
    static const Reader reader{{"Folder of slices or bricks"}, readFolder, rawParameters()};
    return reader;
}

} // namespace warpbench::io
