#include "io/formats.h"

#include "io/gltf/gltf_formats.h"
#include "io/image/pictures.h"
#include "io/mesh/mesh_formats.h"
#include "io/parquet/module.h"
#include "io/support/input_file.h"
#include "io/support/modules.h"
#include "io/support/paths.h"
#include "io/table/table_formats.h"
#include "io/volume/volume_formats.h"
#include "io/voxels/voxel_formats.h"
#include "io/vtk/vtk_formats.h"

namespace warpbench::io {
namespace {

// The extension is also that of the header in a NIfTI pair.
Data readHdr(Reading& reading)
{
    const bool isVolume = !InputFile(reading).contents().starts_with("#?") &&
                          findSideFile(reading.path, reading.path.stem().string() + ".img");
    return isVolume ? readNifti(reading) : readRadiance(reading);
}

const ParquetModule& parquet()
{
    return *static_cast<const ParquetModule*>(findInModule("parquet", "warpbenchParquet"));
}

} // namespace

const std::vector<Reader>& readers()
{
    static const std::vector<Reader> all = {
        {{"PLY", {"ply"}}, readPly},
        {{"Wavefront OBJ", {"obj"}}, readObj},
        {{"STL", {"stl"}}, readStl},
        {{"glTF", {"gltf", "glb"}}, readGltf},
        {{"FBX", {"fbx"}}, readScene},
        {{"OFF", {"off"}}, readOff},
        {{"VTK XML", {"vtp", "vtu", "vts", "vtr", "vti"}}, readVtkXml},
        {{"VTK legacy", {"vtk"}}, readVtkLegacy},
        {{"NIfTI", {"nii", "nii.gz", "img", "img.gz"}}, readNifti},
        {{"NRRD", {"nrrd", "nhdr"}}, readNrrd},
        {{"MetaImage", {"mha", "mhd"}}, readMetaImage},
        {{"TIFF stack", {"tif", "tiff"}}, readTiff, sliceParameters()},
        {{"Raw block", {"raw"}}, readRawBlock, rawParameters()},
        {{"NumPy array", {"npy"}}, readNpy},
        {{"Parquet", {"parquet"}}, [](Reading& reading) { return parquet().read(reading); }},
        {{"Radiance HDR", {"hdr"}}, readHdr},
        {{"OpenEXR", {"exr"}}, readExr},
        {{"Text table", {"csv", "tsv", "tab", "txt", "dat"}}, readCsv, csvParameters()},
        {{"Picture", {"png", "jpg", "jpeg", "bmp", "tga", "webp"}}, readPicture},
    };
    return all;
}

const std::vector<Writer>& writers()
{
    using Kind = DataKind;
    static const std::vector<Kind> shapes = {Kind::Mesh, Kind::Samples};
    static const std::vector<Kind> anything = {Kind::Mesh,      Kind::Samples,      Kind::Voxels,
                                               Kind::Volume,    Kind::Image,        Kind::Table,
                                               Kind::Histogram, Kind::Measurements, Kind::Composition};
    static const std::vector<Kind> allButVoxels = [] {
        std::vector kinds = anything;
        std::erase(kinds, Kind::Voxels);
        return kinds;
    }();
    // The first for a kind is the one to suggest.
    static const std::vector<Writer> all = {
        {{"PLY", {"ply"}}, shapes, writePly},
        {{"Wavefront OBJ", {"obj"}}, shapes, writeObj},
        {{"STL", {"stl"}}, {Kind::Mesh}, writeStl},
        {{"Binary glTF", {"glb"}}, shapes, writeGlb},
        {{"VTK polygons", {"vtp"}}, shapes, writeVtp},
        {{"VTK image", {"vti"}}, {Kind::Volume}, writeVti},
        {{"NRRD", {"nrrd"}}, {Kind::Volume}, writeNrrd},
        {{"MagicaVoxel", {"vox"}}, {Kind::Voxels}, writeVox},
        {{"binvox", {"binvox"}}, {Kind::Voxels}, writeBinvox},
        {{"VTK image", {"vti"}}, {Kind::Voxels}, writeVoxels<voxelsAsVolume, writeVti>},
        {{"NRRD", {"nrrd"}}, {Kind::Voxels}, writeVoxels<voxelsAsVolume, writeNrrd>},
        {{"NumPy array", {"npy"}}, {Kind::Voxels}, writeVoxelNpy},
        {{"PLY points", {"ply"}}, {Kind::Voxels}, writeVoxels<voxelsAsPoints, writePly>},
        {{"PLY faces", {"faces.ply"}}, {Kind::Voxels}, writeVoxels<voxelsAsFaces, writePly>},
        {{"Wavefront OBJ", {"obj"}}, {Kind::Voxels}, writeVoxels<voxelsAsFaces, writeObj>},
        {{"STL", {"stl"}}, {Kind::Voxels}, writeVoxels<voxelsAsFaces, writeStl>},
        {{"Binary glTF", {"glb"}}, {Kind::Voxels}, writeVoxels<voxelsAsFaces, writeGlb>},
        {{"VTK polygons", {"vtp"}}, {Kind::Voxels}, writeVoxels<voxelsAsFaces, writeVtp>},
        {{"PNG", {"png"}}, {Kind::Image}, writePng},
        {{"PNG, 16-bit", {"16bit.png"}}, {Kind::Image}, writeDeepPng},
        {{"JPEG", {"jpg", "jpeg"}}, {Kind::Image}, writeJpeg},
        {{"OpenEXR", {"exr"}}, {Kind::Image}, writeExr},
        {{"CSV", {"csv"}}, anything, writeCsvFile},
        {{"TSV", {"tsv"}}, anything, writeTsvFile},
        {{"NumPy array", {"npy"}}, allButVoxels, writeNpy},
        {{"Parquet", {"parquet"}},
         anything,
         [](const Data& data, Writing& writing) { parquet().write(data, writing); }},
    };
    return all;
}

} // namespace warpbench::io
