#pragma once

#include "support/suite.h"
#include "window/pretend_gpu.h"
#include "window/user.h"

#include <QLabel>

namespace warpbench::test {

struct Mishap {
    enum Kind { None, TooLarge, IllegalAccess };

    int kind = None;
};

// Hands on a copy of its mesh that lies only on the device, unless that is a GPU and it is told to fail there.
inline StepResult runRiskyStep(StepContext& context, const Mishap& mishap)
{
    Device& device = context.device;
    if (device.isCuda() && mishap.kind == Mishap::TooLarge) {
        device.allocate<std::byte>(size_t{1} << 40);
    } else if (device.isCuda() && mishap.kind == Mishap::IllegalAccess) {
        device.exclusiveScan("fault", std::span(static_cast<uint32_t*>(nullptr), 1000));
    }
    const auto moved = [&device]<class T>(const Array<T>& array) {
        return device.upload(std::vector(array.host().begin(), array.host().end()));
    };
    Mesh mesh = *meshOf(*context.inputs.front());
    mesh.positions = moved(mesh.positions);
    mesh.boundsCell = moved(mesh.boundsCell);
    return {mesh};
}

inline const StepType& riskyStep()
{
    static const StepType type = [] {
        Declarations<Mishap> declarations;
        declarations.add(&Mishap::kind, {.key = "mishap", .label = "Mishap", .range = {0, 2}});
        return StepType{.name = "risky", .label = "Risky", .inputs = {{"input", "Mesh", {DataKind::Mesh}}}}.define(
            declarations, runRiskyStep);
    }();
    return type;
}

// A cube with two such steps, on a real GPU or else a pretend one.
class GpuUser : public User {
public:
    GpuUser() : User(std::make_shared<Home>(), device().isCuda() ? nullptr : std::make_shared<PretendGpu>())
    {
        if (!device().isCuda()) {
            trigger("useInterop");
        }
        drop(QString::fromStdString(scratch.write("cube.obj", cubeObj)));
        Project changed = project();
        changed.add(Step{"sound", &riskyStep(), {{"input", "cube"}}});
        changed.add(Step{"risky", &riskyStep(), {{"input", "cube"}}});
        workspace().document.edit("Add", changed, "risky");
        settle();
    }

    QString deviceName() const { return find<QLabel>("device").text(); }

    TemporaryFolder scratch;
};

} // namespace warpbench::test
