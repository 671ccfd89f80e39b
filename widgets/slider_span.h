#pragma once

#include "core/data.h"
#include "core/parameter.h"

namespace warpbench {

// How a slider's positions map to round numbers.
struct SliderSpan {
    Interval interval;
    bool logarithmic = false;
    bool whole = false;
    // What the number starts from when it takes over from a word.
    double suggestion = 0;

    int lastPosition() const;
    double numberAt(int position) const;
    int positionOf(double number) const;
};

// What is known of a step's data, for parameters that declare no span.
struct DataScale {
    Box bounds;                       // of its input
    Interval values{0, 1};            // that its range applies to
    std::vector<std::string> columns; // of its input

    static DataScale of(const Data* input, const Data* result);
    // Sets `values` from some rows of the named columns; empty names stand for all.
    void sampleValues(const Data& source, const std::string& names);
};

// For number `index` of a parameter's value.
SliderSpan sliderSpanOf(const Parameter& parameter, int index, const DataScale& scale);

} // namespace warpbench
