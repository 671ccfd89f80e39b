#include "io/vtk/vtk_convert.h"

#include "core/message.h"
#include "core/text.h"
#include "io/mesh/assembly.h"
#include "io/mesh/faces.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "io/volume/grid.h"

#include <vtkCellArray.h>
#include <vtkCellData.h>
#include <vtkDataSetSurfaceFilter.h>
#include <vtkGenericCell.h>
#include <vtkImageData.h>
#include <vtkMatrix3x3.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkStructuredGrid.h>
#include <vtkUnstructuredGrid.h>

namespace warpbench::io {
namespace {

std::optional<ScalarType> typeOf(vtkDataArray* array)
{
    if (array == nullptr || !array->HasStandardMemoryLayout()) {
        return std::nullopt;
    }
    switch (array->GetDataType()) {
        vtkTemplateMacro(return scalarTypeOf<VTK_TT>());
    default:
        return std::nullopt;
    }
}

// Shares the array's memory.
Bytes bytesOf(vtkDataArray* array)
{
    const auto owner = std::make_shared<vtkSmartPointer<vtkDataArray>>(array);
    return {std::shared_ptr<void>(owner, array->GetVoidPointer(0)),
            static_cast<size_t>(array->GetNumberOfValues()) * array->GetDataTypeSize()};
}

std::string nameOf(vtkAbstractArray* array)
{
    return array->GetName() != nullptr ? validText(array->GetName()) : "values";
}

void requireLength(vtkAbstractArray* array, vtkIdType length)
{
    if (array->GetNumberOfTuples() != length) {
        throw Error(phrase("the array '{}' has {} values where {} are needed; the file is truncated or damaged",
                           nameOf(array), array->GetNumberOfTuples(), length));
    }
}

// One for each component; none for an array that is not of numbers.
std::vector<Column> columnsOf(vtkDataArray* array)
{
    std::vector<Column> columns;
    const std::optional<ScalarType> type = typeOf(array);
    const size_t components = type ? array->GetNumberOfComponents() : 0;
    const Bytes values = type ? bytesOf(array) : Bytes();
    for (size_t index = 0; type && index < components; ++index) {
        const std::string suffix = components == 3 ? std::string{'_', "xyz"[index]} : formatted("_{}", index);
        columns.push_back({nameOf(array) + (components == 1 ? "" : suffix), *type, values,
                           static_cast<size_t>(array->GetNumberOfTuples()), index * sizeOf(*type),
                           components * sizeOf(*type)});
    }
    return columns;
}

struct Arrays {
    Array<Vec3> normals;
    Array<Rgba8> colors;
    Array<Vec2> uvs;
    std::vector<Column> attributes;
};

Arrays sortArrays(vtkDataSetAttributes& data, bool ofPoints, Reading& reading)
{
    Arrays sorted;
    for (int index = 0; index < data.GetNumberOfArrays(); ++index) {
        vtkDataArray* array = data.GetArray(index);
        const std::vector<Column> columns = columnsOf(array);
        const std::string name = nameOf(data.GetAbstractArray(index));
        const bool colorName = lowerCase(name).starts_with("rgb") || lowerCase(name).find("colo") != std::string::npos;
        if (columns.empty()) {
            reading.warn(phrase("the array '{}' was left out, because it does not hold numbers", name));
        } else if (ofPoints && columns.size() == 3 && (array == data.GetNormals() || name == "Normals")) {
            sorted.normals = vectorsFrom<Vec3>(columns);
        } else if (ofPoints && columns.size() >= 2 && array == data.GetTCoords()) {
            sorted.uvs = vectorsFrom<Vec2>(columns);
        } else if ((columns.size() == 3 || columns.size() == 4) && sorted.colors.empty() &&
                   (colorName || columns.front().type == ScalarType::UInt8)) {
            sorted.colors = colorsFrom(columns);
        } else {
            sorted.attributes.insert(sorted.attributes.end(), columns.begin(), columns.end());
        }
    }
    return sorted;
}

void checkCells(vtkCellArray* cells, vtkIdType pointCount)
{
    if (cells == nullptr || cells->GetNumberOfCells() == 0) {
        return;
    }
    if (!cells->IsValid()) {
        throw Error(phrase("the cells' offsets do not fit their list of points; the file is truncated or damaged"));
    }
    std::array<double, 2> range{};
    cells->GetConnectivityArray()->GetRange(range.data());
    if (cells->GetNumberOfConnectivityIds() != 0 && (range[0] < 0 || range[1] >= static_cast<double>(pointCount))) {
        const double index = std::clamp(range[0] < 0 ? range[0] : range[1], -1e18, 1e18);
        throw Error(indexOutOfRange(translatable("point"), static_cast<int64_t>(index), pointCount));
    }
}

void checkGrid(vtkUnstructuredGrid& grid)
{
    checkCells(grid.GetCells(), grid.GetNumberOfPoints());
    checkCells(grid.GetPolyhedronFaces(), grid.GetNumberOfPoints());
    if (grid.GetPolyhedronFaces() != nullptr) {
        checkCells(grid.GetPolyhedronFaceLocations(), grid.GetPolyhedronFaces()->GetNumberOfCells());
    }
    // A new cell of a type with a fixed number of points has that many.
    std::map<int, vtkIdType> leastPoints;
    for (vtkIdType cell = 0; cell < grid.GetNumberOfCells(); ++cell) {
        const int type = grid.GetCellType(cell);
        if (!leastPoints.contains(type)) {
            const auto model = vtkSmartPointer<vtkCell>::Take(vtkGenericCell::InstantiateCell(type));
            leastPoints[type] = model != nullptr ? model->GetNumberOfPoints() : VTK_ID_MAX;
        }
        const bool faceless = type == VTK_POLYHEDRON && grid.GetPolyhedronFaces() == nullptr;
        if (grid.GetCellSize(cell) < leastPoints[type] || faceless) {
            throw Error(
                phrase("cell {} has {} points, which does not fit its type, {}", cell, grid.GetCellSize(cell), type));
        }
    }
}

void check(vtkDataSet& dataset)
{
    auto* pointSet = vtkPointSet::SafeDownCast(&dataset);
    if (dataset.GetNumberOfPoints() == 0 || (pointSet != nullptr && pointSet->GetPoints() == nullptr)) {
        throw Error(phrase("the file holds no vertices"));
    }
    requireIndexable(dataset.GetNumberOfPoints(), translatable("vertices"));
    if (auto* surface = vtkPolyData::SafeDownCast(&dataset)) {
        for (vtkCellArray* cells :
             {surface->GetVerts(), surface->GetLines(), surface->GetPolys(), surface->GetStrips()}) {
            checkCells(cells, dataset.GetNumberOfPoints());
        }
    } else if (auto* grid = vtkUnstructuredGrid::SafeDownCast(&dataset)) {
        checkGrid(*grid);
    } else if (auto* structured = vtkStructuredGrid::SafeDownCast(&dataset)) {
        requireLength(structured->GetPoints()->GetData(),
                      vtkStructuredData::GetNumberOfPoints(structured->GetExtent()));
    }
    for (int index = 0; index < dataset.GetPointData()->GetNumberOfArrays(); ++index) {
        requireLength(dataset.GetPointData()->GetAbstractArray(index), dataset.GetNumberOfPoints());
    }
    for (int index = 0; index < dataset.GetCellData()->GetNumberOfArrays(); ++index) {
        requireLength(dataset.GetCellData()->GetAbstractArray(index), dataset.GetNumberOfCells());
    }
}

template <class Point>
void setPoints(Mesh& mesh, Array<Point> points)
{
    if (const auto bad = std::ranges::find_if_not(points.host(), isUsable<Point>); bad != points.host().end()) {
        throw Error(phrase("point {} has a coordinate that is not finite", bad - points.host().begin()));
    }
    mesh.setPositions(std::move(points));
}

void readFaces(vtkPolyData& surface, Mesh& mesh, Reading& reading)
{
    if (surface.GetNumberOfLines() != 0) {
        reading.warn(phrase("its lines were left out"));
    }
    if (surface.GetNumberOfPolys() + surface.GetNumberOfStrips() == 0) {
        return;
    }
    Arrays ofCells = sortArrays(*surface.GetCellData(), false, reading);
    mesh.faceColors = std::move(ofCells.colors);
    mesh.faceAttributes = std::move(ofCells.attributes);
    vtkCellArray* polygons = surface.GetPolys();
    if (const std::vector<Column> indices = columnsOf(polygons->GetConnectivityArray());
        polygons->GetNumberOfCells() == surface.GetNumberOfCells() && polygons->IsHomogeneous() == 3 &&
        !indices.empty()) {
        requireIndexable(polygons->GetNumberOfCells(), translatable("triangles"));
        mesh.triangles = Array<Triangle>(vectorsFrom<glm::vec<1, uint32_t>>(indices).bytes());
        return;
    }
    FaceBlock block;
    std::vector<uint32_t> cellOfPolygon;
    auto cell = static_cast<uint32_t>(surface.GetNumberOfVerts() + surface.GetNumberOfLines());
    const vtkNew<vtkIdList> ids;
    std::vector<uint32_t> corners;
    for (vtkCellArray* cells : {polygons, surface.GetStrips()}) {
        for (vtkIdType index = 0; index < cells->GetNumberOfCells(); ++index) {
            cells->GetCellAtId(index, ids);
            corners.assign(ids->begin(), ids->end());
            if (cells == polygons) {
                block.add(corners);
            } else {
                block.addStrip(corners);
            }
            cellOfPolygon.resize(block.polygons, cell++);
        }
    }
    gatherFaceValues(mesh, cellOfPolygon);
    Faces faces;
    faces.append(std::exchange(block, {}));
    faces.moveInto(mesh, reading.progress, reading.warnings);
}

Mesh meshFrom(vtkPolyData& surface, Reading& reading)
{
    Mesh mesh;
    vtkDataArray* points = surface.GetPoints()->GetData();
    const std::vector<Column> coordinates = columnsOf(points);
    if (coordinates.size() != 3) {
        throw Error(phrase("the points do not have three coordinates"));
    }
    if (coordinates.front().type == ScalarType::Float32) {
        setPoints(mesh, Array<Vec3>(coordinates.front().values));
    } else {
        setPoints(mesh, vectorsFrom<DVec3>(coordinates));
    }

    readFaces(surface, mesh, reading);

    Arrays ofPoints = sortArrays(*surface.GetPointData(), true, reading);
    mesh.normals = std::move(ofPoints.normals);
    mesh.colors = std::move(ofPoints.colors);
    mesh.attributes = std::move(ofPoints.attributes);
    mesh.cornerUvs = gathered(ofPoints.uvs, cornersOf(mesh));
    return finished(std::move(mesh));
}

// The active scalars, or else the first array of numbers.
vtkDataArray* mainArrayOf(vtkDataSetAttributes& data)
{
    vtkDataArray* array = data.GetScalars();
    for (int index = 0; !typeOf(array) && index < data.GetNumberOfArrays(); ++index) {
        array = data.GetArray(index);
    }
    return typeOf(array) ? array : nullptr;
}

} // namespace

Volume volumeFrom(vtkImageData& image, Reading& reading)
{
    const bool ofCells = mainArrayOf(*image.GetPointData()) == nullptr;
    vtkDataArray* array = mainArrayOf(*image.GetAttributes(ofCells ? vtkDataObject::CELL : vtkDataObject::POINT));
    const std::optional<ScalarType> type = typeOf(array);
    if (!type) {
        throw Error(phrase("the image has no array of numbers"));
    }
    if (const int count = image.GetPointData()->GetNumberOfArrays() + image.GetCellData()->GetNumberOfArrays();
        count > 1) {
        reading.warn(phrase("it has {} arrays, and only '{}' was read", count, nameOf(array)));
    }
    Grid grid{.components = static_cast<size_t>(array->GetNumberOfComponents()), .type = *type};
    DVec3 firstIndex;
    for (int axis = 0; axis < 3; ++axis) {
        const int64_t low = image.GetExtent()[2 * axis];
        const int64_t steps = image.GetExtent()[2 * axis + 1] - low;
        // The value of a cell lies at its centre.
        const bool centered = ofCells && steps > 0;
        grid.dimensions[axis] = std::max<int64_t>(steps + (centered ? 0 : 1), 0);
        firstIndex[axis] = static_cast<double>(low) + (centered ? 0.5 : 0);
        grid.origin[axis] = image.GetOrigin()[axis];
        grid.spacing[axis] = image.GetSpacing()[axis];
        for (int row = 0; row < 3; ++row) {
            grid.direction[axis][row] = image.GetDirectionMatrix()->GetElement(row, axis);
        }
    }
    grid.origin += grid.direction * (grid.spacing * firstIndex);
    requireLength(array, static_cast<vtkIdType>(grid.byteCount() / grid.components / sizeOf(grid.type)));
    return toVolume(grid, bytesOf(array));
}

Mesh surfaceOf(vtkDataSet& dataset, Reading& reading)
{
    check(dataset);
    vtkSmartPointer<vtkPolyData> surface = vtkPolyData::SafeDownCast(&dataset);
    if (surface == nullptr) {
        const vtkNew<vtkDataSetSurfaceFilter> filter;
        filter->SetInputData(&dataset);
        filter->Update();
        surface = filter->GetOutput();
    }
    if (auto* pointSet = vtkPointSet::SafeDownCast(&dataset);
        pointSet != nullptr && surface->GetNumberOfPoints() == 0) {
        // Points with no cells are a point cloud.
        surface->SetPoints(pointSet->GetPoints());
        surface->GetPointData()->ShallowCopy(dataset.GetPointData());
    }
    check(*surface);
    return meshFrom(*surface, reading);
}

} // namespace warpbench::io
