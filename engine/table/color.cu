#include "device/column_workload.h"
#include "device/launch.h"
#include "histogram/binning.h"
#include "histogram/columns.h"
#include "table/color.h"

#include <map>

namespace warpbench {
namespace {

// Each colour of the map is a bin, so a value's colour is as exact as its count.
struct ColorNumbers {
    ColumnView cells;
    Binning<double> binning;
    const Rgba8* ofSlot;
    Rgba8* colors;

    WB_HD void operator()(size_t row) const { colors[row] = ofSlot[binning.slotOf(cells[row])]; }
};

struct ColorLabels {
    ColumnView cells;
    const Rgba8* ofLabel;
    Rgba8 missing;
    Rgba8* colors;

    WB_HD void operator()(size_t row) const
    {
        const double label = cells[row];
        colors[row] = std::isnan(label) ? missing : ofLabel[static_cast<size_t>(label)];
    }
};

Legend colorNumbers(Device& device, const Column& column, const ColorSettings& settings, Rgba8* colors)
{
    const DVec2 range =
        rangeOf(device, column, {.min = settings.min, .max = settings.max, .spacing = settings.spacing});
    Legend legend{column.name, range, settings.spacing == Spacing::Logarithmic, colorsOf(settings.map)};
    const BinRule rule{static_cast<int>(legend.colors.size()), legend.logarithmic, true};
    std::vector<Rgba8> ofSlot = legend.colors;
    ofSlot.resize(rule.slots(), missingColor);
    const Array<Rgba8> palette = device.upload(ofSlot);
    const Binnings<double> binnings(device, {range}, rule);
    const KernelTimer timer(device, "color", passOver(column, sizeof(Rgba8)));
    forEach(device, "color", column.rows,
            ColorNumbers{device.read(column), binnings.view().first, device.read(palette).data(), colors});
    return legend;
}

Legend colorLabels(Device& device, const Column& column, Rgba8* colors)
{
    Legend legend{column.name};
    std::map<std::string_view, Rgba8> known{{"", missingColor}};
    std::vector<Rgba8> ofLabel;
    for (const std::string& label : *column.labels) {
        const auto [entry, isNew] = known.emplace(label, categoryColor(legend.labels.size()));
        if (isNew) {
            legend.labels.push_back(label);
            legend.colors.push_back(entry->second);
        }
        ofLabel.push_back(entry->second);
    }
    const Array<Rgba8> palette = device.upload(ofLabel);
    const KernelTimer timer(device, "color", passOver(column, sizeof(Rgba8)));
    forEach(device, "color", column.rows,
            ColorLabels{device.read(column), device.read(palette).data(), missingColor, colors});
    return legend;
}

// What was attached last is the likeliest to be wanted.
std::string usualColumn(const Mesh& mesh)
{
    if (!mesh.attributes.empty()) {
        return mesh.attributes.back().name;
    }
    return mesh.faceAttributes.empty() ? "y" : mesh.faceAttributes.back().name;
}

} // namespace

Data colorByColumn(Device& device, Data data, const ColorSettings& settings)
{
    auto* samples = std::get_if<Samples>(&data);
    Mesh& mesh = samples != nullptr ? samples->points : std::get<Mesh>(data);
    const std::string name = settings.column.empty() ? usualColumn(mesh) : settings.column;
    const Column column = tableHolding(data, name).column(name);
    Array<Rgba8> colors = device.allocate<Rgba8>(column.rows);
    mesh.legend = column.isNumeric() ? colorNumbers(device, column, settings, colors.writable().data())
                                     : colorLabels(device, column, colors.writable().data());
    const bool ofFaces = namesFaces(data, name);
    mesh.faceColors = ofFaces ? colors : Array<Rgba8>();
    mesh.colors = ofFaces ? Array<Rgba8>() : colors;
    return data;
}

} // namespace warpbench
