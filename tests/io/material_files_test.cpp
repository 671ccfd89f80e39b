#include "raytrace/ray_scenes.h"
#include "scratch.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>

using namespace warpbench;

namespace {

Image oneColor(Rgba8 color)
{
    return {2, 2, Array(std::vector(4, color))};
}

const Rgba8 leaningNormal{150, 120, 240, 255};

} // namespace

class MaterialFilesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    Material readMtl(const std::string& statements)
    {
        m_scratch.put("a.mtl", "newmtl a\n" + statements);
        const char* obj = "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
        return m_scratch.read<Mesh>("a.obj", obj).materials.at(0);
    }

private Q_SLOTS:
    void mtlStatementsChooseTheFinish()
    {
        QCOMPARE(readMtl("Kd 1 0 0\nKs 0 0 0\nillum 2").finish, Finish::Diffuse);
        QCOMPARE(readMtl("Kd 1 0 0\nKs 1 1 1\nillum 1").finish, Finish::Diffuse);
        QCOMPARE(readMtl("Kd 1 0 0\nKs 0.5 0.5 0.5\nNs 200").finish, Finish::Glossy);
        // As Maya and Blender write opaque and half-clear surfaces.
        QCOMPARE(readMtl("illum 4\nKd 0.5 0.5 0.5\nTf 1 1 1\nNi 1.00").finish, Finish::Diffuse);
        const Material veil = readMtl("Kd 1 1 1\nKs 0.5 0.5 0.5\nNi 1.45\nd 0.4\nillum 9");
        QVERIFY(veil.finish == Finish::Glossy && veil.opacity == 0.4F);

        const Material glass = readMtl("Kd 0.01 0.01 0.01\nKs 0.3 0.3 0.3\nNi 2.5\nd 0.1\nillum 7");
        QVERIFY(glass.finish == Finish::Refractive && glass.opacity == 1);
        QVERIFY(glass.index == Vec3(2.5) && glass.color == Vec3(1) && glass.roughness == 0);
        const Material mirror = readMtl("Kd 0.01 0.01 0.01\nKs 0.9 0.8 0.7\nNs 1000\nillum 5");
        QVERIFY(mirror.metallic == 1 && mirror.color == Vec3(0.9F, 0.8F, 0.7F));
    }

    void anMtlPlacesItsTextureAndTheFirstFileCounts()
    {
        writeFile(oneColor(leaningNormal), m_scratch.path("tile.png"));
        m_scratch.put("z.mtl", "newmtl a\nKe 1 1 1\nmap_Ke tile.png\nmap_Kd -o -0.5 0.25 -s 4 2 1 tile.png\n");
        m_scratch.put("b.mtl", "newmtl a\nKd 1 0 0\n");
        const auto mesh = m_scratch.read<Mesh>(
            "a.obj", "mtllib z.mtl b.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nf 1/1 2/1 3/1\n");
        QCOMPARE(mesh.cornerUvs.at(0), Vec2(3.5, 2.25));
        QCOMPARE(mesh.materials.at(0).emission, Vec3(0));
    }

    void aBumpStatementGivesNormalsButNotHeights()
    {
        writeFile(oneColor(leaningNormal), m_scratch.path("my normals.png"));
        writeFile(oneColor({90, 90, 90, 255}), m_scratch.path("heights.png"));
        for (const std::string keyword : {"norm", "map_Bump -bm 1.0", "bump"}) {
            QCOMPARE(readMtl(keyword + " my normals.png").normalMap.pixels.at(0), leaningNormal);
        }
        QVERIFY(readMtl("map_bump heights.png").normalMap.pixels.empty());
        QCOMPARE(readMtl("norm my normals.png\nbump heights.png").normalMap.pixels.at(0), leaningNormal);
    }

    void anMtlCutsOutOnlyWithAMapOfOpacity()
    {
        writeFile(oneColor({0, 200, 0, 40}), m_scratch.path("leaf.png"));
        writeFile(oneColor({90, 90, 90, 255}), m_scratch.path("grey.png"));
        QVERIFY(readMtl("map_Kd leaf.png").opacityMap.pixels.empty());
        QCOMPARE(readMtl("map_Kd leaf.png\nmap_d leaf.png").opacityMap.pixels.at(0).a, 40);
        QCOMPARE(readMtl("map_Kd leaf.png\nmap_d grey.png").opacityMap.pixels.at(0).a, 90);
        QVERIFY(readMtl("map_Kd grey.png\nmap_d grey.png").opacityMap.pixels.empty());
    }

    void cutOutsSurviveExportAndFollowGltfsAlphaMode()
    {
        Mesh mesh = test::triangleSoup({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}});
        mesh.cornerUvs = Array<Vec2>::of({{0, 0}, {1, 0}, {0, 1}});
        const Image leaf{2, 1, Array<Rgba8>::of({{0, 200, 0, 40}, {0, 200, 0, 200}})};
        mesh.materials = {{.texture = leaf, .opacityMap = leaf}};
        for (const char* name : {"leaf.obj", "leaf.glb"}) {
            QCOMPARE(m_scratch.roundTrip<Mesh>(mesh, name).materials.at(0).opacityMap.pixels.at(0).a, 40);
        }
        std::string masked = m_scratch.contents("leaf.glb");
        masked.replace(masked.find("BLEND"), 6, "MASK\" ");
        const Image mask = m_scratch.read<Mesh>("mask.glb", masked).materials.at(0).opacityMap;
        QVERIFY(mask.pixels.at(0).a == 0 && mask.pixels.at(1).a == 255);

        mesh.materials.front().opacityMap = {};
        QVERIFY(m_scratch.roundTrip<Mesh>(mesh, "opaque.glb").materials.at(0).opacityMap.pixels.empty());
    }

    void glassAndMapsSurviveExport()
    {
        Mesh mesh = test::triangleSoup({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}});
        mesh.cornerUvs = Array<Vec2>::of({{0, 0}, {1, 0}, {0, 1}});
        mesh.materials = {{.color = Vec3(1),
                           .roughness = 0.25F,
                           .finish = Finish::Refractive,
                           .normalMap = oneColor(leaningNormal),
                           .roughnessMap = oneColor({0, 40, 200, 255}),
                           .index = Vec3(1.75F),
                           .absorption = {0, 0.5F, 2},
                           .glow = 3}};
        for (const char* name : {"glass.obj", "glass.glb"}) {
            const Material back = m_scratch.roundTrip<Mesh>(mesh, name).materials.at(0);
            QVERIFY2(back.finish == Finish::Refractive && back.index == Vec3(1.75F) && back.roughness == 0.25F, name);
            QCOMPARE(back.normalMap.pixels.at(0), leaningNormal);
            WB_VERIFY_NEAR(back.emission.g, 3, 1e-5);
        }
        const Material back = m_scratch.roundTrip<Mesh>(mesh, "glass.glb").materials.at(0);
        QCOMPARE(back.roughnessMap.pixels.at(0).b, 200);
        QVERIFY(glm::distance(back.absorption, Vec3(0, 0.5F, 2)) < 1e-5F);
    }

    void anExrHoldsDepthNormalAndAlbedo()
    {
        writeFile(Image{1, 1, Array<Rgba8>::of({{}}), Array<Vec4>::of({{8, 0, 0, 0.5}}), 4,
                        Array<Vec4>::of({{0.25, 0.5, 0.75, 1}}), Array<Vec4>::of({{0, -1, 0, 1234.5}})},
                  m_scratch.path("a.exr"));
        for (const auto& [channel, expected] :
             {std::pair{"R", 4.0F}, {"albedo.B", 0.75F}, {"normal.Y", -1.0F}, {"Z", 1234.5F}}) {
            Imf::InputFile file(m_scratch.path("a.exr").c_str());
            float value = 0;
            Imf::FrameBuffer frame;
            frame.insert(channel, Imf::Slice::Make(Imf::FLOAT, &value, file.header().dataWindow()));
            file.setFrameBuffer(frame);
            file.readPixels(0);
            QCOMPARE(value, expected);
        }
    }
};

WB_TEST_SUITE(MaterialFilesTest)
#include "material_files_test.moc"
