#include "support/pictures.h"
#include "support/suite.h"
#include "window/user.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

using namespace warpbench;
using test::shareChanged;

namespace {

// A small knot under a twist, in the raster view.
void addTwistedKnot(test::User& user)
{
    user.trigger("add-knot");
    user.type("segments", "96");
    user.type("sides", "8");
    user.trigger("add-twist");
}

void traceQuickly(test::User& user)
{
    user.find<QAction>("rayTraced").trigger();
    user.type("samples", "2");
}

} // namespace

class TracingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneClickSwitchesBetweenRasterAndRayTraced()
    {
        test::User user;
        const QAction& traced = user.find<QAction>("rayTraced");
        QVERIFY(!traced.isEnabled());
        addTwistedKnot(user);
        const QImage raster = user.picture();
        const Camera camera = user.workspace().view.scene().camera();
        traceQuickly(user);
        QVERIFY(traced.isChecked());
        QCOMPARE(user.project().step("raytrace")->source(), "twist");
        QVERIFY(user.workspace().view.scene().camera() == camera);
        const QImage first = user.picture();
        QVERIFY(first != raster);

        // The picture stays while the steps before it are edited.
        user.select("twist");
        user.drag("angle", 0.9);
        QCOMPARE(user.project().view.shown, "raytrace");
        QVERIFY(shareChanged(first, user.picture()) > 0.02);

        user.trigger("rayTraced");
        QVERIFY(!traced.isChecked());
        QCOMPARE(user.project().view.shown, "twist");
        user.trigger("rayTraced");
        QCOMPARE(user.project().view.shown, "raytrace");
        QCOMPARE(user.project().steps.size(), size_t{3});
    }

    void shapesAndLightsJoinThePictureAndLeaveIt()
    {
        test::User user;
        addTwistedKnot(user);
        traceQuickly(user);
        const QImage alone = user.picture();
        user.trigger("add-shape");
        user.choose("material", "gold");
        QCOMPARE(user.project().step("raytrace")->source(), "shape");
        QCOMPARE(user.project().view.shown, "raytrace");
        QVERIFY(shareChanged(alone, user.picture()) > 0.005);
        user.trigger("add-light");
        QCOMPARE(user.project().step("raytrace")->source(), "light");

        user.select("shape");
        user.trigger("disable");
        QCOMPARE(std::get<Composition>(*user.result("light")).objects.size(), size_t{1});
        user.trigger("remove");
        QCOMPARE(user.project().step("light")->source(), "twist");
        user.select("light");
        user.trigger("remove");
        QCOMPARE(user.picture(), alone);

        user.trigger("add-shape");
        user.trigger("disable");
        user.find<QComboBox>("scene", user.find<QScrollArea>("parameters").widget()).setCurrentIndex(0);
        QVERIFY(user.project().step("shape")->enabled);
    }

    void theFormShowsWhatAppliesAndResetsIt()
    {
        test::User user;
        user.trigger("add-shape");
        const auto shows = [&user](const char* key) {
            return user.find<QWidget>(key, &user.find<QWidget>("parameters")).isVisible();
        };
        QVERIFY(shows("radius") && !shows("size") && !shows("film-thickness") && !shows("reset-material"));
        user.choose("shape", "box");
        user.choose("material", "soap-bubble");
        QVERIFY(!shows("radius") && shows("size") && shows("film-thickness"));
        user.press("reset-material");
        QCOMPARE(toText(user.project().step("shape")->values.at("material")), "own");
        QVERIFY(!shows("film-thickness"));
    }

    void aRangesSliderSpansTheChosenColumn()
    {
        test::User user;
        addTwistedKnot(user);
        user.trigger("add-select");
        user.type("columns", "radius");
        user.choose("min", "custom");
        user.drag("min", 0.5);
        WB_VERIFY_NEAR(std::stod(toText(user.project().step("select")->values.at("min"))), 0.45, 0.01);
    }

    void aColumnIsChosenFromAMenu()
    {
        test::User user;
        addTwistedKnot(user);
        auto& editor = user.find<QWidget>("weights");
        user.find<QLineEdit>({}, &editor).actions().front()->trigger();
        const QList<QAction*> columns = user.find<QMenu>({}, &editor).actions();
        (*std::ranges::find(columns, "along", &QAction::text))->trigger();
        QCOMPARE(toText(user.project().step("twist")->values.at("weights")), "along");
    }
};

WB_TEST_SUITE(TracingTest)
#include "tracing_test.moc"
