#include "core/tabulate.h"
#include "io/atomic_write.h"
#include "samples.h"
#include "scratch.h"
#include "support/cells.h"
#include "support/tables.h"

#include <sys/resource.h>

#include <csignal>
#include <numeric>

namespace warpbench {
namespace {

using test::Coloring;
using test::sameBits;
using test::textOf;

constexpr uint64_t seeds = 6;

DVec3 cornerOf(const Mesh& mesh, size_t corner)
{
    const uint32_t vertex = mesh.triangles.at(corner / 3)[static_cast<int>(corner % 3)];
    return mesh.precisePositions.empty() ? DVec3(mesh.positions.at(vertex)) : mesh.precisePositions.at(vertex);
}

// However the mesh holds it.
Rgba8 colorAt(const Mesh& mesh, size_t corner)
{
    const size_t face = corner / 3;
    if (!mesh.faceColors.empty()) {
        return mesh.faceColors.at(face);
    }
    if (!mesh.colors.empty()) {
        return mesh.colors.at(mesh.triangles.at(face)[static_cast<int>(corner % 3)]);
    }
    const Material& material = mesh.materials.at(mesh.faceMaterials.empty() ? 0 : mesh.faceMaterials.at(face));
    return material.texture.pixels.empty() ? toRgba8(255.0F * material.color) : material.texture.pixels.at(1);
}

class RoundTripTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

private slots:
    void meshes_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"ply", "obj", "stl", "glb", "vtp"}) {
            QTest::newRow(format) << format;
        }
    }

    void meshes()
    {
        QFETCH(QString, format);
        for (uint64_t seed = 0; seed <= seeds; ++seed) {
            test::Random random(seed);
            const auto coloring = static_cast<Coloring>(seed % 3);
            const bool precise = seed % 2 == 1;
            const Mesh mesh = test::randomMesh(random, seed == seeds ? 20000 : 3 + random() % 200, coloring, precise);
            const auto back = m_scratch.roundTrip<Mesh>(mesh, "a mesh." + format.toStdString());
            const bool textured = coloring == Coloring::Texture;
            const bool keepsColor = format != "stl" && !(format == "vtp" && textured);
            QCOMPARE(back.triangles.size(), mesh.triangles.size());
            for (size_t corner = 0; corner < 3 * mesh.triangles.size(); ++corner) {
                QVERIFY(glm::distance(cornerOf(back, corner), cornerOf(mesh, corner)) <=
                        (format == "glb" && precise ? 1e-7 : 0));
                QVERIFY(!keepsColor || colorAt(back, corner) == colorAt(mesh, corner));
                QVERIFY(!textured || format == "stl" || back.cornerUvs.at(corner) == mesh.cornerUvs.at(corner));
            }
            QVERIFY(keepsColor || m_scratch.warnings().contains("has no place for"));
            const bool keepsAll = format == "ply" || (format == "vtp" && !textured);
            if (keepsAll || format == "obj") {
                QVERIFY(sameBits(back.triangles, mesh.triangles) && sameBits(back.normals, mesh.normals));
            }
            if (keepsAll) {
                QCOMPARE(textOf(tableOf(back)), textOf(tableOf(mesh)));
                QCOMPARE(textOf({back.faceAttributes}), textOf({mesh.faceAttributes}));
                QCOMPARE(m_scratch.warnings(), "");
            }
        }
    }

    void glbKeepsTheOrderOfVertices()
    {
        test::Random random(seeds);
        const Mesh mesh = test::randomMesh(random, 50, Coloring::Texture, false);
        writeFile(mesh, m_scratch.path("a.glb"));
        const std::string_view positions(reinterpret_cast<const char*>(mesh.positions.host().data()),
                                         mesh.positions.bytes().size());
        QVERIFY(m_scratch.contents("a.glb").find(positions) != std::string::npos);
    }

    void samplesArePointClouds()
    {
        Samples samples{.points = {.colors = Array<Rgba8>::of({{1, 2, 3, 255}, {200, 0, 9, 255}})},
                        .triangles = Array<uint32_t>::of({4, 5})};
        samples.points.setPositions(Array<Vec3>::of({{0, 1, 2}, {-3, 4, 0.5}}));
        for (const char* name : {"a.ply", "a.obj", "a.glb", "a.vtp"}) {
            QCOMPARE(textOf(tableOf(m_scratch.roundTrip<Mesh>(samples, name))),
                     "x|y|z|r|g|b\n0|1|2|1|2|3\n-3|4|0.5|200|0|9");
        }
        QCOMPARE(textOf(m_scratch.roundTrip<Table>(samples, "a.parquet")), textOf(reportOf(samples)));
    }

    void tables()
    {
        for (uint64_t seed = 0; seed <= 8 * seeds; ++seed) {
            test::Random random(seed);
            const Table table = test::randomTable(random, seed == 1 ? 20000 : 1 + random() % 40, seed % 4 != 0);
            for (const char* name : {"a.csv", "a.tsv", "a.npy", "a.parquet"}) {
                QCOMPARE(name + textOf(m_scratch.roundTrip<Table>(table, name)), name + textOf(table));
            }
        }
    }

    void tablesOfSeveralRowGroupsOrReaders()
    {
        for (const auto& [rows, width] : {std::pair<size_t, size_t>{1'100'000, 4}, {5, 1000}}) {
            std::vector<int> cells(rows * width);
            std::iota(cells.begin(), cells.end(), 0);
            const Table table = test::matrix(Array(cells), width);
            for (const char* name : {"a.npy", "a.parquet"}) {
                const auto back = m_scratch.roundTrip<Table>(table, name);
                QVERIFY(std::ranges::equal(back.columns, table.columns, {}, test::cellsOf, test::cellsOf));
            }
        }
    }

    void volumes()
    {
        for (uint64_t seed = 0; seed < 20; ++seed) {
            test::Random random(seed);
            const Volume volume =
                test::randomVolume(random, static_cast<ScalarType>(seed % 10), static_cast<int>(1 + seed % 4));
            for (const char* name : {"a.vti", "a.nrrd"}) {
                const auto back = m_scratch.roundTrip<Volume>(volume, name);
                QCOMPARE(back.type, volume.type);
                QCOMPARE(back.bricks.at(0).dimensions, volume.bricks[0].dimensions);
                QVERIFY(sameBits(Array<char>(back.bricks[0].values), Array<char>(volume.bricks[0].values)));
                WB_VERIFY_NEAR(glm::distance(back.positionOf(back.bricks[0], {1, 2, 3}),
                                             volume.positionOf(volume.bricks[0], {1, 2, 3})),
                               0, 1e-12);
            }
        }
    }

    void images()
    {
        for (uint64_t seed = 0; seed < seeds; ++seed) {
            test::Random random(seed);
            const Image image =
                test::randomImage(random, static_cast<int>(1 + random() % 40), static_cast<int>(1 + random() % 300));
            for (const char* name : {"a.png", "a.16bit.png", "a.exr"}) {
                const auto back = m_scratch.roundTrip<Image>(image, name);
                QCOMPARE(back.width, image.width);
                QVERIFY2(sameBits(back.pixels, image.pixels), name);
            }
        }
        const Image deep{1, 1, Array<Rgba8>::of({{124, 0, 255, 255}}), Array<Vec4>::of({{0.2003, 0, 70000, 1}})};
        QVERIFY(sameBits(m_scratch.roundTrip<Image>(deep, "a.exr").linear, deep.linear));
        WB_VERIFY_NEAR(m_scratch.roundTrip<Image>(deep, "a.16bit.png").linear.at(0).r, 0.2003, 2e-5);
        const Image clear{8, 8, Array(std::vector(64, Rgba8{0, 0, 0, 127}))};
        WB_VERIFY_NEAR(m_scratch.roundTrip<Image>(clear, "a.JPG").pixels.at(0).g, 128, 1);
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "transparency");
    }

    void wrongExtensionsListTheRightOnes()
    {
        try {
            writeFile(Table(), m_scratch.path("table.ply"));
            QFAIL("no error");
        } catch (const Error& error) {
            QCOMPARE(error.kind(), Error::Kind::Usage);
            QCOMPARE(error.what(),
                     "table.ply: a table cannot be written with this extension; use one of .csv, .tsv, .npy, .parquet");
        }
        WB_VERIFY_CONTAINS(test::errorOf([&] { writeAtomically(m_scratch.path("gone/a.json"), "{}"); }),
                           "a.json: the file cannot be written: there is no folder");
    }

    void failedWritesLeaveTheEarlierFile()
    {
        test::Random random(seeds);
        const Mesh mesh = test::randomMesh(random, 20000, Coloring::Vertices, false);
        for (const std::string name : {"a.ply", "a.obj", "a.stl", "a.glb", "a.vtp", "a.csv", "a.npy", "a.parquet"}) {
            const test::Scratch folder;
            const std::filesystem::path path = folder.put(name, "earlier");
            // A limit on the size of files stands in for a full disk.
            rlimit before{};
            getrlimit(RLIMIT_FSIZE, &before);
            const rlimit small{4096, before.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const QString error = test::errorOf([&] { writeFile(mesh, path); });
            setrlimit(RLIMIT_FSIZE, &before);
            std::signal(SIGXFSZ, handler);
            WB_VERIFY_CONTAINS(error, "cannot be written");

            std::stop_source stop;
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, writeFile(mesh, path, {[&stop](double) { stop.request_stop(); }, stop.get_token()}));
            QCOMPARE(folder.contents(name), "earlier");
            QCOMPARE(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
        }
    }

    void readingReportsProgressAndStops()
    {
        test::Random random(seeds);
        const Mesh mesh = test::randomMesh(random, 40000, Coloring::Vertices, false);
        for (const std::string name : {"a.ply", "a.obj", "a.stl", "a.glb", "a.vtp", "a.csv", "a.npy", "a.parquet"}) {
            writeFile(mesh, m_scratch.path(name));
            std::vector<double> fractions;
            readFile(m_scratch.path(name), {}, {[&fractions](double fraction) { fractions.push_back(fraction); }});
            QVERIFY2(fractions.size() > 3 && fractions.back() == 1, name.c_str());
            std::stop_source stop;
            const auto stopOnTheWay = [&stop](double fraction) {
                return fraction > 0 && fraction < 1 && stop.request_stop();
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, readFile(m_scratch.path(name), {}, {stopOnTheWay, stop.get_token()}));
        }
    }
};

WB_TEST_SUITE(RoundTripTest)

} // namespace
} // namespace warpbench

#include "round_trip_test.moc"
