#include "core/error.h"
#include "core/message.h"
#include "core/tabulate.h"
#include "device/cells.h"
#include "device/reduce.h"
#include "device/surface_color.h"
#include "histogram/columns.h"
#include "table/attach.h"
#include "table/rows.h"
#include "table/select.h"

namespace warpbench {
namespace {

struct Range {
    double low;
    double high;
    bool closed;

    Range(std::optional<double> min, std::optional<double> max, UpperEnd upper)
        : low(min.value_or(-HUGE_VAL)), high(max.value_or(HUGE_VAL)), closed(upper == UpperEnd::Included || !max)
    {
    }
    WB_HD bool holds(double value) const { return value >= low && (value < high || (closed && value == high)); }
};

// Also counts the bytes that it reads, since a row is left at the first cell that passes.
struct MarkRows {
    using Value = uint64_t;

    std::span<const ColumnView> columns;
    const uint64_t* bytesBefore; // each column, and the row's end
    Range range;
    ColumnView second; // null where there is none
    Range secondRange;
    uint8_t* marks;

    WB_HD void add(uint64_t& bytes, size_t /*series*/, size_t row) const
    {
        bool passes = false;
        size_t column = 0;
        while (column < columns.size() && !passes) {
            passes = range.holds(columns[column++][row]);
        }
        bytes += bytesBefore[column];
        if (passes && second.first != nullptr) {
            passes = secondRange.holds(second[row]);
            bytes += sizeOf(second.type);
        }
        marks[row] = passes ? 1 : 0;
    }
    WB_HD static void merge(uint64_t& bytes, uint64_t other, size_t /*series*/) { bytes += other; }
};

// What is selected keeps its colour, or gets one; the rest turns a dim grey.
struct Highlight {
    const uint8_t* marks;
    const Rgba8* own;
    SurfaceColorView surface; // for faces that take the colours of their corners
    Rgba8* colors;

    WB_HD void operator()(size_t index) const
    {
        Vec3 levels(255, 146, 43);
        if (own != nullptr) {
            levels = levelsOf(own[index]);
        } else if (surface.vertexColors != nullptr) {
            levels = surface.levelsAt(index, Vec2(1.0F / 3));
        }
        const float grey = 62 + 0.04F * (levels.x + levels.y + levels.z);
        colors[index] = toRgba8(marks[index] != 0 ? levels : Vec3(grey, grey + 2, grey + 7));
    }
};

Array<uint8_t> marksOf(Device& device, const Table& table, const SelectSettings& settings)
{
    const std::vector<Column> columns = numericColumns(table, settings.columns);
    const Array<ColumnView> views = uploadViews(device, columns);
    Array<uint8_t> marks = device.allocate<uint8_t>(table.rows());
    std::vector<uint64_t> offsets{0};
    for (const Column& column : columns) {
        offsets.push_back(offsets.back() + sizeOf(column.type));
    }
    const Array<uint64_t> bytesBefore = device.upload(offsets);
    MarkRows mark{device.read(views),
                  device.read(bytesBefore).data(),
                  Range(settings.min, settings.max, settings.upper),
                  ColumnView(),
                  Range(settings.secondMin, settings.secondMax, settings.secondUpper),
                  marks.writable().data()};
    if (!settings.secondColumn.empty()) {
        mark.second = device.read(numericColumn(table, settings.secondColumn));
    }
    Array<uint64_t> bytesRead;
    {
        const KernelTimer timer(device, "select", {marks.size(), marks.size()});
        bytesRead = reduce(device, "select", 1, marks.size(), mark);
    }
    // Timers of one name add up.
    const KernelTimer reading(device, "select", {.bytes = bytesRead.at(0)});
    return marks;
}

Array<Rgba8> highlighted(Device& device, const Array<uint8_t>& marks, const Array<Rgba8>& own,
                         const SurfaceColorView& surface = {})
{
    Array<Rgba8> colors = device.allocate<Rgba8>(marks.size());
    const KernelTimer timer(device, "highlight",
                            {marks.size(), marks.size() + own.bytes().size() + colors.bytes().size()});
    forEach(device, "highlight", colors.size(),
            Highlight{device.read(marks).data(), device.read(own).data(), surface, colors.writable().data()});
    return colors;
}

// A column that has the name already keeps its cells under another.
void freeName(std::vector<Column>& columns, const std::string& name)
{
    if (const auto holder = std::ranges::find(columns, name, &Column::name); holder != columns.end()) {
        freeName(columns, name + "_");
        holder->name += "_";
    }
}

void addSelection(std::vector<Column>& columns, const Array<uint8_t>& marks)
{
    freeName(columns, selectionName);
    columns.push_back(Column::of(selectionName, marks));
}

void markMesh(Device& device, Mesh& mesh, const Array<uint8_t>& marks, bool ofFaces)
{
    addSelection(ofFaces ? mesh.faceAttributes : mesh.attributes, marks);
    if (ofFaces) {
        const SurfaceColors surface(device, mesh);
        mesh.faceColors = highlighted(device, marks, mesh.faceColors, surface.view());
        return;
    }
    if (!mesh.faceColors.empty()) {
        mesh.legend.reset();
    }
    mesh.colors = highlighted(device, marks, mesh.colors);
    mesh.faceColors = {};
}

} // namespace

Bytes selectedPoints(const Mesh& mesh)
{
    const auto marks = std::ranges::find(mesh.attributes, selectionName, &Column::name);
    const bool packed = marks != mesh.attributes.end() && marks->stride == 1 && marks->offset == 0;
    return mesh.triangles.empty() && packed ? marks->values : Bytes();
}

Data select(Device& device, const Data& data, const Data& values, const SelectSettings& settings)
{
    const Array<uint8_t> marks = marksOf(device, tableHolding(values, settings.columns), settings);
    const Mesh* mesh = meshOf(data);
    const AttachTo wanted = namesFaces(values, settings.columns) ? AttachTo::Faces : AttachTo::Auto;
    const bool ofFaces = mesh != nullptr && elementsFor(*mesh, marks.size(), wanted) == AttachTo::Faces;
    Table table = ofFaces ? Table{mesh->faceAttributes} : tableOf(data);
    if (!ofFaces && table.rows() != marks.size()) {
        throw Error(phrase("the values have {} rows, but the input has {}", marks.size(), table.rows()));
    }
    if (settings.result == SelectResult::Rows) {
        const Array<uint32_t> rows = markedRows(device, Column::of(selectionName, marks));
        table = takeRows(device, table, rows);
        freeName(table.columns, "row");
        table.columns.insert(table.columns.begin(), Column::of("row", rows));
        return table;
    }
    if (mesh != nullptr) {
        Data marked = data;
        auto* samples = std::get_if<Samples>(&marked);
        markMesh(device, samples != nullptr ? samples->points : std::get<Mesh>(marked), marks, ofFaces);
        return marked;
    }
    if (const auto* voxels = std::get_if<Voxels>(&data)) {
        Voxels marked = *voxels;
        marked.colors = highlighted(device, marks, voxels->colors);
        return marked;
    }
    addSelection(table.columns, marks);
    return table;
}

} // namespace warpbench
