#include "device/gpu_faults.h"
#include "support/suite.h"

#include <sys/sysinfo.h>

#include <numeric>
#include <random>

namespace warpbench {
namespace {

size_t swapBytes()
{
    struct sysinfo facts{};
    sysinfo(&facts);
    return facts.totalswap * facts.mem_unit;
}

class DeviceTest : public QObject {
    Q_OBJECT

private slots:
    void resultsStayWhereTheyWereMadeUntilRead()
    {
        const Array<int> numbers = test::device().upload(std::vector{4, 5, 6});
        QCOMPARE(numbers.at(2), 6);
        QCOMPARE(numbers.bytes().isOnHost(), !test::device().isCuda());
        QCOMPARE(numbers.host()[1], 5);
        QVERIFY(numbers.bytes().isOnHost());
    }

    void writingDropsTheMirror()
    {
        Array<uint8_t> bytes = test::device().allocateZeroed<uint8_t>(1 << 20);
        QCOMPARE(bytes.host().back(), 0);
        test::device().fillBytes(std::as_writable_bytes(bytes.writable()), 7);
        QCOMPARE(bytes.host().back(), 7);
    }

    void scanSumsWhatComesBefore()
    {
        Array<uint64_t> counts = test::device().upload(std::vector<uint64_t>(100001, uint64_t{1} << 20));
        test::device().exclusiveScan("scan", counts.writable());
        QCOMPARE(counts.at(0), uint64_t{0});
        QCOMPARE(counts.at(100000), uint64_t{100000} << 20);
    }

    void sortIsStable()
    {
        std::mt19937_64 random(1);
        const auto check = [&]<class Key>(size_t size, int keyBits, Key /*kind*/, const auto& makeKey) {
            std::vector<Key> keys(size);
            std::ranges::generate(keys, [&] { return static_cast<Key>(makeKey()); });
            std::vector<uint32_t> order(size);
            std::iota(order.begin(), order.end(), 0);
            Array<Key> sortedKeys = test::device().upload(keys);
            Array<uint32_t> sortedOrder = test::device().upload(order);
            test::device().sortByKey("sort", sortedKeys, sortedOrder, keyBits);
            std::ranges::stable_sort(order, {}, [&keys](uint32_t index) { return keys[index]; });
            std::ranges::sort(keys);
            return std::ranges::equal(sortedOrder.host(), order) && std::ranges::equal(sortedKeys.host(), keys);
        };
        for (const size_t size : {1, 32, 33, 5000, 400'000}) {
            QVERIFY(check(size, 10, uint32_t{}, [&] { return random() % 1000; }));
            QVERIFY(check(size, 32, uint32_t{}, [] { return ~0U; }));
            QVERIFY(check(size, 64, uint64_t{}, [&] { return random(); }));
            QVERIFY(check(size, 64, uint64_t{}, [&] { return uint64_t{1} << random() % 64; }));
        }
    }

    void timesAreSummedByTheOutermostName()
    {
        Device& device = test::device();
        device.finish();
        Array<uint32_t> counts = device.allocateZeroed<uint32_t>(1000);
        for (int repeat = 0; repeat < 2; ++repeat) {
            const KernelTimer timer(device, "outer");
            device.exclusiveScan("inner", counts.writable());
        }
        const std::vector<KernelTime> times = device.finish();
        QCOMPARE(times.size(), size_t{1});
        QCOMPARE(times.front().kernel, "outer");
        QVERIFY(device.finish().empty());
    }

    void workIsCountedOrEstimated()
    {
        Device& device = test::device();
        device.finish();
        Array<uint32_t> counts = device.allocateZeroed<uint32_t>(1000);
        const double before = clockMilliseconds();
        {
            const KernelTimer timer(device, "estimated");
            device.read(counts);
            device.exclusiveScan("inner", counts.writable());
        }
        device.exclusiveScan("counted", counts.writable());
        const std::vector<KernelTime> times = device.finish();
        QVERIFY(times[0].workload.items == 1000 && times[0].workload.estimated);
        // CUB's scratch memory counts too.
        QVERIFY(device.isCuda() ? times[0].workload.bytes > 4000 : times[0].workload.bytes == 4000);
        QVERIFY(times[1].workload.bytes == 8000 && !times[1].workload.estimated);
        QVERIFY(before <= times[0].start && times[0].start <= times[1].start && times[1].start <= clockMilliseconds());
        QVERIFY(device.memory().used >= 4000 && device.memory().used < device.memory().total);
    }

    void anImpossibleAllocationLeavesTheDeviceUsable()
    {
        std::vector<GpuFault> heard;
        const GpuWatch watch([&heard](GpuFault fault, const Error&) { heard.push_back(fault); });
        // Linux would grant the first of these, and kill the process that filled it.
        for (const size_t size : {size_t{test::device().memory().total}, size_t{1} << 50}) {
            QVERIFY_THROWS_EXCEPTION(std::exception, test::device().allocate<std::byte>(size + swapBytes()));
        }
        QVERIFY(heard == std::vector(test::device().isCuda() ? 2 : 0, GpuFault::OutOfMemory));
        QCOMPARE(test::device().upload(std::vector{1}).at(0), 1);
    }
};

WB_TEST_SUITE(DeviceTest)

} // namespace
} // namespace warpbench

#include "device_test.moc"
