#include "benchmarks/harness.h"
#include "generate/color_field.h"
#include "voxel/sample_volume.h"

#include <vtkDataArray.h>
#include <vtkImageData.h>
#include <vtkPointData.h>
#include <vtkPoints.h>
#include <vtkPolyData.h>
#include <vtkProbeFilter.h>
#include <vtkSMPTools.h>

#include <cstring>

// Linear samples of a 256³ colour volume at some six million points on knot-65k, on the CPU.
namespace warpbench::bench {
namespace {

constexpr ColorFieldSettings field{.resolution = 256};

Samples samplesOf(Device& cpu, const Volume& volume)
{
    return sampleVolume(cpu, benchmarkMesh("knot-65k"), volume, {.spacing = 0.006});
}

double ownTime(Device& /*device*/)
{
    const auto cpu = openDevice(DeviceChoice::Cpu);
    const Volume volume = colorField(field);
    return medianMilliseconds(*cpu, [&] { require(samplesOf(*cpu, volume).outside == 0, "no point is outside"); });
}

// VTK is given the points ready made, and every thread.
double probeFilterTime(Device& /*device*/)
{
    const auto cpu = openDevice(DeviceChoice::Cpu);
    const Volume volume = colorField(field);
    const Mesh expected = samplesOf(*cpu, volume).points;
    vtkSMPTools::SetBackend("STDThread");

    const Brick& brick = volume.bricks.front();
    const vtkNew<vtkImageData> image;
    image->SetDimensions(&brick.dimensions.x);
    image->SetOrigin(&brick.origin.x);
    image->SetSpacing(&volume.spacing.x);
    image->AllocateScalars(VTK_UNSIGNED_CHAR, 3);
    std::memcpy(image->GetScalarPointer(), brick.values.host(), brick.values.size());
    const vtkNew<vtkPoints> points;
    for (const Vec3& point : expected.positions.host()) {
        points->InsertNextPoint(&point.x);
    }
    const vtkNew<vtkPolyData> cloud;
    cloud->SetPoints(points);
    const vtkNew<vtkProbeFilter> probe;
    probe->SetInputData(cloud);
    probe->SetSourceData(image);
    const double milliseconds = medianMilliseconds(*cpu, [&probe] {
        probe->Modified();
        probe->Update();
    });

    vtkDataArray* colors = probe->GetOutput()->GetPointData()->GetScalars();
    for (vtkIdType point = 0; point < points->GetNumberOfPoints(); point += 101) {
        require(std::abs(colors->GetComponent(point, 1) - expected.colors.host()[point].g) <= 1,
                "both read the same colours");
    }
    return milliseconds;
}

const bool added = addCase("probe/warpbench", ownTime) && addCase("probe/vtk", probeFilterTime);

} // namespace
} // namespace warpbench::bench
