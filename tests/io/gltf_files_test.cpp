#include "samples.h"
#include "scratch.h"

#include <nlohmann/json.hpp>

namespace warpbench {
namespace {

using Json = nlohmann::json;
using test::bytesOf;
using test::sameBits;

enum Code : uint16_t { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };

// One node with one primitive, which starts as the triangle (0, 0, 0), (1, 0, 0), (0, 1, 0).
struct Asset {
    Asset() { attributes()["POSITION"] = add(Float, "VEC3", 3, bytesOf(Vec3(0), Vec3(1, 0, 0), Vec3(0, 1, 0))); }

    Json& primitive() { return root["meshes"][0]["primitives"][0]; }
    Json& attributes() { return primitive()["attributes"]; }

    size_t addView(const std::string& bytes)
    {
        root["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
        buffer += bytes + std::string(-bytes.size() % 4, '\0');
        return root["bufferViews"].size() - 1;
    }
    // An accessor, whose elements are spread evenly over `bytes`.
    size_t add(Code code, const char* type, size_t count, const std::string& bytes, bool normalized = false)
    {
        const size_t view = addView(bytes);
        root["bufferViews"][view]["byteStride"] = bytes.size() / count;
        root["accessors"].push_back({{"bufferView", view},
                                     {"componentType", code},
                                     {"type", type},
                                     {"count", count},
                                     {"normalized", normalized}});
        return root["accessors"].size() - 1;
    }
    std::string text()
    {
        root["buffers"][0] = {{"byteLength", buffer.size()},
                              {"uri", "data:application/octet-stream;base64," +
                                          QByteArray::fromStdString(buffer).toBase64().toStdString()}};
        return root.dump();
    }

    Json root = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
    std::string buffer;
};

class GltfFilesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    Mesh read(Asset& asset) { return m_scratch.read<Mesh>("a.gltf", asset.text()); }

private Q_SLOTS:
    void integersAreScaledAsTheirAccessorSays()
    {
        using glm::i16vec4, glm::u8vec4, glm::i8vec4;
        Asset asset;
        asset.attributes() = {
            {"POSITION", asset.add(Short, "VEC3", 3, bytesOf(i16vec4(0), i16vec4(-300, 0, 0, 9), i16vec4(0, 8, 0, 9)))},
            {"NORMAL", asset.add(Byte, "VEC3", 3, bytesOf(i8vec4(0, 0, -128, 0), i8vec4(127, 0, 0, 0), 0), true)},
            {"TEXCOORD_0", asset.add(UnsignedShort, "VEC2", 3, bytesOf(0xFFFFU, 0U, 0xFFFF0000U), true)},
            {"COLOR_0", asset.add(UnsignedByte, "VEC3", 3, bytesOf(u8vec4(255, 55, 0, 7), 0, 0), true)}};
        const Mesh mesh = read(asset);
        QVERIFY(sameBits(mesh.positions, Array<Vec3>::of({{0, 0, 0}, {-300, 0, 0}, {0, 8, 0}})));
        QCOMPARE(mesh.normals.at(0), Vec3(0, 0, -1));
        QVERIFY(sameBits(mesh.cornerUvs, Array<Vec2>::of({{1, 1}, {0, 1}, {0, 0}})));
        QCOMPARE(mesh.colors.at(0), (Rgba8{255, 128, 0, 255}));
    }

    void aMaterialMultipliesVertexColorsAsLight()
    {
        Asset asset;
        asset.attributes()["COLOR_0"] = asset.add(Float, "VEC3", 3, bytesOf(Vec3(0.01F), Vec3(1), Vec3(1)));
        asset.primitive()["material"] = 0;
        asset.root["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = {0.1, 1, 1, 1};
        QCOMPARE(read(asset).colors.at(0), (Rgba8{3, 25, 25, 255}));
    }

    void sparseMorphTargetsTakeTheNodesWeights()
    {
        Asset asset;
        const Json sparse = {{"count", 1},
                             {"indices", {{"bufferView", asset.addView("\2")}, {"componentType", UnsignedByte}}},
                             {"values", {{"bufferView", asset.addView(bytesOf(Vec3(0, 0, 4)))}}}};
        asset.root["accessors"].push_back(
            {{"componentType", Float}, {"type", "VEC3"}, {"count", 3}, {"sparse", sparse}});
        asset.primitive()["targets"][0]["POSITION"] = 1;
        asset.root["meshes"][0]["weights"] = {0.5};
        QCOMPARE(read(asset).positions.at(2), Vec3(0, 1, 2));
        asset.root["nodes"][0]["weights"] = {0.25};
        QCOMPARE(read(asset).positions.at(2), Vec3(0, 1, 1));
    }

    void jointsPlaceASkinnedMeshAndItsNodeDoesNot()
    {
        Asset asset;
        asset.root["nodes"] = Json::parse(R"([{"mesh": 0, "skin": 0, "scale": [9, 9, 9]},
            {"translation": [0, 0, 5], "children": [2]}, {"translation": [0, 0, 2]}])");
        asset.root["scenes"][0]["nodes"] = {0, 1};
        glm::mat4 lowered(1);
        lowered[3].z = -1;
        asset.root["skins"][0] = {{"joints", {1, 2}},
                                  {"inverseBindMatrices", asset.add(Float, "MAT4", 2, bytesOf(lowered, lowered))}};
        asset.attributes()["JOINTS_0"] = asset.add(UnsignedByte, "VEC4", 3, bytesOf(0x100, 0x100, 0x100));
        asset.attributes()["WEIGHTS_0"] =
            asset.add(Float, "VEC4", 3, bytesOf(Vec4(1, 0, 0, 0), Vec4(0, 1, 0, 0), Vec4(0.5, 0.5, 0, 0)));
        QVERIFY(sameBits(read(asset).positions, Array<Vec3>::of({{0, 0, 4}, {1, 0, 6}, {0, 1, 5}})));
    }

