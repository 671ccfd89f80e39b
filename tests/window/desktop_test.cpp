#include "app/window/keyboard.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "widgets/examples.h"
#include "window/user.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableView>
#include <QTreeWidget>

#include <ranges>

namespace warpbench {
namespace {

using test::shareChanged;

QStringList offeredSteps(const test::User& user)
{
    QStringList names;
    for (const QAction* action : user.find<QToolBar>("stepBar").actions().mid(1)) {
        names.append(action->objectName());
    }
    return names;
}

void addSteps(test::User& user, const QStringList& types)
{
    for (const QString& type : types) {
        user.trigger("add-" + type);
    }
}

// Controls that a screen reader could not name, each with the objects that it lies in.
QStringList unnamedControls(const QWidget& window)
{
    QStringList unnamed;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const QWidget* parent = widget->parentWidget();
        const bool isPart = parent->inherits("QAbstractSpinBox") || parent->inherits("QComboBox") ||
                            parent->inherits("QAbstractScrollArea") || parent->inherits("QTabBar") ||
                            widget->objectName().startsWith("qt_");
        const bool isControl = button != nullptr || (widget->focusPolicy() & Qt::TabFocus) != 0;
        const bool speaksForItself = (button != nullptr && !button->text().isEmpty()) || widget->inherits("QTabBar");
        if (isControl && !isPart && !speaksForItself && !widget->isHidden() && !widget->isWindow() &&
            widget->window() == &window && widget->accessibleName().isEmpty()) {
            QString path = widget->metaObject()->className();
            for (const QObject* object = widget; object != nullptr; object = object->parent()) {
                path += object->objectName().isEmpty() ? "" : " in " + object->objectName();
            }
            unnamed.append(path);
        }
    }
    return unnamed;
}

// Editing, the start screen, the keyboard and the layout.
class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void everyEditIsOneUndo()
    {
        test::User user;
        addSteps(user, {"knot", "twist"});
        user.type("angle", "120");
        addSteps(user, {"voxelize"});
        user.select("twist");
        addSteps(user, {"transform"});
        std::vector<Project> states{user.project()};
        for (const char* action : {"insert", "runEarlier", "disable", "duplicate", "moveUp", "remove"}) {
            user.trigger(action);
            QVERIFY2(user.project().steps != states.back().steps, action);
            states.push_back(user.project());
        }
        QCOMPARE(states[1].step("voxelize")->source(), "transform");
        QCOMPARE(states[2].step("twist")->source(), "transform");
        for (const Project& state : states | std::views::reverse | std::views::drop(1)) {
            user.key(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(user.project().steps, state.steps);
        }
        for (const Project& state : states | std::views::drop(1)) {
            user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
            QCOMPARE(user.project().steps, state.steps);
        }
    }

    void disablingAndDeletingShowTheInput()
    {
        test::User user;
        addSteps(user, {"knot"});
        const QImage plain = user.picture();
        addSteps(user, {"twist"});
        user.type("angle", "120");
        QVERIFY(shareChanged(plain, user.picture()) > 0.02);
        user.trigger("disable");
        QCOMPARE(shareChanged(plain, user.picture()), 0);
        user.trigger("disable");
        addSteps(user, {"measure"});
        user.select("twist");
        user.trigger("remove");
        QCOMPARE(user.project().step("measure")->source(), "knot");
        QCOMPARE(shareChanged(plain, user.picture()), 0);
    }

    void renamingKeepsTheViewAndRefusesATakenName()
    {
        test::User user;
        addSteps(user, {"knot", "twist"});
        user.select("knot");
        user.workspace().document.setPinned("knot", true);
        const Camera camera{{9, 9, 9}, {0, 0, 0}};
        user.workspace().view.setCamera(camera);
        const auto rename = [&user](const QString& name) {
            user.key(Qt::Key_F2);
            QTest::keyClicks(QApplication::focusWidget(), name);
            user.key(Qt::Key_Return);
            QTest::qWait(0);
        };
        rename("<b>rope");
        QTRY_VERIFY(user.project().contains("<b>rope"));
        QCOMPARE(user.project().view.pinned, std::set<std::string>{"<b>rope"});
        QCOMPARE(user.project().view.shown, "<b>rope");
        rename("twist");
        QTRY_VERIFY(user.lastMessage().contains("'twist' is used twice"));
        QCOMPARE(user.find<QTreeWidget>("projectTree").currentItem()->text(0), "<b>rope");
        user.trigger("undo");
        QCOMPARE(user.project().view.pinned, std::set<std::string>{"knot"});
        QVERIFY(glm::distance(user.workspace().view.scene().camera().position, camera.position) < 1e-4);
        user.trigger("undo");
        QVERIFY(user.project().view.pinned.empty());
    }

    void anOpenedFileIsShownWithTheStepsThatFitIt()
    {
        const test::TemporaryFolder scratch;
        scratch.write("marks.csv", "a,b\n1.5,2\n3,4\n");
        scratch.write("cube.obj", test::cubeObj);
        test::User user;
        const int viewHeight = user.workspace().view.height();
        user.drop(scratch / "marks.csv");
        QVERIFY(offeredSteps(user).contains("add-histogram") && !offeredSteps(user).contains("add-twist"));
        QTRY_VERIFY(user.find<QTableView>("dataTable").height() > user.window().height() / 2);
        user.drop(scratch / "cube.obj");
        QVERIFY(offeredSteps(user).contains("add-twist") && !offeredSteps(user).contains("add-sample-volume"));
        QTRY_VERIFY(std::abs(user.workspace().view.height() - viewHeight) < 8);
        QVERIFY(test::shareDrawn(user.picture()) > 0.05);
    }

