#include "table/table_steps.h"

#include "core/tabulate.h"
#include "table/attach.h"
#include "table/color.h"
#include "table/select.h"

namespace warpbench {
namespace {

using Role = Parameter::Role;

StepResult runAttach(StepContext& context, const AttachSettings& settings)
{
    return {attach(std::get<Mesh>(*context.inputs[0]), std::get<Table>(*context.inputs[1]), settings)};
}

StepResult runPoints(StepContext& context, const PointsSettings& settings)
{
    return {pointsOf(context.device, tableOf(*context.inputs[0]), settings)};
}

StepResult runColor(StepContext& context, const ColorSettings& settings)
{
    return {colorByColumn(context.device, *context.inputs[0], settings)};
}

StepResult runSelect(StepContext& context, const SelectSettings& settings)
{
    return {select(context.device, *context.inputs[0], *context.inputs[context.inputs[1] ? 1 : 0], settings)};
}

Parameter axisParameter(const std::string& key, const std::string& label)
{
    return {.key = key,
            .label = label,
            .help = "The column for this axis; empty for the one named " + key + ", or else the next numeric one.",
            .role = Role::Column};
}

} // namespace

StepType attachStep()
{
    Declarations<AttachSettings> declarations;
    declarations.add(&AttachSettings::to,
                     {.key = "to",
                      .label = "To",
                      .help = "What each row belongs to; auto goes by the number of rows, and prefers vertices.",
                      .words = {"auto", "vertices", "faces"}});
    return StepType{.name = "attach",
                    .label = "Attach",
                    .help = "Gives a mesh the columns of a table that has a row for each vertex or triangle.",
                    .inputs = {{"input", "Mesh", {DataKind::Mesh}}, {"table", "Table", {DataKind::Table}}}}
        .define(declarations, runAttach);
}

StepType pointsStep()
{
    Declarations<PointsSettings> declarations;
    declarations.add(&PointsSettings::x, axisParameter("x", "X"))
        .add(&PointsSettings::y, axisParameter("y", "Y"))
        .add(&PointsSettings::z, axisParameter("z", "Z"))
        .add(&PointsSettings::scale,
             {.key = "scale",
              .label = "Scale",
              .help = "Keep the values, or stretch each axis from 0 to 1 for columns of different units.",
              .words = {"original", "cube"}});
    return StepType{.name = "points",
                    .label = "Points",
                    .help = "Shows three columns as a point cloud, which keeps the other columns.",
                    .inputs = {{"input", "Data", tabularKinds()}}}
        .define(declarations, runPoints);
}

StepType colorStep()
{
    Declarations<ColorSettings> declarations;
    declarations
        .add(&ColorSettings::column,
             {.key = "column",
              .label = "Column",
              .help = "Of the vertices or the faces; empty for the last attribute. Text gets a colour for each label.",
              .role = Role::Column})
        .add(&ColorSettings::map,
             {.key = "map",
              .label = "Map",
              .help = "The colours for numbers; coolwarm is for values either side of the range's middle.",
              .words = {"viridis", "magma", "plasma", "cividis", "coolwarm"}})
        .add(&ColorSettings::min,
             {.key = "min", .label = "Minimum", .help = "The value at the map's low end; auto is the lowest."})
        .add(&ColorSettings::max,
             {.key = "max", .label = "Maximum", .help = "The value at the map's high end; auto is the highest."})
        .add(&ColorSettings::spacing, {.key = "spacing",
                                       .label = "Spacing",
                                       .help = "Equal steps of colour for equal differences, or for equal ratios.",
                                       .words = {"linear", "log"}});
    return StepType{.name = "color",
                    .label = "Colour",
                    .help = "Colours a mesh or points by a column, with a colour bar.",
                    .inputs = {{"input", "Mesh", {DataKind::Mesh, DataKind::Samples}}}}
        .define(declarations, runColor);
}

StepType selectStep()
{
    const std::vector<std::string> ends = {"included", "excluded"};
    Declarations<SelectSettings> declarations;
    declarations
        .add(&SelectSettings::columns,
             {.key = "columns",
              .label = "Columns",
              .help = "A row is selected where any of these is in the range; empty for every numeric column.",
              .role = Role::Columns})
        .add(&SelectSettings::min,
             {.key = "min", .label = "Minimum", .help = "The lowest value selected.", .words = {"none"}})
        .add(&SelectSettings::max,
             {.key = "max", .label = "Maximum", .help = "The range's upper end.", .words = {"none"}})
        .add(&SelectSettings::upper, {.key = "upper",
                                      .label = "Upper end",
                                      .help = "Whether a value equal to the maximum is selected; a bin leaves it out.",
                                      .words = ends})
        .add(&SelectSettings::result,
             {.key = "result",
              .label = "Result",
              .help = "The input with the selection marked, or a table of the selected rows alone.",
              .words = {"marks", "rows"}})
        .add(&SelectSettings::secondColumn, {.key = "second-column",
                                             .label = "Column",
                                             .help = "A column that must be in a range of its own too; empty for none.",
                                             .role = Role::Column,
                                             .section = "Second condition"})
        .add(&SelectSettings::secondMin,
             {.key = "second-min", .label = "Minimum", .help = "The second column's lowest value.", .words = {"none"}})
        .add(&SelectSettings::secondMax,
             {.key = "second-max", .label = "Maximum", .help = "The second column's upper end.", .words = {"none"}})
        .add(&SelectSettings::secondUpper, {.key = "second-upper",
                                            .label = "Upper end",
                                            .help = "Whether a value equal to the second maximum is selected.",
                                            .words = ends});
    return StepType{.name = "select",
                    .label = "Select",
                    .help = "Marks the rows whose values lie in a range. Dragging over a histogram sets it.",
                    .inputs = {{"input", "Data", tabularKinds()}, {"values", "Values from", tabularKinds(), true}}}
        .define(declarations, runSelect);
}

} // namespace warpbench
