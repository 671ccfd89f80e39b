#pragma once

#include "raytrace/sampler.h"

// How light divides at a smooth boundary. Indices are relative to the medium that the light comes from.
namespace warpbench::raytrace {

// Fresnel's share of unpolarised light that is reflected, for the complex index `index` + i `extinction`.
WB_HD inline float reflectanceOf(float cosine, float index, float extinction)
{
    const float cosineSquared = cosine * cosine;
    const float sineSquared = 1 - cosineSquared;
    // The square of the refracted wave's normal component, by its real part and its size.
    const float realPart = index * index - extinction * extinction - sineSquared;
    const float size = std::sqrt(realPart * realPart + 4 * index * index * extinction * extinction);
    const float cross = 2 * cosine * std::sqrt(glm::max(0.0F, 0.5F * (size + realPart)));
    if (cross == 0) {
        return 1;
    }
    const float across = (size + cosineSquared - cross) / (size + cosineSquared + cross);
    const float even = cosineSquared * size + sineSquared * sineSquared;
    const float along = across * (even - cross * sineSquared) / (even + cross * sineSquared);
    return glm::clamp(0.5F * (across + along), 0.0F, 1.0F);
}

WB_HD inline Vec3 reflectanceOf(float cosine, const Vec3& index, const Vec3& extinction)
{
    return {reflectanceOf(cosine, index.r, extinction.r), reflectanceOf(cosine, index.g, extinction.g),
            reflectanceOf(cosine, index.b, extinction.b)};
}

// A film with the same medium on both sides, by Airy's sum over the reflections inside it.
class ThinFilm {
public:
    WB_HD ThinFilm(float cosine, float index, float nanometres)
    {
        const float inside = std::sqrt(glm::max(0.0F, index * index - 1 + cosine * cosine)); // index × its cosine
        m_halfPath = nanometres * inside;
        m_finesse = {finesseOf(cosine, inside), finesseOf(index * index * cosine, inside)};
    }

    WB_HD float reflectanceAt(float wavelength) const
    {
        const float sine = sinCosOfTurns(m_halfPath / wavelength).sin;
        const Vec2 terms = m_finesse * (sine * sine);
        return 0.5F * (terms.x / (1 + terms.x) + terms.y / (1 + terms.y));
    }

private:
    // 4r² / (1 − r²)², for the amplitude r = (first − second) / (first + second).
    WB_HD static float finesseOf(float first, float second)
    {
        const float root = (first * first - second * second) / glm::max(2 * first * second, 1e-6F);
        return root * root;
    }

    float m_halfPath;
    Vec2 m_finesse; // for each polarisation
};

// Nanometres, at the middle of red, green and blue.
WB_HD inline Vec3 channelWavelengths()
{
    return {615, 545, 460};
}

// Each channel is a band of three wavelengths, so thick films fade to grey as real ones do.
WB_HD inline Vec3 filmReflectanceOf(float cosine, const Vec3& index, float nanometres)
{
    constexpr float bandStep = 22;
    Vec3 reflectance;
    for (int channel = 0; channel < 3; ++channel) {
        const ThinFilm film(cosine, index[channel], nanometres);
        const float middle = channelWavelengths()[channel];
        reflectance[channel] = (film.reflectanceAt(middle - bandStep) + film.reflectanceAt(middle) +
                                film.reflectanceAt(middle + bandStep)) /
                               3;
    }
    return reflectance;
}

} // namespace warpbench::raytrace
