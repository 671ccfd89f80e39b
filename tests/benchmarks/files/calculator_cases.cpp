#include "benchmarks/harness.h"
#include "deform/deformer.h"

#include <vtkArrayCalculator.h>
#include <vtkPoints.h>
#include <vtkPolyData.h>
#include <vtkSMPTools.h>

// A twist of knot-16M's eight million points on the CPU.
namespace warpbench::bench {
namespace {

Mesh twistedKnot(Device& cpu)
{
    return twist(cpu, benchmarkMesh("knot-16M"), {{.pivot = NamedPivot::Origin}, 2, AngleUnit::RadiansPerUnit});
}

double ownTime(Device& /*device*/)
{
    const auto cpu = openDevice(DeviceChoice::Cpu);
    return medianMilliseconds(*cpu, [&cpu] { twistedKnot(*cpu); });
}

// VTK is given every thread.
double calculatorTime(Device& /*device*/)
{
    const auto cpu = openDevice(DeviceChoice::Cpu);
    vtkSMPTools::SetBackend("STDThread");
    const vtkNew<vtkPoints> points;
    for (const Vec3& point : benchmarkMesh("knot-16M").positions.host()) {
        points->InsertNextPoint(&point.x);
    }
    const vtkNew<vtkPolyData> cloud;
    cloud->SetPoints(points);
    const vtkNew<vtkArrayCalculator> calculator;
    calculator->SetInputData(cloud);
    calculator->AddCoordinateScalarVariable("x", 0);
    calculator->AddCoordinateScalarVariable("y", 1);
    calculator->AddCoordinateScalarVariable("z", 2);
    calculator->SetFunction("(x*cos(2*y) - z*sin(2*y))*iHat + y*jHat + (x*sin(2*y) + z*cos(2*y))*kHat");
    calculator->SetResultArrayType(VTK_FLOAT);
    calculator->CoordinateResultsOn();
    const double milliseconds = medianMilliseconds(*cpu, [&calculator] {
        calculator->Modified();
        calculator->Update();
    });

    const Mesh expected = twistedKnot(*cpu);
    for (vtkIdType index = 0; index < points->GetNumberOfPoints(); index += 101) {
        DVec3 point;
        calculator->GetDataSetOutput()->GetPoint(index, &point.x);
        require(glm::distance(point, DVec3(expected.positions.host()[index])) < 1e-5, "both move the points alike");
    }
    return milliseconds;
}

const bool added = addCase("calculator/warpbench", ownTime) && addCase("calculator/vtk", calculatorTime);

} // namespace
} // namespace warpbench::bench
