#include "io/formats.h"

#include "io/image/pictures.h"
#include "io/mesh/mesh_formats.h"
#include "io/table/table_formats.h"
#include "io/volume/volume_formats.h"
#include "io/vtk/vtk_formats.h"

namespace warpbench::io {

const std::vector<Reader>& readers()
{
    static const std::vector<Reader> all = {
        {{"PLY", {"ply"}}, readPly},
        {{"Wavefront OBJ", {"obj"}}, readObj},
        {{"STL", {"stl"}}, readStl},
        {{"VTK XML", {"vtp", "vtu", "vts", "vtr", "vti"}}, readVtkXml},
        {{"VTK legacy", {"vtk"}}, readVtkLegacy},
        {{"NIfTI", {"nii", "nii.gz", "img", "img.gz"}}, readNifti},
        {{"Text table", {"csv", "tsv", "tab", "txt", "dat"}}, readCsv, csvParameters()},
        {{"Picture", {"png", "jpg", "jpeg", "bmp", "tga", "webp"}}, readPicture},
    };
    return all;
}

const std::vector<Writer>& writers()
{
    using Kind = DataKind;
    static const std::vector<Kind> shapes = {Kind::Mesh, Kind::Samples};
    static const std::vector<Kind> anything = {Kind::Mesh,  Kind::Samples, Kind::Voxels,    Kind::Volume,
                                               Kind::Image, Kind::Table,   Kind::Histogram, Kind::Measurements};
    // The first for a kind is the one to suggest.
    static const std::vector<Writer> all = {
        {{"PLY", {"ply"}}, shapes, writePly},
        {{"PNG", {"png"}}, {Kind::Image}, writePng},
        {{"PNG, 16-bit", {"16bit.png"}}, {Kind::Image}, writeDeepPng},
        {{"JPEG", {"jpg", "jpeg"}}, {Kind::Image}, writeJpeg},
        {{"CSV", {"csv"}}, anything, writeCsvFile},
        {{"TSV", {"tsv"}}, anything, writeTsvFile},
    };
    return all;
}

} // namespace warpbench::io
