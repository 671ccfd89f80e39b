#include "generate/square.h"

namespace warpbench {
namespace {

StepResult runSquare(StepContext& /*context*/, const SquareSettings& settings)
{
    return {square(settings)};
}

} // namespace

Mesh square(const SquareSettings& settings)
{
    std::vector<Vec3> points;
    points.reserve(settings.points);
    for (int index = 0; index < settings.points; ++index) {
        const double along = 1.0 * (4 * index % settings.points) / settings.points;
        const DVec2 sides[] = {{along, 0}, {1, along}, {1 - along, 1}, {0, 1 - along}};
        points.emplace_back(settings.corner + settings.side * sides[4 * index / settings.points], 0);
    }
    Mesh mesh;
    mesh.setPositions(Array(std::move(points)));
    return mesh;
}

StepType squareStep()
{
    Declarations<SquareSettings> declarations;
    declarations
        .add(&SquareSettings::points, {.key = "points",
                                       .label = "Points",
                                       .help = "How many there are in all.",
                                       .range = {4, 1e8},
                                       .slider = Interval{4, 1e6},
                                       .logarithmic = true})
        .add(&SquareSettings::corner, {.key = "corner",
                                       .label = "Corner",
                                       .help = "The lowest x and y.",
                                       .range = {-1e30, 1e30},
                                       .slider = Interval{-1, 1}})
        .add(&SquareSettings::side, {.key = "side",
                                     .label = "Side",
                                     .help = "The length of each side.",
                                     .range = {positive.low, 1e30},
                                     .slider = Interval{0.001, 10},
                                     .logarithmic = true});
    return StepType{.name = "square", .label = "Square", .help = "Makes points that are evenly spaced round a square."}
        .define(declarations, runSquare);
}

} // namespace warpbench
