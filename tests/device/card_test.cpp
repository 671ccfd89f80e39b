#include "device/card.h"
#include "support/suite.h"

#include <QScopeGuard>

namespace warpbench {
namespace {

class CardTest : public QObject {
    Q_OBJECT

private slots:
    void aCardIsCountedAmongThoseThatWereGranted()
    {
        constexpr const char* variable = "CUDA_VISIBLE_DEVICES";
        const auto restore = qScopeGuard(
            [before = qgetenv(variable)] { before.isNull() ? qunsetenv(variable) : qputenv(variable, before); });
        qunsetenv(variable);
        QCOMPARE(claimDevice("cpu"), DeviceChoice::Cpu);
        QVERIFY(!qEnvironmentVariableIsSet(variable));
        QCOMPARE(claimDevice("cuda:3"), DeviceChoice::Cuda);
        QCOMPARE(qgetenv(variable), "3");

        qputenv(variable, "5,GPU-7f2a");
        WB_VERIFY_CONTAINS(test::errorOf([] { claimDevice("cuda:2"); }), "there is no cuda:2");
        for (const char* wrong : {"cuda:", "cuda:-1", "cuda:1x"}) {
            WB_VERIFY_CONTAINS(test::errorOf([wrong] { claimDevice(wrong); }), "is not a device");
        }
        claimDevice("cuda:1");
        QCOMPARE(qgetenv(variable), "GPU-7f2a");
    }
};

WB_TEST_SUITE(CardTest)

} // namespace
} // namespace warpbench

#include "card_test.moc"
