#include "support/suite.h"
#include "support/tables.h"
#include "widgets/undo_memory.h"
#include "window/user.h"

using namespace warpbench;

namespace {

// Stands in for a copy on a GPU, and is seen to last as long as that would.
class Mirror final : public DeviceMemory {
public:
    static std::weak_ptr<int> attachTo(const Bytes& block)
    {
        auto mirror = std::make_unique<Mirror>();
        const std::weak_ptr<int> life = mirror->m_life;
        block.device([&mirror](std::span<const std::byte> /*source*/) { return std::move(mirror); });
        return life;
    }

    std::byte* data() const override { return nullptr; }
    void copyToHost(size_t /*offset*/, std::span<std::byte> /*destination*/) const override {}

private:
    std::shared_ptr<int> m_life = std::make_shared<int>();
};

// Two columns in one block of 800 bytes.
Project projectWithTable(float value)
{
    Project project;
    project.add(Dataset{.file = "/rows.npy", .data = share(test::matrix(Array(std::vector(200, value)), 2))});
    return project;
}

const std::vector<Column>& columnsOf(const Project& project)
{
    return std::get<Table>(*project.datasets.front().data).columns;
}

} // namespace

class UndoMemoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDeletedDatasetLeavesTheGpuAndComesBackWhole()
    {
        test::User user;
        const test::TemporaryFolder scratch;
        user.drop(QString::fromStdString(scratch.write("cube.obj", test::cubeObj)));
        user.trigger("add-twist");
        const auto cube = [&user] { return std::get<Mesh>(*user.project().datasets.front().data); };
        const Vec3* positions = cube().positions.host().data();
        const QImage before = user.picture();
        // On CUDA the twist has made real mirrors.
        const std::weak_ptr<int> mirror = Mirror::attachTo(cube().positions.bytes());
        QVERIFY(cube().positions.bytes().isOnDevice());

        user.select("cube");
        user.trigger("remove");
        QTRY_VERIFY(mirror.expired());
        user.trigger("undo");
        QVERIFY(!cube().positions.bytes().isOnDevice() || test::device().isCuda());
        QCOMPARE(cube().positions.host().data(), positions);
        user.select("twist");
        QCOMPARE(user.picture(), before);
    }

    void aReaderKeepsItsMirrorAndColumnsStillShareTheirBlock()
    {
        Project removed = projectWithTable(1);
        Project alsoRemoved = removed;
        DataPointer beingExported = removed.datasets.front().data;
        const std::weak_ptr<int> mirror = Mirror::attachTo(columnsOf(removed).front().values);
        lightenHistory({&removed}, {&alsoRemoved}, {}, 0);
        QVERIFY(removed == alsoRemoved && !mirror.expired());
        beingExported.reset();
        QVERIFY(mirror.expired());
        QVERIFY(columnsOf(removed).front().values == columnsOf(removed).back().values);
    }

    void onlyDistantDataGivesWayToTheBudget()
    {
        const Project current = projectWithTable(0);
        const std::weak_ptr<int> mirror = Mirror::attachTo(columnsOf(current).front().values);
        std::array history{projectWithTable(1), projectWithTable(2), projectWithTable(3), current};
        lightenHistory({history.data()}, {&history[1], &history[2], &history[3]}, current, 2000);
        QCOMPARE(columnsOf(history[0]).back().text(99), "1");
        QCOMPARE(columnsOf(history[1]).back().text(99), "2");
        QVERIFY(!history[2].datasets.front().data);
        WB_VERIFY_CONTAINS(QString::fromStdString(history[2].datasets.front().fault), "rows.npy");
        QVERIFY(history[3] == current && !mirror.expired());
    }
};

WB_TEST_SUITE(UndoMemoryTest)
#include "undo_memory_test.moc"
