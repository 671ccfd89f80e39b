#include "voxel/color_source.h"

#include "core/error.h"
#include "core/message.h"
#include "device/extent.h"
#include "device/reduce.h"

namespace warpbench::voxel {
namespace {

void require(bool present, const char* lack)
{
    if (!present) {
        throw Error(phrase("color: {}", translated(lack)), Error::Kind::Usage);
    }
}

// The mesh without the sources that would take precedence over the chosen one.
Mesh showing(Mesh mesh, ColorSource source)
{
    require(source != ColorSource::Faces || !mesh.faceColors.empty(), translatable("the mesh has no face colours"));
    require(source != ColorSource::Vertices || !mesh.colors.empty(), translatable("the mesh has no vertex colours"));
    if (source == ColorSource::Vertices || source == ColorSource::Material) {
        mesh.faceColors = {};
    }
    if (source == ColorSource::Material) {
        mesh.colors = {};
    }
    return mesh;
}

struct FiniteRange {
    using Value = Extent<double>;

    ColumnView values;
    DVec2* range;

    WB_HD void add(Value& extent, size_t /*series*/, size_t row) const
    {
        if (const double value = values[row]; std::isfinite(value)) {
            extent.add(value);
        }
    }
    WB_HD void merge(Value& extent, const Value& other, size_t /*series*/) const { extent.merge(other); }
    WB_HD void finish(const Value& extent, size_t /*series*/) const { *range = {extent.low(), extent.high()}; }
};

} // namespace

ColorSourceReader::ColorSourceReader(Device& device, const Mesh& mesh, const Volume* volume,
                                     const VoxelizeSettings& settings)
    : m_surface(device, showing(mesh, settings.color)),
      m_view{ColorSourceView::Kind::Surface, Primitives(device, mesh), m_surface.view(), {}, nullptr, {}}
{
    const bool automatic = settings.color == ColorSource::Auto;
    if (settings.color == ColorSource::Attribute || (automatic && !settings.attribute.empty())) {
        require(!settings.attribute.empty(), translatable("no attribute is named"));
        readAttribute(device, mesh, settings.attribute);
    } else if (settings.color == ColorSource::Volume || (automatic && volume != nullptr)) {
        require(volume != nullptr, translatable("no volume is given"));
        m_view.kind = ColorSourceView::Kind::Volume;
        m_view.volume = m_volume.emplace(device, *volume, mesh.origin, true).view();
    }
}

void ColorSourceReader::readAttribute(Device& device, const Mesh& mesh, const std::string& name)
{
    std::vector<Column> columns = mesh.attributes;
    columns.insert(columns.end(), mesh.faceAttributes.begin(), mesh.faceAttributes.end());
    const Column* column = nullptr;
    try {
        column = &findColumn(columns, name);
    } catch (const Error& error) {
        throw error.within("attribute");
    }
    const bool perVertex = column < columns.data() + mesh.attributes.size();
    m_attributeRange = device.allocate<DVec2>(1);
    m_view.kind = perVertex ? ColorSourceView::Kind::VertexAttribute : ColorSourceView::Kind::FaceAttribute;
    m_view.attribute = device.read(*column);
    m_view.attributeRange = device.read(m_attributeRange).data();
    reduce(device, "colour voxels", 1, column->rows, FiniteRange{m_view.attribute, m_attributeRange.writable().data()});
}

} // namespace warpbench::voxel
