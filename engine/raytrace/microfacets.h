#pragma once

#include "raytrace/ray.h"
#include "raytrace/sampler.h"

#include <vector>

namespace warpbench::raytrace {

// A rough surface as small mirrors with the GGX distribution. Directions are in a frame whose z is the normal.
class Microfacets {
public:
    // The least width keeps a polished surface's peak within what float32 resolves.
    WB_HD explicit Microfacets(float roughness) : m_width(glm::max(roughness * roughness, 1e-3F)) {}

    // A facet's normal, in proportion to how much of it is seen, by the spherical caps of Dupuy and Benyoub (2023).
    WB_HD Vec3 facetSeenFrom(const Vec3& viewer, const Vec2& random) const
    {
        const Vec3 stretch(m_width, m_width, 1);
        const Vec3 seen = glm::normalize(viewer * stretch);
        const Vec3 onCap = directionAbout(Vec3(0, 0, 1), random.x * (1 + seen.z), random.y);
        return unitOr((onCap + seen) * stretch, Vec3(0, 0, 1));
    }

    // Per steradian, of the viewer's ray being mirrored in that facet.
    WB_HD float densityOfReflection(const Vec3& viewer, const Vec3& facet) const
    {
        const float spread = (facet.x * facet.x + facet.y * facet.y) / m_width + m_width * facet.z * facet.z;
        return 1 / (2 * std::numbers::pi_v<float> * spread * spread * (viewer.z + slantOf(viewer)));
    }

    // The share of such rays that no other facet stops, by Smith's height-correlated model.
    WB_HD float escapingShare(const Vec3& viewer, const Vec3& onward) const
    {
        return onward.z * (viewer.z + slantOf(viewer)) / (onward.z * slantOf(viewer) + viewer.z * slantOf(onward));
    }

private:
    WB_HD float slantOf(const Vec3& direction) const { return glm::length(direction * Vec3(m_width, m_width, 1)); }

    float m_width;
};

// The share of grazing reflection in Schlick's form of Fresnel's law.
WB_HD inline float grazingShareAt(float cosine)
{
    const float rest = glm::clamp(1 - cosine, 0.0F, 1.0F);
    return rest * rest * rest * rest * rest;
}

// How much light leaves the facets after one reflection: x if they mirror it all, and y if they mirror only
// their grazing share.
struct FacetAlbedo {
    static constexpr int side = 32;

    const Vec2* table; // by roughness, then by the root of the viewer's cosine

    static const std::vector<Vec2>& tabulated();

    WB_HD Vec2 at(float cosine, float roughness) const
    {
        const Vec2 place = glm::min(Vec2(std::sqrt(cosine), roughness) * (side - 1.0F), side - 1.001F);
        const Vec2* corner = table + static_cast<int>(place.y) * side + static_cast<int>(place.x);
        const Vec2 share = glm::fract(place);
        return glm::mix(glm::mix(corner[0], corner[1], share.x), glm::mix(corner[side], corner[side + 1], share.x),
                        share.y);
    }
};

} // namespace warpbench::raytrace
