#include "io/project_file.h"
#include "support/suite.h"
#include "window/walker.h"

#include <QDockWidget>

using namespace warpbench;

// One walk runs through all of these tests. WARPBENCH_WALK sets its number of actions, which is also the seed.
class RandomWalkTest : public QObject {
    Q_OBJECT

    const int m_actions = static_cast<int>(qEnvironmentVariableIntegerValue("WARPBENCH_WALK").value_or(600));

    std::unique_ptr<test::User> m_user;
    std::unique_ptr<test::Walker> m_walker;
    Project m_first;
    qsizetype m_objectsAtFirst = 0;
    // Every result that the window has been given and that may still be alive.
    std::set<std::weak_ptr<const Data>, std::owner_less<>> m_results;

    QUndoStack& history() const { return m_user->workspace().document.history(); }
    const Frame& frame() const { return m_user->workspace().results.frame(); }
    qsizetype objectCount() { return m_user->window().findChildren<QObject*>().size(); }

    void noteResults()
    {
        for (const auto& [name, result] : frame().results) {
            m_results.emplace(result);
        }
        std::erase_if(m_results, [](const auto& result) { return result.expired(); });
    }

    // Qt Test takes a row that lasts five minutes for a hang, so a long walk is cut into many.
    static void addRows(int actions)
    {
        constexpr int actionsPerRow = 300;
        QTest::addColumn<int>("actions");
        for (int done = 0; done < actions; done += actionsPerRow) {
            QTest::addRow("from action %d", done) << std::min(actionsPerRow, actions - done);
        }
    }

    void report()
    {
        qInfo() << (openDevice(DeviceChoice::Cpu)->memory().used >> 20) << "MB resident," << objectCount() << "objects,"
                << m_results.size() << "results alive," << history().index() << "changes to undo";
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_user = std::make_unique<test::User>();
        m_user->window().resize(900, 640);
        m_user->trigger("add-square");
        m_walker = std::make_unique<test::Walker>(*m_user, m_actions);
        for (const char* type : {"knot", "twist", "histogram"}) {
            m_walker->add(type);
            m_user->settle();
        }
        history().clear();
        m_first = m_user->project();
        m_objectsAtFirst = objectCount();
        connect(&m_user->workspace().results, &LiveResults::arrived, this, &RandomWalkTest::noteResults);
    }

    void theProjectStaysSound_data() { addRows(m_actions); }

    void theProjectStaysSound()
    {
        QFETCH(const int, actions);
        for (int action = 0; action < actions; ++action) {
            m_walker->step();
            const QString fault = test::errorOf([&] { m_user->project().check(); });
            QVERIFY2(fault.isEmpty(), qPrintable(QString("'%1': %2").arg(history().undoText(), fault)));
        }
        m_user->trigger("save");
        const std::filesystem::path& file = m_user->workspace().document.file();
        QCOMPARE(projectText(readOutline(file), file), test::fileContents(file).toStdString());
        QCOMPARE(readOutline(file).names(), m_user->project().names());
        report();
    }

    void eachChangeCanBeUndone_data() { addRows(history().index()); }

    // Each undo leaves a form for the event loop to delete, so QUndoStack::setIndex() would pile up gigabytes.
    void eachChangeCanBeUndone()
    {
        QFETCH(const int, actions);
        // Laying out a form is most of an undo's work.
        m_user->find<QDockWidget>("parametersDock").setVisible(history().index() == actions);
        for (int action = 0; action < actions; ++action) {
            history().undo();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCOMPARE(test::errorOf([&] { m_user->project().check(); }), "");
        }
    }

    void theFirstProjectIsRestored()
    {
        QCOMPARE_GT(history().count(), m_actions / 20);
        QVERIFY(!history().canUndo());
        m_user->settle();
        QVERIFY(m_user->project().steps == m_first.steps && m_user->project().datasets == m_first.datasets);
        QVERIFY(frame().errors.empty());
    }

    // Memory would grow by results that something holds on to, or by parts of the window that are never deleted.
    void nothingIsLeftBehind()
    {
        history().clear();
        if (auto* secondView = m_user->window().findChild<QDockWidget*>("viewDock2")) {
            secondView->close();
        }
        m_user->workspace().document.select("histogram");
        m_user->settle();
        noteResults();
        report();
        // A panel that is out of sight may still have the result that it last showed.
        QCOMPARE_LE(m_results.size(), 2 * m_first.steps.size());
        QTRY_COMPARE_LE(objectCount(), m_objectsAtFirst * 5 / 4);
    }

    void cleanupTestCase()
    {
        m_walker.reset();
        m_user.reset();
    }
};

WB_TEST_SUITE(RandomWalkTest)
#include "random_walk_test.moc"
