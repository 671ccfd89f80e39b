#include "core/column_of.h"
#include "core/message.h"
#include "project/sweep_run.h"

#include <charconv>
#include <format>

namespace warpbench {
namespace {

// A number read back from a file may be written another way.
std::string canonical(const std::string& text)
{
    double number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc() && end == text.data() + text.size() ? std::format("{:.12g}", number) : text;
}

} // namespace

Table sweepTable(const std::vector<SweepPoint>& points, const std::vector<std::string>& reported)
{
    using Row = std::pair<const SweepPoint*, const KernelStatistics*>;
    std::vector<Row> rows;
    for (const SweepPoint& point : points) {
        for (const KernelStatistics& kernel : point.kernels) {
            rows.emplace_back(&point, &kernel);
        }
    }
    Table table;
    const auto add = [&](const std::string& name, const auto& cellOf) {
        table.columns.push_back(columnOf(name, rows, cellOf));
    };
    const auto ofKernel = [](auto member) { return [member](const Row& row) { return row.second->*member; }; };
    for (size_t index = 0; !points.empty() && index < points.front().assignments.size(); ++index) {
        add(points.front().assignments[index].target,
            [index](const Row& row) { return row.first->assignments[index].value; });
    }
    add("step", ofKernel(&KernelStatistics::step));
    add("kernel", ofKernel(&KernelStatistics::kernel));
    add("device", ofKernel(&KernelStatistics::device));
    add("runs", ofKernel(&KernelStatistics::runs));
    add("median_ms", ofKernel(&KernelStatistics::medianMilliseconds));
    add("p95_ms", ofKernel(&KernelStatistics::p95Milliseconds));
    add("items_per_s", ofKernel(&KernelStatistics::itemsPerSecond));
    add("bytes_per_s", ofKernel(&KernelStatistics::bytesPerSecond));
    for (const std::string& name : reported) {
        add(name, [&name](const Row& row) {
            const auto found = row.first->quantities.find(name);
            return found != row.first->quantities.end() ? found->second : std::numeric_limits<double>::quiet_NaN();
        });
    }
    return table;
}

BaselineCheck checkBaseline(const std::vector<SweepPoint>& points, const Table& baseline, double tolerance)
{
    constexpr double noiseMilliseconds = 0.005;
    const Table own = sweepTable(points, {});
    // The columns before `runs` say what a row is of.
    const auto keyOf = [&own](const Table& table, size_t row) {
        std::vector<std::string> parts;
        for (auto column = own.columns.begin(); column->name != "runs"; ++column) {
            parts.push_back(column->name + "=" + canonical(table.column(column->name).text(row)));
        }
        return joined(parts, " ");
    };
    const Column& medians = baseline.column("median_ms");
    if (!medians.isNumeric()) {
        throw Error(phrase("median_ms holds text, not numbers"));
    }
    std::map<std::string, double> earlier;
    for (size_t row = 0; row < baseline.rows(); ++row) {
        if (medians.hostView()[row] >= 0) {
            earlier[keyOf(baseline, row)] = medians.hostView()[row];
        }
    }
    BaselineCheck check;
    for (size_t row = 0; row < own.rows(); ++row) {
        const auto found = earlier.find(keyOf(own, row));
        const double now = own.column("median_ms").hostView()[row];
        ++(found == earlier.end() ? check.unmatched : check.compared);
        if (found != earlier.end() && now - found->second > std::max(tolerance * found->second, noiseMilliseconds)) {
            check.slowdowns.push_back({found->first, found->second, now});
        }
    }
    return check;
}

} // namespace warpbench