    void listedInstancesArePlacedInDoublePrecision()
    {
        Asset asset;
        asset.root["nodes"][0]["translation"] = {0, 0, 6378137.125};
        asset.root["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
            {"TRANSLATION", asset.add(Float, "VEC3", 2, bytesOf(Vec3(0), Vec3(0, 0, 3)))},
            {"ROTATION", asset.add(Float, "VEC4", 2, bytesOf(Vec4(0, 0, 0, 1), Vec4(0, 0, 1, 0)))}};
        QCOMPARE(read(asset).bounds(), (Box{{-1, -1, 6378137.125}, {1, 1, 6378140.125}}));
    }

    void stripsAndFansKeepOnlyTheVerticesThatTheyUse()
    {
        Asset asset;
        asset.attributes()["POSITION"] =
            asset.add(Float, "VEC3", 6, bytesOf(Vec3(0), Vec3(1), Vec3(2), Vec3(3), Vec3(4), Vec3(5)));
        asset.primitive()["indices"] = asset.add(UnsignedByte, "SCALAR", 4, "\5\1\2\4");
        asset.primitive()["mode"] = 5;
        const Mesh strip = read(asset);
        QVERIFY(sameBits(strip.positions, Array<Vec3>::of({Vec3(1), Vec3(2), Vec3(4), Vec3(5)})));
        QVERIFY(sameBits(strip.triangles, Array<Triangle>::of({{3, 0, 1}, {1, 0, 2}})));
        asset.primitive()["mode"] = 6;
        QVERIFY(sameBits(read(asset).triangles, Array<Triangle>::of({{3, 0, 1}, {3, 1, 2}})));
        asset.primitive()["mode"] = 1;
        QVERIFY(read(asset).triangles.empty());
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "lines");
    }

    // The extension's own example, which picks the lower left quarter of a picture.
    void aTexturesTransformMovesItsCoordinates()
    {
        writeFile(Image{1, 1, Array<Rgba8>::of({{9, 8, 7, 255}})}, m_scratch.path("my map.png"));
        Asset asset;
        asset.attributes()["TEXCOORD_0"] = asset.add(Float, "VEC2", 3, bytesOf(Vec2(0), Vec2(1, 0), Vec2(0, 1)));
        asset.primitive()["material"] = 0;
        asset.root.update(Json::parse(R"({"images": [{"uri": "my%20map.png"}], "textures": [{"source": 0}],
            "materials": [{"extensions": {"KHR_materials_pbrSpecularGlossiness": {"glossinessFactor": 0.75,
                "diffuseTexture": {"index": 0, "extensions": {"KHR_texture_transform":
                    {"offset": [0, 1], "rotation": 1.57079632679, "scale": [0.5, 0.5]}}}}}}]})"));
        const Mesh mesh = read(asset);
        QVERIFY(glm::distance(mesh.cornerUvs.at(1), Vec2(0, 0.5)) < 1e-6F);
        QVERIFY(glm::distance(mesh.cornerUvs.at(2), Vec2(0.5, 0)) < 1e-6F);
        const Material& material = mesh.materials.at(0);
        QVERIFY(material.texture.pixels.at(0).r == 9 && material.metallic == 0 && material.roughness == 0.25F);
    }

    void anUnlitScanIsNoMetal()
    {
        Asset asset;
        asset.primitive()["material"] = 0;
        asset.root["materials"][0]["extensions"]["KHR_materials_unlit"] = Json::object();
        const Material material = read(asset).materials.at(0);
        QVERIFY(material.metallic == 0 && material.finish == Finish::Diffuse);
    }

    void whatCannotBeReadIsNamed()
    {
        const auto errorWith = [this](const char* pointer, const Json& value) {
            Asset asset;
            asset.root[Json::json_pointer(pointer)] = value;
            return m_scratch.errorReading("a.gltf", asset.text());
        };
        WB_VERIFY_CONTAINS(errorWith("/extensionsRequired/0", "KHR_draco_mesh_compression"), "without compression");
        WB_VERIFY_CONTAINS(errorWith("/nodes/0/children/0", 0), "within itself");
        WB_VERIFY_CONTAINS(errorWith("/nodes/0/mesh", 1), "'meshes'");
        WB_VERIFY_CONTAINS(errorWith("/accessors/0/count", 2'000'000'000), "does not fit");
    }

    void aGlbKeepsVerticesAndAttributesAndIsNoMetalElsewhere()
    {
        Mesh mesh{.triangles = Array<Triangle>::of({{2, 0, 1}}),
                  .attributes = {Column::of("heat", Array<double>::of({1.5, NAN, 3}))}};
        mesh.setPositions(Array<Vec3>::of({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}));
        const auto back = m_scratch.roundTrip<Mesh>(mesh, "a.glb");
        QVERIFY(sameBits(back.triangles, mesh.triangles) && back.materials.empty());
        QCOMPARE(test::textOf({back.attributes}), "heat\n1.5\n0\n3");
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "'heat' became 0");
        WB_VERIFY_CONTAINS(QString::fromStdString(m_scratch.contents("a.glb")), R"("metallicFactor":0.0)");
    }
};

WB_TEST_SUITE(GltfFilesTest)

} // namespace
} // namespace warpbench

#include "gltf_files_test.moc"
