#include "benchmarks/files/peers.h"

#include <arrow/csv/reader.h>
#include <arrow/io/file.h>
#include <arrow/table.h>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <vtkOBJReader.h>
#include <vtkPLYReader.h>
#include <vtkPolyData.h>
#include <vtkSTLReader.h>

namespace warpbench::bench {
namespace {

template <class Reader>
size_t trianglesBy(const std::filesystem::path& path)
{
    const vtkNew<Reader> reader;
    reader->SetFileName(path.c_str());
    reader->Update();
    return reader->GetOutput()->GetNumberOfPolys();
}

} // namespace

size_t trianglesByVtk(const std::filesystem::path& path)
{
    if (path.extension() == ".ply") {
        return trianglesBy<vtkPLYReader>(path);
    }
    return path.extension() == ".obj" ? trianglesBy<vtkOBJReader>(path) : trianglesBy<vtkSTLReader>(path);
}

size_t trianglesByAssimp(const std::filesystem::path& path)
{
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(path.string(), 0);
    return scene != nullptr ? scene->mMeshes[0]->mNumFaces : 0;
}

size_t cellsByArrow(const std::filesystem::path& path)
{
    namespace csv = arrow::csv;
    const auto reader = csv::TableReader::Make(
        arrow::io::default_io_context(), arrow::io::ReadableFile::Open(path.string()).ValueOrDie(),
        csv::ReadOptions::Defaults(), csv::ParseOptions::Defaults(), csv::ConvertOptions::Defaults());
    const auto table = reader.ValueOrDie()->Read().ValueOrDie();
    return table->num_rows() * table->num_columns();
}

} // namespace warpbench::bench
