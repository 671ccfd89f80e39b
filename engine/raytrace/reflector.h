#pragma once

#include "raytrace/look.h"
#include "raytrace/microfacets.h"

namespace warpbench::raytrace {

// A smooth normal can face away from the viewer. This is the nearest that does not.
WB_HD inline Vec3 normalFacing(const Vec3& viewer, const Vec3& normal)
{
    constexpr float leastCosine = 0.01F;
    const float cosine = glm::dot(viewer, normal);
    return cosine >= leastCosine ? normal : glm::normalize(normal + (leastCosine - cosine) * viewer);
}

// How a diffuse or glossy surface reflects light towards a viewer. Plastic's colour gets the light that its coat
// does not mirror, and metal gets back what its facets pass between them, so a white surface loses none.
class Reflector {
public:
    struct Response {
        Vec3 share;    // of the radiance from a direction, per steradian
        float density; // of that direction being chosen
    };

    // A bounce limit can switch off either kind of reflection.
    WB_HD Reflector(const Look& look, const SurfacePoint& point, const Vec3& viewer, const FacetAlbedo& albedos,
                    bool scatters, bool mirrors)
        : m_look(look), m_facets(point.roughness), m_color(point.albedo), m_diffuse(scatters ? point.albedo : Vec3(0))
    {
        const bool glossy = look.finish == Finish::Glossy;
        m_frame = frameAbout(glossy ? normalFacing(viewer, point.smoothNormal) : point.smoothNormal);
        if (!glossy) {
            return;
        }
        m_viewer = viewer * m_frame;
        const Vec2 albedo = albedos.at(m_viewer.z, point.roughness);
        const float root = (look.index.g - 1) / (look.index.g + 1);
        m_coat = root * root;
        const float coatAlbedo = glm::mix(albedo.y, albedo.x, m_coat);
        m_diffuse *= (1 - point.metallic) * (1 - coatAlbedo);
        if (mirrors) {
            const Vec3 metal = point.metallic > 0 ? metalAt(1) : Vec3(0);
            m_coatShare = 1 - point.metallic;
            m_metalShare = point.metallic * (1.0F + metal * (1 / albedo.x - 1));
            // Highlights are far brighter than their share of the light suggests.
            const float mirrored = point.metallic * glm::max(largestOf(metal), 0.1F) + 3 * m_coatShare * coatAlbedo;
            m_mirrorChance = mirrored / (mirrored + largestOf(m_diffuse) + 1e-20F);
        }
    }

    WB_HD Vec3 normal() const { return m_frame[2]; }
    WB_HD float mirrorChance() const { return m_mirrorChance; }

    WB_HD Vec3 chooseDirection(bool mirrored, const Vec2& random) const
    {
        return mirrored ? m_frame * glm::reflect(-m_viewer, m_facets.facetSeenFrom(m_viewer, random))
                        : diffuseDirection(normal(), random);
    }

    WB_HD Response responseTo(const Vec3& direction) const
    {
        const Vec3 onward = direction * m_frame;
        if (onward.z <= 0) {
            return {Vec3(0), 0};
        }
        const float diffuse = onward.z * std::numbers::inv_pi_v<float>;
        Response response{m_diffuse * diffuse, (1 - m_mirrorChance) * diffuse};
        if (m_mirrorChance > 0) {
            const Vec3 facet = glm::normalize(m_viewer + onward);
            const float cosine = glm::dot(m_viewer, facet);
            Vec3 reflectance(m_coatShare * glm::mix(m_coat, 1.0F, grazingShareAt(cosine)));
            if (m_metalShare.g > 0) {
                reflectance += m_metalShare * metalAt(cosine);
            }
            const float density = m_facets.densityOfReflection(m_viewer, facet);
            response.share += reflectance * (density * m_facets.escapingShare(m_viewer, onward));
            response.density += m_mirrorChance * density;
        }
        return response;
    }

private:
    WB_HD Vec3 metalAt(float cosine) const
    {
        return largestOf(m_look.extinction) > 0 ? reflectanceOf(cosine, m_look.index, m_look.extinction)
                                                : glm::mix(m_color, Vec3(1), grazingShareAt(cosine));
    }

    const Look& m_look;
    Microfacets m_facets;
    glm::mat3 m_frame;
    Vec3 m_viewer{0, 0, 1}; // in that frame
    Vec3 m_color;
    Vec3 m_diffuse;
    float m_coat = 0; // its reflectance head on
    float m_coatShare = 0;
    Vec3 m_metalShare{0};
    float m_mirrorChance = 0;
};

} // namespace warpbench::raytrace
