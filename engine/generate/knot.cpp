#include "generate/knot.h"

#include "device/parallel.h"

#include <glm/trigonometric.hpp>

#include <numbers>

namespace warpbench {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

double tubeRadius(double t, double s, double ripple)
{
    return 0.45 + ripple * std::sin(40 * t) * std::sin(6 * s);
}

// The circle of the tube at `t` along the trefoil.
class Ring {
public:
    explicit Ring(double t)
    {
        const double reach = 2 + std::cos(3 * t);
        const DVec3 outward(std::cos(2 * t), std::sin(2 * t), 0);
        const DVec3 onward(-outward.y, outward.x, 0);
        const DVec3 up(0, 0, 1);
        const DVec3 tangent = -3 * std::sin(3 * t) * outward + 2 * reach * onward + 3 * std::cos(3 * t) * up;
        m_center = reach * outward + std::sin(3 * t) * up;
        m_normal = std::cos(3 * t) * outward + std::sin(3 * t) * up;
        m_binormal = glm::cross(glm::normalize(tangent), m_normal);
    }

    DVec3 pointAt(double s, double radius) const
    {
        return m_center + radius * (m_normal * std::cos(s) + m_binormal * std::sin(s));
    }

private:
    DVec3 m_center;
    DVec3 m_normal;
    DVec3 m_binormal;
};

// A cycle of hues along the tube, lighter on the ripples' crests.
Rgba8 colorAt(double t, double radius)
{
    const DVec3 hue = DVec3(0.60, 0.56, 0.60) + DVec3(0.36, 0.26, 0.32) * glm::cos(t + DVec3(0.0, 1.7, 3.4));
    return toRgba8(255.0 * hue * (1 + 2 * (radius - 0.45)));
}

StepResult runKnot(StepContext& /*context*/, const KnotSettings& settings)
{
    return {knot(settings)};
}

} // namespace

Mesh knot(const KnotSettings& settings)
{
    const auto segments = static_cast<size_t>(settings.segments);
    const auto sides = static_cast<size_t>(settings.sides);
    const size_t count = segments * sides;
    Array<Vec3> points(count);
    Array<float> alongValues(count);
    Array<float> radiusValues(count);
    Mesh mesh;
    mesh.normals = Array<Vec3>(count);
    mesh.colors = Array<Rgba8>(count);
    mesh.triangles = Array<Triangle>(2 * count);

    const auto positions = points.writable();
    const auto along = alongValues.writable();
    const auto radii = radiusValues.writable();
    const auto normals = mesh.normals.writable();
    const auto colors = mesh.colors.writable();
    const auto triangles = mesh.triangles.writable();
    const auto vertex = [=](size_t i, size_t j) { return i % segments * sides + j % sides; };

    parallelFor(segments, 16, [&](size_t begin, size_t end) {
        for (size_t i = begin; i < end; ++i) {
            const double t = fullTurn * static_cast<double>(i) / settings.segments;
            const Ring ring(t);
            for (size_t j = 0; j < sides; ++j) {
                const double s = fullTurn * static_cast<double>(j) / settings.sides;
                const size_t here = vertex(i, j);
                const double radius = tubeRadius(t, s, settings.ripple);
                positions[here] = ring.pointAt(s, radius);
                along[here] = static_cast<float>(t / fullTurn);
                radii[here] = static_cast<float>(radius);
                colors[here] = colorAt(t, radii[here]);
                triangles[2 * here] = {here, vertex(i + 1, j + 1), vertex(i + 1, j)};
                triangles[2 * here + 1] = {here, vertex(i, j + 1), vertex(i + 1, j + 1)};
            }
        }
    });
    parallelFor(count, 4096, [&](size_t begin, size_t end) {
        for (size_t here = begin; here < end; ++here) {
            const size_t i = here / sides + segments;
            const size_t j = here % sides + sides;
            normals[here] = glm::normalize(glm::cross(positions[vertex(i, j + 1)] - positions[vertex(i, j - 1)],
                                                      positions[vertex(i + 1, j)] - positions[vertex(i - 1, j)]));
        }
    });
    mesh.setPositions(points);
    mesh.attributes = {Column::of("along", alongValues), Column::of("radius", radiusValues)};
    return mesh;
}

StepType knotStep()
{
    Declarations<KnotSettings> declarations;
    declarations
        .add(&KnotSettings::segments, {.key = "segments",
                                       .label = "Segments",
                                       .help = "Rings along the tube.",
                                       .range = {8, 65536},
                                       .slider = Interval{64, 8192},
                                       .logarithmic = true})
        .add(&KnotSettings::sides, {.key = "sides",
                                    .label = "Sides",
                                    .help = "Vertices round each ring.",
                                    .range = {3, 2048},
                                    .slider = Interval{3, 256},
                                    .logarithmic = true})
        .add(&KnotSettings::ripple, {.key = "ripple",
                                     .label = "Ripple",
                                     .help = "The height of the bumps on the tube, whose radius is 0.45.",
                                     .range = {0, 0.2}});
    return StepType{.name = "knot", .label = "Knot", .help = "Makes a closed, coloured trefoil mesh to try steps on."}
        .define(declarations, runKnot);
}

} // namespace warpbench
