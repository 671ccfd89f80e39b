#include "project/catalogue.h"
#include "support/suite.h"
#include "window/user.h"

#include <QComboBox>
#include <QDockWidget>
#include <QScrollArea>
#include <QSlider>
#include <QToolButton>

#include <random>

using namespace warpbench;

namespace {

// Does what a restless user might, without waiting for the window to catch up.
class Walker {
public:
    Walker(test::User& user, unsigned seed) : m_user(user), m_engine(seed) {}

    void step()
    {
        const std::array moves = {&Walker::select, &Walker::select, &Walker::add,      &Walker::edit,
                                  &Walker::edit,   &Walker::slide,  &Walker::slide,    &Walker::choose,
                                  &Walker::choose, &Walker::drag,   &Walker::raiseDock};
        std::invoke(anyOf(moves), this);
        QTest::qWait(below(4) == 0 ? 2 : 0);
    }

private:
    size_t below(size_t count) { return m_engine() % count; }
    template <class Items>
    Items::value_type anyOf(const Items& items)
    {
        return items[static_cast<int>(below(items.size()))];
    }
    template <class Control>
    Control* anyControl()
    {
        QList<Control*> controls = m_user.find<QScrollArea>("parameters").widget()->findChildren<Control*>();
        controls.removeIf([](const Control* control) { return !control->isVisible(); });
        return controls.empty() ? nullptr : anyOf(controls);
    }

    void select()
    {
        if (const std::vector<std::string> names = m_user.project().names(); !names.empty()) {
            m_user.workspace().document.select(anyOf(names));
        }
    }
    void add()
    {
        constexpr size_t mostSteps = 10;
        const std::string type = anyOf(catalogue()).name;
        const bool multiplies = type == "subdivide" && m_user.project().contains(type);
        const bool full = m_user.project().steps.size() >= mostSteps || multiplies;
        m_user.find<QAction>(full ? "remove" : QString::fromStdString("add-" + type)).trigger();
    }
    void edit()
    {
        constexpr std::array actions = {"undo",      "undo",       "redo",     "remove",         "disable",
                                        "insert",    "runEarlier", "runLater", "moveUp",         "moveDown",
                                        "duplicate", "rayTraced",  "fit",      "beforeAndAfter", "showHandles"};
        m_user.find<QAction>(anyOf(actions)).trigger();
    }
    // The upper reaches of many sliders are only slow.
    void slide()
    {
        if (auto* slider = anyControl<QSlider>()) {
            slider->setValue(static_cast<int>(below(slider->maximum() / 3 + 1)));
            Q_EMIT slider->sliderReleased();
        }
    }
    void choose()
    {
        if (auto* choices = anyControl<QComboBox>(); choices != nullptr && choices->count() > 0) {
            choices->setCurrentIndex(static_cast<int>(below(choices->count())));
        }
    }
    void drag()
    {
        auto& view = m_user.find<QWidget>(below(2) == 0 ? "sceneView" : "histogramChart");
        const auto anywhere = [&] {
            return QPoint{static_cast<int>(below(view.width())), static_cast<int>(below(view.height()))};
        };
        const QPoint from = anywhere();
        const QPoint to = below(3) == 0 ? from : anywhere();
        QTest::mousePress(&view, Qt::LeftButton, {}, from);
        QTest::mouseMove(&view, to);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
    }
    void raiseDock() { anyOf(m_user.window().findChildren<QDockWidget*>())->raise(); }

    test::User& m_user;
    std::mt19937 m_engine;
};

} // namespace

class RandomWalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // WARPBENCH_WALK sets the number of actions, which is also the seed.
    void undoingAnyWalkRestoresTheFirstProject()
    {
        const auto actions = static_cast<int>(qEnvironmentVariableIntegerValue("WARPBENCH_WALK").value_or(600));
        test::User user;
        user.window().resize(900, 640);
        user.trigger("add-knot");
        user.type("segments", "64");
        user.type("sides", "6");
        user.trigger("add-twist");
        user.trigger("add-histogram");
        const Project first = user.project();
        QUndoStack& history = user.workspace().document.history();
        history.clear();

        Walker walker(user, actions);
        for (int action = 0; action < actions; ++action) {
            walker.step();
            const QString fault = test::errorOf([&] { user.project().check(); });
            QVERIFY2(fault.isEmpty(),
                     qPrintable(QString("action %1, '%2': %3").arg(action).arg(history.undoText(), fault)));
        }
        QVERIFY(history.count() > actions / 20);
        history.setIndex(0);
        user.settle();
        QVERIFY(user.project().steps == first.steps && user.project().datasets == first.datasets);
        QVERIFY(user.workspace().results.frame().errors.empty());
    }
};

WB_TEST_SUITE(RandomWalkTest)
#include "random_walk_test.moc"
