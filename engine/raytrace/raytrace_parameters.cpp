#include "raytrace/raytrace.h"

namespace warpbench {
namespace {

using Settings = RaytraceSettings;

void declareLight(Declarations<Settings>& declarations)
{
    declarations
        .add(&Settings::lighting,
             {.key = "lighting",
              .label = "Lighting",
              .help = "Softboxes that follow the camera, even light from all round, or only the scene's own. Auto is "
                      "the studio unless the scene has lights or lamps. An environment map replaces any of them.",
              .words = {"auto", "studio", "uniform", "none"},
              .section = "Light"})
        .add(&Settings::brightness, {.key = "brightness",
                                     .label = "Brightness",
                                     .help = "Scales the lighting or the environment, but not the scene's own lights.",
                                     .range = {0, 1e6},
                                     .slider = Interval{0, 4}})
        .add(&Settings::environmentTurn, {.key = "environment-turn",
                                          .label = "Turn environment",
                                          .help = "Turns the environment map about the upright axis.",
                                          .unit = "degrees",
                                          .slider = Interval{-180, 180}})
        .add(&Settings::floor,
             {.key = "floor",
              .label = "Floor",
              .help = "A floor under the scene: only the shadows on it, or a grey one that fades away.",
              .words = {"none", "shadows", "matte"}})
        .add(&Settings::background,
             {.key = "background",
              .label = "Background",
              .help = "The views' backdrop, nothing, what lights the scene, or an sRGB colour. It adds no light.",
              .words = {"backdrop", "transparent", "environment"},
              .range = {0, 1},
              .role = Parameter::Role::Color});
}

void declareCamera(Declarations<Settings>& declarations)
{
    declarations
        .add(&Settings::exposure, {.key = "exposure",
                                   .label = "Exposure",
                                   .help = "Each stop doubles the light in the picture.",
                                   .unit = "stops",
                                   .range = {-30, 30},
                                   .slider = Interval{-4, 4},
                                   .section = "Camera"})
        .add(&Settings::toneMapping, {.key = "tone-mapping",
                                      .label = "Tone mapping",
                                      .help = "Whether highlights roll off towards white, or clip.",
                                      .words = {"soft", "none"}})
        .add(&Settings::aperture,
             {.key = "aperture",
              .label = "Aperture",
              .help = "The lens's radius as a share of the focus distance. It blurs what is nearer or farther.",
              .range = {0, 1},
              .slider = Interval{0, 0.1}})
        .add(&Settings::focusDistance,
             {.key = "focus-distance",
              .label = "Focus distance",
              .help = "From the camera to what is sharp; auto is the point that the camera turns about.",
              .range = positive})
        .add(&Settings::up,
             {.key = "up",
              .label = "Up",
              .help = "The upright axis, for the floor, the environment and a camera that no view gives.",
              .words = {"x", "y", "z"}})
        .add(&Settings::viewFrom, {.key = "view-from",
                                   .label = "View from",
                                   .help = "The direction from the scene to the camera, where no view gives one.",
                                   .slider = Interval{-1, 1}});
}

Parameter pictureSide(const char* key, const char* label)
{
    return {.key = key,
            .label = label,
            .help = "The size of the picture, where no view gives it.",
            .unit = "pixels",
            .range = {1, largestPictureSide},
            .slider = Interval{16, 7680}};
}

void declarePicture(Declarations<Settings>& declarations)
{
    declarations
        .add(&Settings::samples, {.key = "samples",
                                  .label = "Samples",
                                  .help = "Paths for each pixel. Four times as many halve the noise or better.",
                                  .range = {1, 65536},
                                  .slider = Interval{1, 4096},
                                  .logarithmic = true,
                                  .section = "Picture"})
        .add(&Settings::denoising, {.key = "denoise",
                                    .label = "Denoise",
                                    .help = "Whether Open Image Denoise cleans the finished picture.",
                                    .words = {"on", "off"}})
        .add(&Settings::output, {.key = "show",
                                 .label = "Show",
                                 .help = "What the picture shows. An EXR file holds the last three in any case.",
                                 .words = {"color", "depth", "normal", "albedo"}})
        .add(&Settings::width, pictureSide("width", "Width"))
        .add(&Settings::height, pictureSide("height", "Height"))
        .add(&Settings::seed, {.key = "seed",
                               .label = "Seed",
                               .help = "Picks the noise. One seed always gives the same picture on a back end.",
                               .range = {0, std::numeric_limits<uint32_t>::max()},
                               .slider = Interval{0, 100}});
}

Parameter bounceLimit(const char* key, const char* label, const char* help, const char* section = "")
{
    return {.key = key, .label = label, .help = help, .range = {0, 64}, .slider = Interval{0, 32}, .section = section};
}

void declareBounces(Declarations<Settings>& declarations)
{
    declarations
        .add(&Settings::bounces, bounceLimit("bounces", "In all",
                                             "The most surfaces that light meets; 1 is direct light alone.", "Bounces"))
        .add(&Settings::diffuseBounces,
             bounceLimit("diffuse-bounces", "Diffuse", "The most of them that scatter it; auto sets no further limit."))
        .add(&Settings::reflectionBounces, bounceLimit("reflection-bounces", "Reflection",
                                                       "The most of them that mirror it; auto sets no further limit."))
        .add(&Settings::transmissionBounces,
             bounceLimit("transmission-bounces", "Transmission",
                         "The most of them that it passes through; auto sets no further limit."));
}

} // namespace

Declarations<RaytraceSettings> raytraceParameters()
{
    Declarations<Settings> declarations;
    declareLight(declarations);
    declareMaterial(declarations);
    declareCamera(declarations);
    declarePicture(declarations);
    declareBounces(declarations);
    return declarations;
}

} // namespace warpbench
