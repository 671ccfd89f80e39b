#include "widgets/summary.h"

#include "widgets/application.h"

namespace warpbench {
namespace {

int asCount(size_t count)
{
    return static_cast<int>(std::min<size_t>(count, std::numeric_limits<int>::max()));
}

} // namespace

QString Summary::of(const Data& data)
{
    if (const auto* mesh = std::get_if<Mesh>(&data)) {
        return mesh->triangles.empty() ? tr("%Ln point(s)", nullptr, asCount(mesh->positions.size()))
                                       : tr("%Ln triangle(s)", nullptr, asCount(mesh->triangles.size()));
    }
    if (const auto* samples = std::get_if<Samples>(&data)) {
        const QString inside = tr("%Ln sample(s)", nullptr, asCount(samples->triangles.size()));
        return samples->outside == 0 ? inside : tr("%1, %L2 outside").arg(inside).arg(samples->outside);
    }
    if (const auto* voxels = std::get_if<Voxels>(&data)) {
        return tr("%Ln voxel(s)", nullptr, asCount(voxels->cells.size()));
    }
    if (const auto* volume = std::get_if<Volume>(&data)) {
        if (volume->bricks.size() != 1) {
            return tr("%Ln brick(s)", nullptr, asCount(volume->bricks.size()));
        }
        const IVec3 size = volume->bricks.front().dimensions;
        return QString("%1 × %2 × %3").arg(size.x).arg(size.y).arg(size.z);
    }
    if (const auto* image = std::get_if<Image>(&data)) {
        return image->samples > 0 ? tr("%Ln sample(s) per pixel", nullptr, image->samples)
                                  : QString("%1 × %2").arg(image->width).arg(image->height);
    }
    if (const auto* table = std::get_if<Table>(&data)) {
        return tr("%Ln row(s) × %L1", nullptr, asCount(table->rows())).arg(table->columns.size());
    }
    if (const auto* histogram = std::get_if<Histogram>(&data)) {
        return tr("%L1 × %Ln bin(s)", nullptr, histogram->bins)
            .arg(histogram->joint ? histogram->bins : histogram->series);
    }
    if (const auto* composition = std::get_if<Composition>(&data)) {
        return tr("%Ln part(s)", nullptr, asCount(composition->objects.size() + composition->lamps.size()));
    }
    const auto& measurements = std::get<Measurements>(data);
    return measurements.shape && measurements.shape->surfaceArea > 0
               ? tr("area %L1").arg(measurements.shape->surfaceArea)
               : tr("%Ln column(s)", nullptr, asCount(measurements.columns.size()));
}

QIcon Summary::iconOf(DataKind kind)
{
    static constexpr std::array<const char*, std::variant_size_v<Data>> names = {
        "mesh", "samples", "voxels", "volume", "image", "table", "histogram", "measurements", "scene"};
    return iconNamed(names.at(static_cast<size_t>(kind)));
}

} // namespace warpbench