    void theStartScreenOpensExamplesWithTheirData()
    {
        const auto home = std::make_shared<test::Home>();
        home->write("examples/data/cube.obj", test::cubeObj);
        home->write("examples/small-cube.json", R"({"format": "warpbench-project", "version": 1,
            "datasets": [{"name": "cube", "file": "data/cube.obj"}], "steps": [{"type": "twist", "input": "cube"}]})");
        qunsetenv("WARPBENCH_EXAMPLES");
        QVERIFY(!std::filesystem::exists(examplesFolder()) || examples().front().title == "Tour");
        qputenv("WARPBENCH_EXAMPLES", (*home / "examples").toUtf8());
        test::User user(home);
        const auto& start = user.find<QWidget>("startScreen");
        QVERIFY(start.isVisible());
        QCOMPARE(user.find<QListWidget>("exampleList").item(0)->text(), "Small cube");
        user.drop(*home / "absent.ply");
        WB_VERIFY_CONTAINS(user.find<QLabel>("startFault").text(), "absent.ply");

        user.key(Qt::Key_Return);
        QVERIFY(!start.isVisible());
        QVERIFY(test::shareDrawn(user.picture()) > 0.05);
        QVERIFY(user.workspace().document.file().empty());
        user.key(Qt::CTRL | Qt::Key_N);
        QVERIFY(start.isVisible());
    }

    void everyControlHasANameAndFitsASmallScreen()
    {
        test::User user;
        const QSize screen(1366, 700); // less the title bar and the desktop's panel
        user.window().resize(screen);
        user.trigger("resetLayout");
        QStringList unnamed = unnamedControls(user.window());
        user.trigger("tour");
        Project project = user.project();
        for (const Step& step : user.project().steps) {
            if (step.type->usesViewpoint) {
                project.assign(step.name + ".samples=1");
            }
        }
        user.workspace().document.open(project, {});
        for (const std::string& name : project.names()) {
            user.select(QString::fromStdString(name));
            unnamed += unnamedControls(user.window());
            QCOMPARE(user.window().size(), screen);
            QVERIFY2(!user.find<QScrollArea>("parameters").horizontalScrollBar()->isVisible(), name.c_str());
            QVERIFY(user.workspace().view.width() >= 600 && user.workspace().view.height() >= 380);
        }
        unnamed.removeDuplicates();
        QVERIFY2(unnamed.empty(), qPrintable(unnamed.join('\n')));
    }

    void stepsThatDoNotFitTheToolbarAreInItsMenu()
    {
        test::User user;
        addSteps(user, {"knot"});
        const auto& bar = user.find<QToolBar>("stepBar");
        const QSize narrow(std::min(bar.x() + bar.sizeHint().width() - 20, 1366), 700);
        user.window().resize(narrow);
        QTRY_VERIFY(!bar.widgetForAction(bar.actions().back())->isVisible());
        QCOMPARE(user.window().size(), narrow);
        QVERIFY(user.find<QAbstractButton>("addStep").isVisible());
        const auto& menu = user.find<QMenu>("addStepMenu");
        QCOMPARE(menu.actions().first(bar.actions().size() - 1), bar.actions().mid(1));
        QVERIFY(menu.sizeHint().height() < narrow.height());
    }

    void tabGoesRoundEveryPanelInOrder()
    {
        test::User user;
        addSteps(user, {"knot", "twist"});
        user.key(Qt::ALT | Qt::Key_1);
        const QWidget* first = QApplication::focusWidget();
        QCOMPARE(first->objectName(), "projectTree");
        QList<QWidget*> visited;
        QStringList panels;
        do {
            user.key(Qt::Key_Tab);
            visited.append(QApplication::focusWidget());
            const QWidget* panel = visited.back();
            while (panel->parentWidget() != &user.window()) {
                panel = panel->parentWidget();
            }
            if (panel->inherits("QDockWidget") && !panels.endsWith(panel->objectName())) {
                panels.append(panel->objectName());
            }
            QVERIFY(visited.size() < 200);
        } while (visited.back() != first);
        QCOMPARE(panels.mid(0, 2), (QStringList{"parametersDock", "tableDock"}));
        QCOMPARE(panels.removeDuplicates(), 0);
        QCOMPARE(visited.value(1)->objectName(), "input");
        for (QWidget* stop : Keyboard::stopsIn(user.window())) {
            // A panel that is stacked behind another is moved out of sight.
            QVERIFY2(visited.contains(stop) || stop->mapTo(&user.window(), QPoint()).x() < 0,
                     stop->metaObject()->className());
        }
    }

    // The command line's own tests run with no display.
    void theCommandLineDrawsChartsOnADesktop()
    {
        const test::TemporaryFolder scratch;
        scratch.write("marks.csv", "a\n1\n2\n");
        QCOMPARE(QProcess::execute(QCoreApplication::applicationDirPath() + "/warpbench-cli",
                                   {"histogram", scratch / "marks.csv", "-o", scratch / "chart.png"}),
                 0);
        QVERIFY(test::shareDrawn(QImage(scratch / "chart.png")) > 0.01);
    }

    void noShortcutIsTakenTwiceAndAllAreListed()
    {
        test::User user;
        QStringList taken;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys.toString()), qPrintable(keys.toString()));
                taken.append(keys.toString());
            }
        }
        user.key(Qt::Key_F1);
        const auto& list = user.find<QTreeWidget>("shortcutList");
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            QVERIFY2(keys.isEmpty() || !list.findItems(keys, Qt::MatchRecursive, 1).empty(), qPrintable(keys));
        }
    }
};

WB_TEST_SUITE(DesktopTest)

} // namespace
} // namespace warpbench

#include "desktop_test.moc"
