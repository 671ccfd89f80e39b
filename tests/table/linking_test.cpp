#include "core/tabulate.h"
#include "core/text.h"
#include "support/cells.h"
#include "support/suite.h"
#include "support/tables.h"
#include "table/attach.h"
#include "table/color.h"
#include "table/rows.h"
#include "table/select.h"

#include <numeric>
#include <random>

namespace warpbench {
namespace {

using Numbers = std::vector<double>;
using Rows = std::vector<uint32_t>;
using test::cellsOf;

const double gap = std::nan("");

Mesh square()
{
    Mesh mesh{.triangles = Array<Triangle>::of({{0, 1, 2}, {0, 2, 3}})};
    mesh.setPositions(Array<Vec3>::of({{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}));
    return mesh;
}

Column numbers(const std::string& name, Numbers values)
{
    return Column::of(name, Array(std::move(values)));
}

std::string headerOf(const Table& table)
{
    return joined(namesOf(table.columns, &Column::name), ",");
}

template <class T>
std::vector<T> listOf(const Array<T>& array)
{
    return {array.host().begin(), array.host().end()};
}

Mesh colored(const Table& table, const ColorSettings& settings)
{
    return std::get<Mesh>(colorByColumn(test::device(), attach(square(), table, {}), settings));
}

class LinkingTest : public QObject {
    Q_OBJECT

private slots:
    void attachGoesByTheNumberOfRows()
    {
        const Table perVertex{{numbers("x", {5, 6, 7, 8}), numbers("heat", {1, 2, 3, 4})}};
        const Mesh both = attach(attach(square(), perVertex, {}), {{numbers("heat", {9, 10})}}, {});
        QCOMPARE(headerOf(tableOf(both)), "x,y,z,x_2,heat");
        QCOMPARE(headerOf({both.faceAttributes}), "heat_2");
        QVERIFY(both.attributes[1].values == perVertex.columns[1].values);
        QCOMPARE(test::errorOf([] { attach(square(), {{numbers("a", {1, 2, 3})}}, {}); }),
                 "the table has 3 rows, but the mesh has 4 vertices and 2 triangles");
        QCOMPARE(test::errorOf([&] { attach(square(), perVertex, {AttachTo::Faces}); }),
                 "the table has 4 rows, but the mesh has 2 triangles");
    }

    void pointsKeepTheirRowsAndPrecision()
    {
        const Table table{{Column::ofText("name", {"a", "b", "c"}), numbers("id", {7, 8, 9}),
                           numbers("x", {5000000.125, gap, 5000001.001}), numbers("y", {1, 2, 5})}};
        const Table cloud = tableOf(pointsOf(test::device(), table, {}));
        QCOMPARE(headerOf(cloud), "x,y,z,name,id");
        QCOMPARE(cloud.rows(), 2);
        QCOMPARE(test::rowOf(cloud, 1), "5000001.001,5,0,c,9");
        const Table fitted = tableOf(pointsOf(test::device(), table, {"id", "y", "id", PointScale::Cube}));
        QCOMPARE(test::rowOf(fitted, 1), "0.5,0.25,0.5,b,8,,2");
        WB_VERIFY_CONTAINS(test::errorOf([&] { pointsOf(test::device(), table, {"name"}); }), "holds text");
        const Table holes{{numbers("a", {1, gap}), numbers("b", {gap, 1})}};
        WB_VERIFY_CONTAINS(test::errorOf([&] { pointsOf(test::device(), holes, {}); }), "each of 'a', 'b'");
    }

    void numbersGoThroughAMap()
    {
        const Table table{{numbers("heat", {1, 11, 1000, gap})}};
        const std::vector<Rgba8> magma = colorsOf(ColorMap::Magma);
        QCOMPARE(magma.back(), (Rgba8{0xFC, 0xFD, 0xBF, 255}));
        const Mesh linear = colored(table, {.map = ColorMap::Magma, .max = 21});
        QCOMPARE(listOf(linear.colors), (std::vector{magma[0], magma[128], magma[255], missingColor}));
        QCOMPARE(linear.legend.value_or(Legend()).title, "heat");
        QCOMPARE(linear.legend.value_or(Legend()).range, DVec2(1, 21));
        const Mesh byRatio = colored(table, {.map = ColorMap::Magma, .spacing = Spacing::Logarithmic});
        QCOMPARE(byRatio.colors.at(1), magma[static_cast<size_t>(256 * std::log10(11) / 3)]);
    }

    void labelsGetAColourEach()
    {
        const Mesh mesh = colored({{Column::ofText("part", {"lid", "base", "", "lid"})}}, {});
        QCOMPARE(listOf(mesh.colors),
                 (std::vector{categoryColor(0), categoryColor(1), missingColor, categoryColor(0)}));
        QCOMPARE(mesh.legend.value_or(Legend()).labels, (std::vector<std::string>{"lid", "base"}));
        QCOMPARE(listOf(colored({{numbers("area", {1, 2})}}, {}).faceColors), (std::vector{colorMap(0), colorMap(1)}));
    }

    void aSelectionKeepsItsColoursAndFadesTheRest()
    {
        const Data mesh = colored({{numbers("heat", {1, 2, 3, gap})}}, {});
        SelectSettings settings{.columns = "heat", .min = 2, .max = 3};
        const Mesh marked = std::get<Mesh>(select(test::device(), mesh, mesh, settings));
        QCOMPARE(cellsOf(marked.attributes.back()), (Numbers{0, 1, 1, 0}));
        QCOMPARE(marked.colors.at(2), colorMap(1));
        QVERIFY(marked.colors.at(0) != colorMap(0) && marked.legend);

        settings.upper = UpperEnd::Excluded;
        const Data again = select(test::device(), marked, marked, settings);
        QCOMPARE(cellsOf(tableOf(again).column("selected")), (Numbers{0, 1, 0, 0}));
        QCOMPARE(cellsOf(tableOf(again).column("selected_")), (Numbers{0, 1, 1, 0}));
    }

    void anotherTableCanChooseFaces()
    {
        const Data values = Table{{numbers("area", {1, 5})}};
        const Mesh marked = std::get<Mesh>(select(test::device(), square(), values, {.min = 2}));
        QCOMPARE(cellsOf(marked.faceAttributes.back()), (Numbers{0, 1}));
        QVERIFY(marked.faceColors.at(1).r > 2 * marked.faceColors.at(0).r);
        QCOMPARE(test::errorOf([&] { select(test::device(), Table{{numbers("a", {1})}}, values, {}); }),
                 "the values have 2 rows, but the input has 1");
    }

    void voxelsAreChosenByTheirCentres()
    {
        Voxels voxels;
        voxels.voxelSize = 2;
        voxels.cells = decltype(voxels.cells)::of({{0, 0, 0, 0}, {3, 0, 0, 0}});
        voxels.colors = Array<Rgba8>::of({{200, 0, 0, 255}, {0, 200, 0, 255}});
        const Voxels marked = std::get<Voxels>(select(test::device(), voxels, voxels, {.columns = "x", .min = 7}));
        QVERIFY(marked.colors.at(0).r < 100 && marked.colors.at(1) == voxels.colors.at(1));
    }

    void selectedRowsKeepEveryCell()
    {
        Column ids = Column::of("id", Array<int64_t>::of({1, 9007199254740993, 3, 4}));
        ids.missing = Array<uint8_t>::of({0, 0, 0, 1});
        const Data table = Table{{Column::ofText("name", {"a", "b", "c", "d"}), ids, numbers("u", {0, 1, 1, 1}),
                                  numbers("v", {5, 5, 9, 6})}};
        SelectSettings settings{
            .columns = "u", .min = 1, .secondColumn = "v", .secondMax = 6, .result = SelectResult::Rows};
        const Table rows = std::get<Table>(select(test::device(), table, table, settings));
        QCOMPARE(headerOf(rows), "row,name,id,u,v");
        QCOMPARE(rows.rows(), 2);
        QCOMPARE(test::rowOf(rows, 0), "1,b,9007199254740993,1,5");
        QCOMPARE(test::rowOf(rows, 1), "3,d,,1,6");
        settings.min = 2;
        QCOMPARE(std::get<Table>(select(test::device(), table, table, settings)).rows(), 0);
    }

    void sortingIsStableWithMissingCellsLast()
    {
        const auto order = [](const Column& column, bool descending) {
            return listOf(sortedRows(test::device(), column, descending));
        };
        const Column values = numbers("", {0, gap, -HUGE_VAL, -0.0, 2, -1});
        QCOMPARE(order(values, false), (Rows{2, 5, 0, 3, 4, 1}));
        QCOMPARE(order(values, true), (Rows{4, 0, 3, 5, 2, 1}));
        QCOMPARE(order(Column::ofText("", {"pear", "", "fig", "pear"}), true), (Rows{0, 3, 2, 1}));
        QCOMPARE(order(Column::of("", Array<int64_t>::of({9007199254740993, 9007199254740992, -5})), false),
                 (Rows{2, 1, 0}));
        QCOMPARE(listOf(sortedRows(test::device(), values, false, Array<uint32_t>::of({1, 4, 5}))), (Rows{5, 4, 1}));

        Numbers many(100003);
        std::ranges::generate(
            many, [random = std::mt19937(2)]() mutable { return static_cast<double>(random() % 999) - 500; });
        Rows expected(many.size());
        std::iota(expected.begin(), expected.end(), 0);
        std::ranges::stable_sort(expected, {}, [&many](uint32_t row) { return many[row]; });
        QVERIFY(order(numbers("", many), false) == expected);
    }

    void kernelsCountOnlyTheCellsThatTheyRead()
    {
        Device& device = test::device();
        const auto bytesOf = [&device](const std::string& kernel) {
            const std::vector<KernelTime> times = device.finish();
            const auto found = std::ranges::find(times, kernel, &KernelTime::kernel);
            return found != times.end() && !found->workload.estimated ? found->workload.bytes : 0;
        };
        constexpr size_t rows = 100;
        constexpr size_t width = 50;
        const Data table = test::matrix(Array(std::vector<float>(rows * width)), width);
        device.finish();
        select(device, table, table, {.columns = "7"});
        QCOMPARE(bytesOf("select"), rows * (sizeof(float) + 1));
        select(device, table, table, {.min = 0});
        QCOMPARE(bytesOf("select"), rows * (sizeof(float) + 1));
        select(device, table, table, {.min = 1});
        QCOMPARE(bytesOf("select"), rows * (width * sizeof(float) + 1));
        colorByColumn(device, square(), {.column = "x"});
        QCOMPARE(bytesOf("color"), 4 * (sizeof(float) + sizeof(Rgba8)));
    }
};

WB_TEST_SUITE(LinkingTest)

} // namespace
} // namespace warpbench

#include "linking_test.moc"
