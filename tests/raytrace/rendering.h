#pragma once

#include "raytrace/raytrace.h"
#include "support/suite.h"

namespace warpbench::test {

// Runs the raytrace step as a project does, keeping its memory from run to run.
class Rendering {
public:
    using Texts = std::map<std::string, std::string>;

    explicit Rendering(Device& device = test::device()) : m_device(device) {}

    StepResult run(const DataPointer& input, Texts texts, const Viewpoint& viewpoint = {}, bool refining = false)
    {
        texts.insert({{"width", "48"}, {"height", "32"}, {"samples", "16"}});
        Values values;
        for (const auto& [key, text] : texts) {
            values[key] = findParameter(m_step.parameters, key).parse(text);
        }
        StepContext context{m_device, {input}, viewpoint, m_memory, refining};
        return m_step.run(context, values);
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
