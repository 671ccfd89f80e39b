#pragma once

#include "core/image.h"

#include <string>

namespace warpbench {

enum class Finish { Diffuse, Glossy, Refractive, ThinFilm, Emissive };

// Images have no pixels where there is none.
struct Material {
    std::string name;
    Vec3 color = plainSurfaceColor(); // sRGB, 0 to 1; multiplies the texture
    Vec3 emission{0};                 // linear radiance
    float opacity = 1;
    float roughness = 0.5F;
    float metallic = 0;
    Image texture;

    Finish finish = Finish::Diffuse;
    Image normalMap;
    Image roughnessMap; // green scales `roughness` and blue `metallic`, as in glTF
    Image opacityMap;   // its alpha scales `opacity`; often the same pixels as `texture`
    // The complex refractive index for red, green and blue light.
    Vec3 index{1.5F};
    Vec3 extinction{0};
    Vec3 absorption{0}; // inside a refractive body, per unit of length
    int priority = 0;   // where refractive bodies overlap, the higher one is there
    float filmNanometres = 400;
    float filmVariation = 0; // how far the film's thickness swirls, as a share of it
    float glow = 0;          // it gives off this many times its own colour
    bool backGlows = true;
};

} // namespace warpbench
