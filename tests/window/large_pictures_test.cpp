#include "app/window/window_views.h"
#include "generate/knot.h"
#include "support/suite.h"

#include <QTest>

using namespace warpbench;

// Off screen, data is drawn in tiles and in pieces of a million. The last rows of these squares lie in a second piece.
class LargePicturesTest : public QObject {
    Q_OBJECT

    static constexpr uint32_t side = 1200;
    static constexpr Rgba8 red{255, 0, 0, 255};
    static constexpr Rgba8 blue{0, 0, 255, 255};

    template <class Make>
    static auto forEachCell(const Make& make)
    {
        std::vector<decltype(make(0U, 0U))> made(size_t{side} * side);
        for (uint32_t cell = 0; cell < side * side; ++cell) {
            made[cell] = make(cell % side, cell / side);
        }
        return Array(std::move(made));
    }

    static Array<Rgba8> colors()
    {
        return forEachCell([](uint32_t /*x*/, uint32_t y) { return y < side * 4 / 5 ? red : blue; });
    }

    static Data square(const QString& kind)
    {
        if (kind == "voxels") {
            const auto cellAt = [](uint16_t x, uint16_t y) { return VoxelCell{x, y, 0, 0}; };
            return Voxels{.dimensions = {side, side, 1}, .cells = forEachCell(cellAt), .colors = colors()};
        }
        Mesh mesh;
        mesh.setPositions(forEachCell([](uint32_t x, uint32_t y) { return Vec3(x, y, 0); }));
        if (kind == "points") {
            mesh.colors = colors();
            return mesh;
        }
        mesh.faceColors = colors();
        // Each is large enough to cover its cell.
        mesh.triangles = forEachCell([](uint32_t x, uint32_t y) {
            const uint32_t corner = std::min(y, side - 3) * side + std::min(x, side - 3);
            return Triangle(corner, corner + 2, corner + 2 * side);
        });
        return mesh;
    }

private Q_SLOTS:
    void everyPieceIsDrawnInItsOwnColors_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"triangles", "points", "voxels"}) {
            QTest::newRow(kind) << kind;
        }
    }

    void everyPieceIsDrawnInItsOwnColors()
    {
        QFETCH(const QString, kind);
        const DataPointer data = share(square(kind));
        const DVec3 center = boundsOf(*data).center();
        // The square fills the picture's height.
        const Camera camera{center + DVec3(0, 0, side / 2), center, {0, 1, 0}, 90};
        WindowViews views(WindowViews::makeSurface(), false);
        const Image picture = views.pictureOf({.layers = {data}, .bounds = boundsOf(*data), .style = {.lit = false}},
                                              camera, {.size = glm::ivec2(100)}, {});
        for (const auto& [row, color] : {std::pair{3, blue}, {16, blue}, {24, red}, {96, red}}) {
            QVERIFY2(picture.pixels.at(100 * row + 50) == color, qPrintable(QString::number(row)));
        }
    }

    void cullingEachTileChangesNoPixel()
    {
        if (!test::device().isCuda()) {
            QSKIP("only CUDA culls");
        }
        const DataPointer mesh = share(knot({8192, 320}));
        const SceneContents contents{{mesh}, boundsOf(*mesh)};
        contents.sendTo(test::device());
        const auto pictureWith = [&contents](bool interop) {
            return WindowViews(WindowViews::makeSurface(), interop)
                .pictureOf(contents, {}, {.size = glm::ivec2(2200, 1300)}, {});
        };
        QVERIFY(std::ranges::equal(pictureWith(true).pixels.host(), pictureWith(false).pixels.host()));
    }
};

WB_TEST_SUITE(LargePicturesTest)
#include "large_pictures_test.moc"
