#include "support/pictures.h"
#include "support/suite.h"
#include "widgets/deform_handles.h"
#include "widgets/pick_card.h"
#include "widgets/themes.h"
#include "window/user.h"

#include <QComboBox>
#include <QDockWidget>
#include <QFontDatabase>
#include <QTableView>
#include <QToolBar>

#include <vtkImageData.h>
#include <vtkStdString.h>
#include <vtkTextProperty.h>
#include <vtkTextRenderer.h>

namespace warpbench {
namespace {

using test::User;

QString projectIn(const test::TemporaryFolder& folder, const QByteArray& members)
{
    folder.write("p.json", R"({"format": "warpbench-project", "version": 1, )" + members + "}");
    return folder / "p.json";
}

void addSteps(User& user, const QStringList& types)
{
    for (const QString& type : types) {
        user.trigger("add-" + type);
    }
}

// The corner of the picture is taken to be its backdrop, which changes little from top to bottom.
QRect drawnPart(const QImage& picture)
{
    QRect part;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (std::abs(qGray(picture.pixel(x, y)) - qGray(picture.pixel(0, y))) > 25) {
                part |= QRect(x, y, 1, 1);
            }
        }
    }
    return part;
}

QPoint placeOf(const SceneView& view, const DVec3& point)
{
    const DVec2 place = view.scene().placeOf(point).value_or(DVec2(0));
    return {static_cast<int>(place.x * view.width()), static_cast<int>(place.y * view.height())};
}

QByteArray textAsDrawn(const char* text)
{
    const vtkNew<vtkImageData> picture;
    vtkTextRenderer::GetInstance()->RenderString(vtkNew<vtkTextProperty>(), text, picture, nullptr, 144);
    return {static_cast<const char*>(picture->GetScalarPointer()), 4 * picture->GetNumberOfPoints()};
}

class ViewsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        const test::Home home;
        Themes::instance().choose(Themes::Choice::Dark);
    }

    void standardViewsKeepTheUpAxisUpright()
    {
        User user;
        addSteps(user, {"knot"});
        const Scene& scene = user.workspace().view.scene();
        user.key(Qt::CTRL | Qt::Key_2);
        QVERIFY(scene.camera().axes()[2] == DVec3(-1, 0, 0) && scene.camera().up == DVec3(0, 1, 0));
        user.trigger("up-z");
        QVERIFY(scene.camera().up == DVec3(0, 0, 1) && scene.camera().position.z > scene.camera().focus.z);
        for (const char* side : {"from+x", "from-y", "from+z", "from-z", "threeQuarter"}) {
            user.trigger(side);
            const QImage picture = user.picture();
            const QRect part = drawnPart(picture);
            QVERIFY2(picture.rect().contains(part, true) &&
                         (part.height() > picture.height() / 2 || part.width() > picture.width() / 2),
                     side);
        }
    }

    void anOrthographicViewIsTrueToItsScaleAndIsTracedAlike()
    {
        User user;
        const test::TemporaryFolder scratch;
        scratch.write(
            "steps.obj",
            "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 1 0 -9\nv 2 0 -9\nv 2 1 -9\nv 1 1 -9\nf 1 2 3 4\nf 5 6 7 8\n");
        user.drop(projectIn(scratch, R"("datasets": [{"name": "s", "file": "steps.obj"}], "view": {"shown": "s"},
            "steps": [{"type": "raytrace", "input": "s", "parameters": {"samples": 2, "floor": "none", "lighting": "uniform"}}])"));
        user.trigger("orthographic");
        user.trigger("from+z");
        const Scene& scene = user.workspace().view.scene();
        const QRect raster = drawnPart(user.picture());
        const double pixelsPerUnit = scene.size().y / scene.camera().heightSeen();
        WB_VERIFY_NEAR(raster.width(), 2 * pixelsPerUnit, 2);
        WB_VERIFY_NEAR(raster.height(), pixelsPerUnit, 2);
        user.trigger("rayTraced");
        const QRect traced = drawnPart(user.picture());
        QVERIFY((traced.topLeft() - raster.topLeft()).manhattanLength() <= 4);
        QVERIFY((traced.bottomRight() - raster.bottomRight()).manhattanLength() <= 4);
    }

    void aStyleIsDrawnSavedAndRestored()
    {
        User user;
        const test::TemporaryFolder scratch;
        addSteps(user, {"knot"});
        for (const char* action : {"edges", "axes", "scaleBar", "lighting", "orthographic"}) {
            const QImage before = user.picture();
            user.trigger(action);
            QVERIFY2(test::shareChanged(user.picture(), before) > 0.0005, action);
        }
        user.find<QComboBox>("cutAxis").setCurrentIndex(1);
        const QImage styled = user.picture();
        user.trigger("saveAs", scratch / "p.json");
        user.trigger("new");
        QVERIFY(user.workspace().view.sceneStyle() == SceneStyle{} && !user.find<QAction>("edges").isChecked());
        user.drop(scratch / "p.json");
        QCOMPARE(test::shareChanged(user.picture(), styled), 0);
        QVERIFY(user.find<QAction>("edges").isChecked() && user.find<QAction>("orthographic").isChecked());
        QCOMPARE(user.find<QComboBox>("cutAxis").currentIndex(), 1);
    }

    void aClickReadsTheVertexUnderIt_data()
    {
        QTest::addColumn<bool>("orthographic");
        QTest::addColumn<bool>("cloud");
        QTest::newRow("mesh") << false << false;
        QTest::newRow("orthographic mesh") << true << false;
        QTest::newRow("cloud") << false << true;
        QTest::newRow("orthographic cloud") << true << true;
    }

    void aClickReadsTheVertexUnderIt()
    {
        QFETCH(const bool, orthographic);
        QFETCH(const bool, cloud);
        User user;
        const test::TemporaryFolder scratch;
        scratch.write("two.ply",
                      QByteArray("ply\nformat ascii 1.0\nelement vertex 6\nproperty float x\nproperty float y\n"
                                 "property float z\nproperty float heat\n") +
                          (cloud ? "" : "element face 2\nproperty list uchar int vertex_indices\n") +
                          "end_header\n0 0 -1 10\n4 0 -1 11\n0 4 -1 12\n1 1 0 13\n2 1 0 14.5\n1 2 0 15\n" +
                          (cloud ? "" : "3 0 1 2\n3 3 4 5\n"));
        user.drop(scratch / "two.ply");
        SceneView& view = user.workspace().view;
        view.setOrthographic(orthographic);
        user.trigger("from+z");
        QTRY_COMPARE(user.find<QTableView>("dataTable").model()->rowCount(), 6);
        QTest::mouseClick(&view, Qt::LeftButton, {}, placeOf(view, cloud ? DVec3(2, 1, 0) : DVec3(1.8, 1.1, 0)));
        const auto& card = user.find<PickCard>();
        QTRY_VERIFY(card.isVisible());
        WB_VERIFY_CONTAINS(user.lastMessage(),
                           cloud ? "Point 4: x = 2, y = 1, z = 0" : "Vertex 4: x = 2, y = 1, z = 0");
        WB_VERIFY_CONTAINS(user.lastMessage(), "heat = 14.5");
        QTRY_COMPARE(user.find<QTableView>("dataTable").currentIndex().row(), 4);
        QCOMPARE(card.size(), view.size());

        user.find<QComboBox>("cutAxis").setCurrentIndex(3);
        QTest::mouseClick(&view, Qt::LeftButton, {}, placeOf(view, {1.05, 1.05, 0}));
        QTRY_COMPARE(card.description().section(':', 0, 0), cloud ? "" : "Vertex 0");
        QTest::keyClick(&view, Qt::Key_Escape);
        QVERIFY(!card.isVisible());
    }

    void aPickedVertexAndTheHandlesFollowADeformer()
    {
        User user;
        addSteps(user, {"knot", "twist"});
        user.trigger("orthographic");
        SceneView& view = user.workspace().view;
        const auto vertex = [&user](size_t row) {
            return DVec3(std::get<Mesh>(*user.result("twist")).positions.at(row));
        };
        QTest::mouseClick(&view, Qt::LeftButton, {}, placeOf(view, vertex(3000)));
        const auto picked = [&user] { return user.find<PickCard>().picked().value_or(Picked{}); };
        QTRY_VERIFY(picked().layer);
        const Picked before = picked();
        user.type("angle", "33");
        QVERIFY(picked().row == before.row && picked().position != before.position);
        QVERIFY(picked().position == vertex(before.row));

        const auto pivot = [&user] {
            return user.find<DeformHandles>().placeOf(DeformHandles::Handle::Pivot).value_or(QPointF()).toPoint();
        };
        const QPoint target = pivot() + QPoint(40, 10);
        QTest::mousePress(&view, Qt::LeftButton, {}, pivot());
        QTest::mouseMove(&view, target);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, target);
        QVERIFY((pivot() - target).manhattanLength() <= 3);
    }

    void aSecondViewFloatsReturnsAndIsSaved()
    {
        const auto home = std::make_shared<test::Home>();
        const test::TemporaryFolder scratch;
        Camera camera;
        {
            User user(home);
            addSteps(user, {"knot", "twist"});
            user.trigger("newView");
            auto& dock = user.find<QDockWidget>("viewDock2");
            auto& view = user.find<SceneView>("sceneView2");
            QTRY_VERIFY(view.scene().bounds() == boundsOf(*user.result("twist")));
            user.find<QComboBox>("viewItem").setCurrentText("knot");
            user.find<QAction>("from+x", &dock).trigger();
            user.find<QAction>("axes", &dock).trigger();
            camera = view.scene().camera();
            QVERIFY(camera != user.workspace().view.scene().camera() && !user.workspace().view.sceneStyle().axes);
            for (const bool floating : {true, false, true}) {
                dock.setFloating(floating);
                QVERIFY(QTest::qWaitForWindowExposed(view.window()));
                QTRY_VERIFY(test::shareDrawn(user.picture("sceneView2")) > 0.02);
                QVERIFY(view.scene().camera() == camera && test::shareDrawn(user.picture()) > 0.02);
            }
            user.workspace().document.rename("knot", "rope");
            user.trigger("saveAs", scratch / "p.json");
            QVERIFY(user.window().close());
        }
        User user(home);
        user.drop(scratch / "p.json");
        auto& view = user.find<SceneView>("sceneView2");
        QTRY_VERIFY(view.scene().bounds() == boundsOf(*user.result("rope")));
        QVERIFY(view.scene().camera() == camera && view.sceneStyle().axes);
        QVERIFY(user.find<QDockWidget>("viewDock2").isFloating());
        user.trigger("resetLayout");
        QVERIFY(!user.find<QDockWidget>("viewDock2").isFloating());

        Project without = user.project();
        without.remove("rope");
        user.workspace().document.edit("Delete", without);
        QTRY_VERIFY(view.scene().bounds().empty());
        user.trigger("undo");
        QTRY_VERIFY(!view.scene().bounds().empty());
        user.find<QDockWidget>("viewDock2").close();
        QVERIFY(user.workspace().snapshot().view.others.empty());
    }

    void theWholeBarShowsOnASmallScreen()
    {
        User user;
        addSteps(user, {"knot"});
        user.window().resize(1366, 700);
        user.trigger("resetLayout");
        user.find<QComboBox>("cutAxis").setCurrentIndex(1);
        const auto& bar = user.find<QToolBar>("viewBar");
        QTRY_VERIFY(bar.sizeHint().width() <= bar.width());
    }

    void glassIsSeenThroughAndAGroundIsNotFramed()
    {
        User user;
        const test::TemporaryFolder scratch;
        user.drop(projectIn(scratch, R"("view": {"shown": "pane"}, "steps": [
            {"name": "ground", "type": "shape", "parameters": {"shape": "plane", "size": [500, 0, 500], "position": [0, -1, 0]}},
            {"name": "ball", "type": "shape", "scene": "ground", "parameters": {"radius": 0.5, "color": [1, 0, 0]}},
            {"name": "pane", "type": "shape", "scene": "ball", "parameters": {"radius": 1, "material": "glass"}}])"));
        WB_VERIFY_NEAR(user.workspace().view.scene().bounds().size().x, 2, 0.1);
        const QImage picture = user.picture();
        const QColor middle = picture.pixelColor(picture.rect().center());
        QVERIFY(middle.red() > 2 * middle.green());
    }

    void theThemeChangesAllButTracedPictures()
    {
        User user;
        addSteps(user, {"knot", "histogram"});
        // Without waiting for a picture of all the usual samples.
        user.find<QAction>("add-raytrace").trigger();
        user.type("samples", "1");
        const DataPointer traced = user.result("raytrace");
        const auto iconLightness = [&user] {
            const QImage icon = user.find<QAction>("fit").icon().pixmap(48).toImage();
            return icon.pixelColor(icon.width() / 6, icon.height() / 4).lightness();
        };
        QVERIFY(iconLightness() > 170);
        user.trigger("lightTheme");
        QVERIFY(Themes::choice() == Themes::Choice::Light && iconLightness() < 100);
        user.type("samples", "2");
        user.type("samples", "1");
        QVERIFY(std::ranges::equal(std::get<Image>(*traced).pixels.host(),
                                   std::get<Image>(*user.result("raytrace")).pixels.host()));
        user.trigger("rayTraced");
        QVERIFY(user.picture().pixelColor(0, 0).lightness() > 220);
        QTRY_VERIFY(user.picture("histogramChart").pixelColor(0, 0).lightness() > 220);
        for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
            QVERIFY2(!widget->isVisible() || widget->palette().base().color().lightness() > 200 ||
                         widget->palette().base().color().alpha() == 0,
                     widget->metaObject()->className());
        }
        user.trigger("darkTheme");
        QVERIFY(user.picture().pixelColor(0, 0).lightness() < 80);
    }

    void textIsPlainAndMayBeChinese()
    {
        const User user;
        QVERIFY(textAsDrawn("$a$").size() > textAsDrawn("a").size());
        QCOMPARE(vtkTextRenderer::GetInstance()->DetectBackend("$x^2$ | y"), int{vtkTextRenderer::FreeType});
        QVERIFY(textAsDrawn("\\$") != textAsDrawn("$") && !textAsDrawn("caf\xe9").isEmpty());
        if (QFontDatabase::families(QFontDatabase::SimplifiedChinese).empty()) {
            QSKIP("No Chinese font is installed");
        }
        // A font that lacks them draws the same box for each.
        QVERIFY(textAsDrawn("温度") != textAsDrawn("體積"));
    }
};

WB_TEST_SUITE(ViewsTest)

} // namespace
} // namespace warpbench

#include "views_test.moc"
