#include "widgets/slider_span.h"

#include "core/tabulate.h"
#include "core/text.h"
#include "histogram/columns.h"

#include <QString>

#include <cmath>

namespace warpbench {
namespace {

constexpr int logarithmicPositions = 600;

// A power of ten that gives a slider 200 to 2,000 positions.
double stepOf(const SliderSpan& span)
{
    const double step = std::pow(10.0, std::floor(std::log10((span.interval.high - span.interval.low) / 200)));
    return span.whole ? std::max(step, 1.0) : step;
}

double withDigits(double number, int digits)
{
    return QString::number(number, 'g', digits).toDouble();
}

Interval around(double low, double high)
{
    const double margin = high > low ? (high - low) / 2 : std::max(1.0, std::abs(low));
    return {low - margin, high + margin};
}

} // namespace

int SliderSpan::lastPosition() const
{
    return logarithmic ? logarithmicPositions : positionOf(interval.high);
}

double SliderSpan::numberAt(int position) const
{
    const double number =
        logarithmic
            ? withDigits(interval.low * std::pow(interval.high / interval.low, 1.0 * position / lastPosition()), 3)
            : withDigits((std::round(interval.low / stepOf(*this)) + position) * stepOf(*this), 14);
    return std::clamp(whole ? std::round(number) : number, interval.low, interval.high);
}

int SliderSpan::positionOf(double number) const
{
    const double inside = std::clamp(number, interval.low, interval.high);
    const double position =
        logarithmic ? logarithmicPositions * std::log(inside / interval.low) / std::log(interval.high / interval.low)
                    : inside / stepOf(*this) - std::round(interval.low / stepOf(*this));
    return static_cast<int>(std::lround(position));
}

DataScale DataScale::of(const Data* input, const Data* result)
{
    const Data* subject = input != nullptr ? input : result;
    DataScale scale{.bounds = subject != nullptr ? boundsOf(*subject) : Box{}};
    if (input != nullptr) {
        scale.columns = namesOf(tableOf(*input).columns, &Column::name);
        if (const Mesh* mesh = meshOf(*input)) {
            std::ranges::transform(mesh->faceAttributes, std::back_inserter(scale.columns), &Column::name);
        }
    }
    if (scale.bounds.empty() || scale.bounds.size() == DVec3(0)) {
        scale.bounds = {DVec3(-1), DVec3(1)};
    }
    return scale;
}

void DataScale::sampleValues(const Data& source, const std::string& names)
{
    constexpr size_t mostColumns = 16;
    constexpr size_t mostRows = 256;
    constexpr size_t stretches = 4;
    const std::vector<std::string> wanted = split(names, ',');
    Interval found{HUGE_VAL, -HUGE_VAL};
    size_t sampled = 0;
    for (const Column& column : tableHolding(source, names).columns) {
        const bool named = wanted.empty() || std::ranges::count(wanted, column.name) > 0;
        if (!named || !column.isNumeric() || ++sampled > mostColumns) {
            continue;
        }
        for (size_t stretch = 0; stretch < stretches; ++stretch) {
            const size_t first = stretch * column.rows / stretches;
            const Column part = column.slice(first, std::min(column.rows - first, mostRows));
            const ColumnView cells = part.hostView();
            for (size_t row = 0; row < part.rows; ++row) {
                if (std::isfinite(cells[row])) {
                    found = {std::min(found.low, cells[row]), std::max(found.high, cells[row])};
                }
            }
        }
    }
    values = std::isfinite(found.high - found.low) ? found : values;
}

SliderSpan sliderSpanOf(const Parameter& parameter, int index, const DataScale& scale)
{
    SliderSpan span{parameter.slider.value_or(parameter.range), parameter.logarithmic, parameter.whole};
    const double size = glm::length(scale.bounds.size());
    if (span.interval.low != Interval{}.low && span.interval.high != Interval{}.high) {
        span.logarithmic = span.logarithmic && span.interval.low > 0;
        span.suggestion = span.numberAt(span.lastPosition() / 2);
    } else if (parameter.numbers >= 3) { // a point or a box
        const DVec3 center = scale.bounds.center();
        const int axis = index % 3;
        span.interval = {center[axis] - size, center[axis] + size};
        span.suggestion = (parameter.numbers == 3 ? center : index < 3 ? scale.bounds.low : scale.bounds.high)[axis];
    } else if (parameter.key.ends_with("distance")) { // from a camera or a light
        span = {{withDigits(size / 20, 1), withDigits(size * 20, 1)}, true, false, withDigits(2 * size, 2)};
    } else if (parameter.range.low > 0 && !parameter.whole) { // a length
        span = {{withDigits(size / 2000, 1), withDigits(size / 5, 1)}, true, false, withDigits(size / 150, 2)};
    } else { // an end of a range of values
        span.interval = around(scale.values.low, scale.values.high);
        span.interval.low = std::max(span.interval.low, parameter.range.low);
        span.suggestion = parameter.key.ends_with("max") ? scale.values.high : scale.values.low;
    }
    return span;
}

} // namespace warpbench
