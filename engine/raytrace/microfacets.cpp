#include "raytrace/microfacets.h"

#include "device/parallel.h"

namespace warpbench::raytrace {
namespace {

Vec2 albedoOf(float cosine, float roughness)
{
    // The points of a Fibonacci lattice.
    constexpr int count = 610;
    constexpr int stride = 377;
    const Microfacets facets(roughness);
    const Vec3 viewer(std::sqrt(1 - cosine * cosine), 0, cosine);
    Vec2 sum(0);
    for (int point = 0; point < count; ++point) {
        const Vec3 facet = facets.facetSeenFrom(viewer, (Vec2(point, point * stride % count) + 0.5F) / float{count});
        if (const Vec3 onward = glm::reflect(-viewer, facet); onward.z > 0) {
            sum += facets.escapingShare(viewer, onward) * Vec2(1, grazingShareAt(glm::dot(viewer, facet)));
        }
    }
    return sum / float{count};
}

} // namespace

const std::vector<Vec2>& FacetAlbedo::tabulated()
{
    static const std::vector<Vec2> albedos = [] {
        std::vector<Vec2> values(size_t{side} * side);
        simd::run([&values] {
            for (int index = 0; index < side * side; ++index) {
                const Vec2 place = Vec2(index % side, index / side) / (side - 1.0F);
                values[index] = albedoOf(std::max(place.x * place.x, 1e-4F), place.y);
            }
        });
        return values;
    }();
    return albedos;
}

} // namespace warpbench::raytrace
