#include "io/files.h"
#include "support/suite.h"
#include "voxel/voxelize.h"
#include "voxel/winding_number.h"

#include <set>

namespace warpbench {
namespace {

using namespace test;

Mesh corpusMesh(const std::string& name)
{
    return std::get<Mesh>(readFile(corpusFile("meshes/" + name)).data);
}

class VoxelCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void openMeshesFillByTheirWindingNumber()
    {
        WB_NEEDS_CORPUS();
        for (const auto& [name, trials] :
             {std::pair{"bunny70k.ply", 150}, {"house/regr01.obj", 3000}, {"sphereWithHole.stl", 5000}}) {
            const Mesh mesh = corpusMesh(name);
            const auto at = [&mesh](uint32_t vertex) { return mesh.origin + DVec3(mesh.positions.host()[vertex]); };
            std::vector<std::array<DVec3, 3>> triangles;
            for (const Triangle& corners : mesh.triangles.host()) {
                triangles.push_back({at(corners.x), at(corners.y), at(corners.z)});
            }
            const Agreement agreement = compareWithWindingNumber(
                triangles, voxelize(device(), mesh, {.fill = Fill::Solid}), voxelize(device(), mesh, {}), trials);
            QVERIFY2(
                agreement.inside > 0 && agreement.wrong == 0,
                qPrintable(QString("%1: %2 inside, %3 wrong").arg(name).arg(agreement.inside).arg(agreement.wrong)));
        }
    }

    void texturesReachTheVoxels()
    {
        WB_NEEDS_CORPUS();
        for (const char* name : {"spider/spider.obj", "CesiumMilkTruck.glb"}) {
            const Voxels voxels = voxelize(device(), corpusMesh(name), {});
            std::set<uint32_t> colors;
            for (const Rgba8 color : voxels.colors.host()) {
                colors.insert(std::bit_cast<uint32_t>(color));
            }
            QVERIFY2(colors.size() > 500, name);
        }
    }
};

WB_TEST_SUITE(VoxelCorpusTest)

} // namespace
} // namespace warpbench

#include "voxel_corpus_test.moc"
