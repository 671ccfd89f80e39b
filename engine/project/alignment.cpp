#include "project/alignment.h"

#include "core/message.h"
#include "core/tabulate.h"
#include "core/text.h"
#include "project/voxel_alignment.h"

#include <format>
#include <map>

namespace warpbench {
namespace {

template <class Scalar, class Element>
void addComponents(std::vector<Column>& columns, const std::string& name, const Array<Element>& elements)
{
    for (size_t index = 0; index * sizeof(Scalar) < sizeof(Element) && !elements.empty(); ++index) {
        columns.push_back(Column::ofComponent<Scalar>(std::format("{} {}", name, index), elements, index));
    }
}

// What a result's table leaves out. Files keep only some of it.
std::vector<Column> extrasOf(const Data& data, bool whole)
{
    std::vector<Column> columns;
    if (const Mesh* mesh = meshOf(data)) {
        addComponents<uint32_t>(columns, "triangle corner", mesh->triangles);
        if (whole) {
            addComponents<float>(columns, "corner normal", mesh->cornerNormals);
            addComponents<float>(columns, "corner uv", mesh->cornerUvs);
            addComponents<uint8_t>(columns, "face colour", mesh->faceColors);
            addComponents<uint32_t>(columns, "face material", mesh->faceMaterials);
            addComponents<double>(columns, "bounds", mesh->boundsCell);
        }
        columns.insert(columns.end(), mesh->faceAttributes.begin(), mesh->faceAttributes.end());
    }
    if (const auto* samples = std::get_if<Samples>(&data); samples != nullptr && whole) {
        columns.push_back(Column::of("outside", Array<uint64_t>::of({samples->outside})));
    }
    return columns;
}

// What a ray-traced picture knows of each pixel's surface.
std::vector<Column> guidesOf(const Data& data)
{
    std::vector<Column> columns;
    const auto add = [&columns](const Array<Vec4>& values, const std::array<const char*, 4>& names) {
        for (size_t index = 0; index < names.size() && !values.empty(); ++index) {
            columns.push_back(Column::ofComponent<float>(names[index], values, index));
        }
    };
    if (const auto* image = std::get_if<Image>(&data)) {
        add(image->albedo, {"albedo r", "albedo g", "albedo b", "coverage"});
        add(image->normalAndDepth, {"normal x", "normal y", "normal z", "depth"});
    }
    return columns;
}

enum class Side { Result, Other };

void noteUnpaired(Alignment& alignment, const std::vector<std::string>& names, Side side, bool whole)
{
    constexpr size_t mostNamed = 8;
    if (!names.empty()) {
        const std::vector first(names.data(), names.data() + std::min(names.size(), mostNamed));
        const std::string listed = names.size() > mostNamed ? phrase("{}, ...", allOf(first)) : allOf(first);
        (whole ? alignment.mismatch : alignment.notes.emplace_back()) =
            side == Side::Result ? phrase("only the result has {}", listed) : phrase("only the other has {}", listed);
    }
}

// A name may stand more than once; the first is then paired with the first, and so on.
void pairByName(Alignment& alignment, const std::vector<Column>& expected, const std::vector<Column>& actual,
                bool ofElements, bool whole)
{
    std::multimap<std::string, const Column*> waiting;
    for (const Column& column : actual) {
        waiting.emplace(column.name, &column);
    }
    std::vector<std::string> unpaired;
    for (const Column& column : expected) {
        if (const auto other = waiting.lower_bound(column.name);
            other != waiting.end() && other->first == column.name) {
            alignment.pairs.push_back({column, *other->second, ofElements});
            waiting.erase(other);
        } else {
            unpaired.push_back(column.name);
            if (whole) {
                alignment.pairs.push_back({column, {}, ofElements});
            }
        }
    }
    noteUnpaired(alignment, unpaired, Side::Result, whole);
    noteUnpaired(alignment, namesOf(waiting, [](const auto& entry) { return entry.first; }), Side::Other, whole);
}

// A plain array stands for the first columns. One long column is read as rows of as many as it fills.
void pairInOrder(Alignment& alignment, const std::vector<Column>& expected, std::vector<Column> actual)
{
    const size_t rows = expected.empty() ? 0 : expected.front().rows;
    if (actual.size() == 1 && rows > 0 && actual.front().rows % rows == 0 && actual.front().missing.empty() &&
        actual.front().rows > rows && actual.front().rows / rows <= expected.size()) {
        actual.assign(actual.front().rows / rows, Column(actual.front()));
        for (size_t index = 0; index < actual.size(); ++index) {
            actual[index].offset += index * actual[index].stride;
            actual[index].stride *= actual.size();
            actual[index].rows = rows;
        }
    }
    if (actual.size() > expected.size()) {
        alignment.mismatch = phrase("the result has {} columns, and the other {}", expected.size(), actual.size());
    }
    std::vector<std::string> unpaired;
    for (size_t index = 0; index < expected.size(); ++index) {
        if (index < actual.size()) {
            alignment.pairs.push_back({expected[index], actual[index]});
        } else {
            unpaired.push_back(expected[index].name);
        }
    }
    noteUnpaired(alignment, unpaired, Side::Result, false);
}

// In the form that the other side has: the report, a list of one series' counts, or a row for each series.
Table tableLike(const Data& data, const Table& other)
{
    const auto* histogram = std::get_if<Histogram>(&data);
    if (histogram != nullptr && columnNamed(other.columns, "bin") == nullptr) {
        if (histogram->series == 1 && other.columns.size() == 1) {
            const bool withTallies = other.rows() == histogram->slotCount();
            return {{histogram->counts.slice(0, withTallies ? histogram->slotCount() : histogram->bins)}};
        }
        Table table = tableOf(data);
        std::erase_if(table.columns, [&](const Column& column) {
            return !column.isNumeric() && columnNamed(other.columns, column.name) == nullptr;
        });
        return table;
    }
    Table table = reportOf(data);
    if (kindOf(data) == DataKind::Measurements && other.columns.size() == 1) {
        return {{table.column("value")}};
    }
    return table;
}

// NumPy's pictures, of rows × columns × channels, are read as volumes one channel wide.
Table flattened(const Data& data, const Data& like)
{
    const auto* volume = std::get_if<Volume>(&data);
    const auto* image = std::get_if<Image>(&like);
    Table table = reportOf(data);
    if (volume != nullptr && image != nullptr && volume->components == 1) {
        table.columns.front().name.clear();
    }
    return table;
}

} // namespace

const Column* columnNamed(const std::vector<Column>& columns, const std::string& name)
{
    const auto found = std::ranges::find(columns, name, &Column::name);
    return found == columns.end() ? nullptr : &*found;
}

Alignment align(const DataPointer& expected, const DataPointer& actual, bool whole)
{
    if (const auto* voxels = std::get_if<Voxels>(expected.get())) {
        return alignVoxels(*voxels, *actual);
    }
    Alignment alignment{.subject = expected};
    const Table other = flattened(*actual, *expected);
    const Table own = tableLike(*expected, other);
    const auto shared = [&own](const Column& column) { return columnNamed(own.columns, column.name) != nullptr; };
    // The bins of a histogram's table have numbers for names, as the columns of a plain array do, but from 0.
    const bool byName =
        whole || (std::ranges::any_of(other.columns, shared) &&
                  (kindOf(*expected) != DataKind::Histogram || columnNamed(other.columns, "bin") != nullptr));
    if (byName) {
        pairByName(alignment, own.columns, other.columns, true, whole);
    } else {
        pairInOrder(alignment, own.columns, other.columns);
    }
    pairByName(alignment, extrasOf(*expected, whole), extrasOf(*actual, whole), false, whole);
    if (whole) {
        pairByName(alignment, guidesOf(*expected), guidesOf(*actual), true, whole);
    }
    for (const ColumnPair& pair : alignment.pairs) {
        if (pair.expected.rows != pair.actual.rows && alignment.mismatch.empty()) {
            alignment.mismatch = phrase("{} has {} rows in the result, and {} in the other", pair.expected.name,
                                        pair.expected.rows, pair.actual.rows);
        }
    }
    const auto* image = std::get_if<Image>(expected.get());
    const auto* otherImage = std::get_if<Image>(actual.get());
    if (image != nullptr && otherImage != nullptr &&
        (image->width != otherImage->width || image->height != otherImage->height)) {
        alignment.mismatch = phrase("the result has {} × {} pixels, and the other {} × {}", image->width, image->height,
                                    otherImage->width, otherImage->height);
    }
    return alignment;
}

} // namespace warpbench
