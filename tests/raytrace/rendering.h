#pragma once

#include "raytrace/raytrace.h"
#include "scene/steps.h"
#include "support/suite.h"

namespace warpbench::test {

using Texts = std::map<std::string, std::string>;

inline Values valuesFor(const StepType& type, const Texts& texts)
{
    Values values;
    for (const auto& [key, text] : texts) {
        values[key] = findParameter(type.parameters, key).parse(text);
    }
    return values;
}

// Builds a scene with the steps that users have.
class SceneBuilder {
public:
    SceneBuilder& shape(const Texts& texts) { return add(shapeStep(), {m_scene}, texts); }
    SceneBuilder& light(const Texts& texts) { return add(lightStep(), {m_scene}, texts); }
    SceneBuilder& object(const Data& data, const Texts& texts = {})
    {
        return add(objectStep(), {share(data), m_scene}, texts);
    }
    const Data& scene() const { return *m_scene; }

private:
    SceneBuilder& add(const StepType& type, std::vector<DataPointer> inputs, const Texts& texts)
    {
        std::any memory;
        const Viewpoint viewpoint;
        StepContext context{device(), std::move(inputs), viewpoint, memory};
        m_scene = share(type.run(context, valuesFor(type, texts)).data);
        return *this;
    }

    DataPointer m_scene;
};

// Runs the raytrace step as a project does, keeping its memory from run to run.
class Rendering {
public:
    DataPointer environment;
    Progress progress;

    explicit Rendering(Device& device = test::device()) : m_device(device) {}

    StepResult run(const DataPointer& input, Texts texts, const Viewpoint& viewpoint = {}, bool refining = false)
    {
        texts.insert({{"width", "48"}, {"height", "32"}, {"samples", "16"}, {"denoise", "off"}});
        StepContext context{m_device, {input, environment}, viewpoint, m_memory, refining, progress};
        return m_step.run(context, valuesFor(m_step, texts));
    }

    Image finished(const Data& data, const Texts& texts = {}, const Viewpoint& viewpoint = {})
    {
        const DataPointer input = share(data);
        StepResult result = run(input, texts, viewpoint);
        while (result.completion < 1) {
            result = run(input, texts, viewpoint, true);
        }
        return std::get<Image>(result.data);
    }

private:
    Device& m_device;
    StepType m_step = raytraceStep();
    std::any m_memory;
};

inline glm::dvec4 meanLight(const Image& image)
{
    glm::dvec4 sum(0);
    for (const Vec4& light : image.linear.host()) {
        sum += glm::dvec4(light);
    }
    return sum / static_cast<double>(image.linear.size());
}

inline Rgba8 pixelAt(const Image& image, int column, int row)
{
    return image.pixels.host()[row * image.width + column];
}

} // namespace warpbench::test
