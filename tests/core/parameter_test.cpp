#include "core/parameter.h"
#include "support/suite.h"

namespace warpbench {
namespace {

enum class Anchor { Center, Origin };

struct Settings {
    int count = 3;
    std::optional<double> size;
    std::variant<Anchor, DVec3> anchor = Anchor::Origin;
    std::optional<Box> bounds;
    std::string name;
};

Declarations<Settings> declarations()
{
    return Declarations<Settings>()
        .add(&Settings::count, {.key = "count", .range = {1, 1000000}})
        .add(&Settings::size, {.key = "size", .range = positive})
        .add(&Settings::anchor, {.key = "anchor", .words = {"center", "origin"}})
        .add(&Settings::bounds, {.key = "bounds"})
        .add(&Settings::name, {.key = "name"});
}

Settings parsed(const std::string& key, const std::string& text)
{
    const auto declared = declarations();
    return declared.settingsFrom({{key, findParameter(declared.parameters(), key).parse(text)}});
}

class ParameterTest : public QObject {
    Q_OBJECT

private slots:
    void defaultsComeFromTheStruct()
    {
        const auto declared = declarations();
        QCOMPARE(toText(declared.parameters()[0].defaultValue), "3");
        QCOMPARE(toText(declared.parameters()[1].defaultValue), "auto");
        QCOMPARE(toText(declared.parameters()[2].defaultValue), "origin");
    }

    void textReachesItsMember()
    {
        QCOMPARE(parsed("count", " +1e3 ").count, 1000);
        QCOMPARE(parsed("size", ".5").size, 0.5);
        QVERIFY(!parsed("size", "auto").size);
        QCOMPARE(std::get<DVec3>(parsed("anchor", "1, -2, 3").anchor), DVec3(1, -2, 3));
        QCOMPARE(std::get<Anchor>(parsed("anchor", "center").anchor), Anchor::Center);
        QCOMPARE(parsed("bounds", "-4,-4,-4,4,5,6").bounds, (Box{DVec3(-4), {4, 5, 6}}));
        QCOMPARE(parsed("name", "12").name, "12");
    }

    void wrongValuesNameTheParameterAndWhatItTakes()
    {
        const auto fault = [](const char* key, const char* text) { return test::errorOf([=] { parsed(key, text); }); };
        QCOMPARE(fault("count", "0"), "count takes a whole number from 1 to 1000000, not '0'");
        WB_VERIFY_CONTAINS(fault("count", "2.5"), "whole number");
        WB_VERIFY_CONTAINS(fault("count", ""), "whole number");
        QCOMPARE(fault("size", "0"), "size takes a number above 0, or auto, not '0'");
        WB_VERIFY_CONTAINS(fault("size", "nan"), "not 'nan'");
        WB_VERIFY_CONTAINS(fault("size", "inf"), "not 'inf'");
        WB_VERIFY_CONTAINS(fault("size", "1,5"), "not '1,5'");
        WB_VERIFY_CONTAINS(fault("anchor", "1,2"), "3 numbers");
        QCOMPARE(fault("cuont", "1"), "there is no parameter 'cuont'; did you mean 'count'?");
    }
};

WB_TEST_SUITE(ParameterTest)

} // namespace
} // namespace warpbench

#include "parameter_test.moc"
