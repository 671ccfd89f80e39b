#include "raytrace/denoise.h"
#include "raytrace/film.h"
#include "scene/scenery.h"

#include <chrono>

namespace warpbench {
namespace {

// What the step keeps between runs.
class Renderer {
public:
    StepResult run(StepContext& context, const RaytraceSettings& settings)
    {
        Device& device = context.device;
        const auto wanted = static_cast<uint32_t>(settings.samples);
        const bool denoises = settings.denoising == Denoising::On && settings.output == PictureOutput::Color;
        const double tracingShare = denoises ? 0.9 : 1;
        if (!context.refining || m_film.light.empty()) {
            start(context, settings);
        }
        // A view is given each pass as it comes; an export needs only the last.
        const bool watched = context.viewpoint.size.has_value();
        const bool wasTraced = m_film.samples == wanted;
        if (!wasTraced) {
            const uint32_t lacking = wanted - m_film.samples;
            trace(device, watched ? std::min(m_samplesPerPass, lacking) : lacking,
                  context.progress.part(0, tracingShare));
        }
        if (m_film.samples < wanted || (watched && denoises && !wasTraced)) {
            return {develop(device, m_film, settings), tracingShare * m_film.samples / wanted};
        }
        raytrace::Film film = m_film;
        if (denoises) {
            film.light = denoised(device, film, m_scene.coverageIsNoisy(), context.progress.part(tracingShare, 1));
        }
        m_film = {};
        return {developFully(device, std::move(film), settings)};
    }

private:
    void start(StepContext& context, const RaytraceSettings& settings)
    {
        m_film = {};
        m_samplesPerPass = 1;
        m_scene.update(context.device, withMaterial(m_scenery.sceneOf(context, 0), settings),
                       std::get_if<Image>(context.inputs.at(1).get()), settings, context.viewpoint);
        m_film = raytrace::Film::blank(context.device, m_scene.tracer().stage.size);
    }

    // Each pass is sized by the time that the last took.
    void trace(Device& device, uint32_t samples, const Progress& progress)
    {
        using Clock = std::chrono::steady_clock;
        constexpr std::chrono::duration<double> passTime(0.03);
        const auto started = Clock::now();
        const uint32_t earlier = m_film.samples;
        expose(device, m_scene, samples, m_film, progress);
        // The first pass is what a drag waits for, so it is not waited for here as well.
        if (earlier > 0) {
            m_film.light.at(0);
            const double fitting = samples * (passTime / (Clock::now() - started));
            m_samplesPerPass = static_cast<uint32_t>(std::clamp(fitting, 1.0, 16.0 * samples));
        }
    }

    Scenery m_scenery;
    raytrace::Scene m_scene;
    raytrace::Film m_film;
    uint32_t m_samplesPerPass = 1;
};

StepResult runRaytrace(StepContext& context, const RaytraceSettings& settings)
{
    return context.kept<Renderer>().run(context, settings);
}

} // namespace

StepType raytraceStep()
{
    return StepType{.name = "raytrace",
                    .label = "Ray trace",
                    .help = "Makes a picture with soft shadows and bounced light, which sharpens as samples come in.",
                    .inputs = {{"input", "Subject", {DataKind::Mesh, DataKind::Voxels, DataKind::Composition}},
                               {"environment", "Environment", {DataKind::Image}, true}},
                    .usesViewpoint = true}
        .define(raytraceParameters(), runRaytrace);
}

} // namespace warpbench
