#include "project/catalogue.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"
#include "deform/deformer.h"
#include "deform/subdivide.h"
#include "deform/transform.h"
#include "generate/color_field.h"
#include "generate/knot.h"
#include "generate/square.h"
#include "histogram/histogram.h"
#include "measure/measure.h"
#include "raytrace/raytrace.h"
#include "scene/steps.h"
#include "table/table_steps.h"
#include "voxel/sample_volume.h"
#include "voxel/voxelize.h"

namespace warpbench {

const std::vector<StepType>& catalogue()
{
    static const std::vector<StepType> types = {
        // Deformers
        twistStep(), bendStep(), taperStep(), stretchStep(), subdivideStep(), transformStep(),
        // Voxels
        voxelizeStep(), sampleVolumeStep(),
        // Pictures
        raytraceStep(), materialStep(), objectStep(), shapeStep(), lightStep(),
        // Tables
        histogramStep(), attachStep(), pointsStep(), colorStep(), selectStep(), measureStep(),
        // Data to try them on
        knotStep(), colorFieldStep(), squareStep()};
    return types;
}

const StepType& findStepType(const std::string& name)
{
    const auto found = std::ranges::find(catalogue(), name, &StepType::name);
    if (found == catalogue().end()) {
        throw Error(noSuchName(phrase("step type"), name, namesOf(catalogue(), &StepType::name)), Error::Kind::Usage);
    }
    return *found;
}

} // namespace warpbench
