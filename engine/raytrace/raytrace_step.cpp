#include "raytrace/raytrace.h"

#include "core/error.h"
#include "raytrace/film.h"
#include "voxel/voxel_faces.h"

#include <chrono>

namespace warpbench {
namespace {

// What the step keeps between runs.
class Renderer {
public:
    void start(StepContext& context, const RaytraceSettings& settings)
    {
        m_film = {};
        m_samplesPerPass = 1;
        m_scene.update(context.device, meshFor(context.device, context.inputs.front()), settings, context.viewpoint);
        expose(context.device, m_scene, 1, m_film);
    }

    // Each pass is sized by the time that the last took.
    void refine(Device& device, uint32_t wanted)
    {
        using Clock = std::chrono::steady_clock;
        constexpr std::chrono::duration<double> passTime(0.03);
        const uint32_t samples = std::min(m_samplesPerPass, wanted - m_film.samples);
        const auto started = Clock::now();
        expose(device, m_scene, samples, m_film);
        m_film.sums.at(0); // waits for the device
        const double fitting = samples * (passTime / (Clock::now() - started));
        m_samplesPerPass = static_cast<uint32_t>(std::clamp(fitting, 1.0, 16.0 * samples));
    }

    const raytrace::Film& film() const { return m_film; }

private:
    const Mesh& meshFor(Device& device, const DataPointer& input)
    {
        if (const auto* voxels = std::get_if<Voxels>(input.get())) {
            if (input != m_voxels.lock()) {
                m_voxelFaces = voxelFaces(device, *voxels);
                m_voxels = input;
            }
            return m_voxelFaces;
        }
        m_voxels.reset();
        m_voxelFaces = {};
        const Mesh* mesh = meshOf(*input);
        if (mesh == nullptr || (mesh->triangles.empty() && !mesh->positions.empty())) {
            throw Error("a point cloud cannot be ray traced, because it has no triangles for rays to hit");
        }
        return *mesh;
    }

    std::weak_ptr<const Data> m_voxels;
    Mesh m_voxelFaces;
    raytrace::Scene m_scene;
    raytrace::Film m_film;
    uint32_t m_samplesPerPass = 1;
};

StepResult runRaytrace(StepContext& context, const RaytraceSettings& settings)
{
    if (std::any_cast<Renderer>(&context.memory) == nullptr) {
        context.memory = Renderer();
    }
    auto& renderer = std::any_cast<Renderer&>(context.memory);
    const auto wanted = static_cast<uint32_t>(settings.samples);
    if (!context.refining || renderer.film().samples == 0) {
        renderer.start(context, settings);
    } else if (renderer.film().samples < wanted) {
        renderer.refine(context.device, wanted);
    }
    return {develop(context.device, renderer.film(), settings), static_cast<double>(renderer.film().samples) / wanted};
}

Parameter pictureSide(const char* key, const char* label)
{
    return {.key = key,
            .label = label,
            .help = "The size of the picture, where no view gives it.",
            .unit = "pixels",
            .range = {1, largestPictureSide},
            .slider = Interval{16, 4096}};
}

} // namespace

StepType raytraceStep()
{
    using Settings = RaytraceSettings;
    Declarations<Settings> declarations;
    declarations.add(&Settings::width, pictureSide("width", "Width"))
        .add(&Settings::height, pictureSide("height", "Height"))
        .add(&Settings::samples, {.key = "samples",
                                  .label = "Samples",
                                  .help = "Paths for each pixel. Four times as many halve the noise or better.",
                                  .range = {1, 65536},
                                  .slider = Interval{1, 4096},
                                  .logarithmic = true})
        .add(&Settings::bounces, {.key = "bounces",
                                  .label = "Bounces",
                                  .help = "The most surfaces that light reflects from; 1 is direct light alone.",
                                  .range = {0, 64},
                                  .slider = Interval{0, 16}})
        .add(&Settings::lighting, {.key = "lighting",
                                   .label = "Lighting",
                                   .help = "Softboxes that follow the camera, even light from all round, or only "
                                           "what glows.",
                                   .words = {"studio", "uniform", "none"}})
        .add(&Settings::brightness, {.key = "brightness",
                                     .label = "Brightness",
                                     .help = "Scales the lighting, but not what glows.",
                                     .range = {0, 1e6},
                                     .slider = Interval{0, 4}})
        .add(&Settings::glow, {.key = "glow",
                               .label = "Glow",
                               .help = "Makes the surface give off this many times its own colour.",
                               .range = {0, 1e6},
                               .slider = Interval{0, 50}})
        .add(&Settings::glowMaterial, {.key = "glow-material",
                                       .label = "Glowing material",
                                       .help = "The name of the one material that glows; empty for all."})
        .add(&Settings::glowSide,
             {.key = "glow-side",
              .label = "Glowing side",
              .help = "Which sides give off light. Seen from the front, a triangle's corners run anticlockwise.",
              .words = {"both", "front"}})
        .add(&Settings::floor,
             {.key = "floor",
              .label = "Floor",
              .help = "A floor under the mesh: only the shadows on it, or a grey one that fades away.",
              .words = {"none", "shadows", "matte"}})
        .add(&Settings::background, {.key = "background",
                                     .label = "Background",
                                     .help = "The views' backdrop, nothing, or an sRGB colour. It gives no light.",
                                     .words = {"backdrop", "transparent"},
                                     .range = {0, 1}})
        .add(&Settings::exposure, {.key = "exposure",
                                   .label = "Exposure",
                                   .help = "Each stop doubles the light in the picture.",
                                   .unit = "stops",
                                   .range = {-30, 30},
                                   .slider = Interval{-4, 4}})
        .add(&Settings::toneMapping, {.key = "tone-mapping",
                                      .label = "Tone mapping",
                                      .help = "Whether highlights roll off towards white, or clip.",
                                      .words = {"soft", "none"}})
        .add(&Settings::up, {.key = "up",
                             .label = "Up",
                             .help = "The upright axis, for the floor and for a camera that no view gives.",
                             .words = {"x", "y", "z"}})
        .add(&Settings::viewFrom, {.key = "view-from",
                                   .label = "View from",
                                   .help = "The direction from the mesh to the camera, where no view gives one.",
                                   .slider = Interval{-1, 1}})
        .add(&Settings::seed, {.key = "seed",
                               .label = "Seed",
                               .help = "Picks the noise. One seed always gives the same picture on a back end.",
                               .range = {0, std::numeric_limits<uint32_t>::max()},
                               .slider = Interval{0, 100}});
    return StepType{.name = "raytrace",
                    .label = "Ray trace",
                    .help = "Makes a picture with soft shadows and bounced light, which sharpens as samples come in.",
                    .inputs = {{"input", "Mesh or voxels", {DataKind::Mesh, DataKind::Voxels}}},
                    .usesViewpoint = true}
        .define(declarations, runRaytrace);
}

} // namespace warpbench
