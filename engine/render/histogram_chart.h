#pragma once

#include "core/statistics.h"
#include "render/chart.h"

namespace warpbench {

// What a chart shows of a histogram.
struct HistogramView {
    size_t series = 0;
    bool overlay = false; // with the columns next to it
    bool logarithmic = false;
    // The part of the rows that a heat map covers, in shares of them all.
    DVec2 rows{0, 1};
    // The values that are selected: along the bins, and along a joint histogram's second axis.
    std::optional<DVec2> selected;
    std::optional<DVec2> secondSelected;
};

// Bars for a series; a heat map for a joint histogram; and for a table's rows, a heat map above one row's bars.
// Only what is drawn is read from the device.
class HistogramChart {
public:
    enum class Part { Bars, Map };
    struct Spot {
        Part part;
        size_t series;
        int bin;
        double height; // how far up the part, from 0 to 1

        bool sameCell(const Spot& other) const { return series == other.series && bin == other.bin; }
    };

    void plot(ChartGrid& grid, const Histogram& histogram, const HistogramView& view);

    // What was last drawn at a place, as an Easel counts places. With `held`, the nearest spot of that part.
    std::optional<Spot> spotAt(const Vec2& place, std::optional<Part> held = {}) const;

    // The means that a heat map shows.
    struct Overview {
        Bytes source;
        size_t first = 0;
        size_t count = 0;
        int width = 0;
        Array<double> means;
    };

private:
    struct Drawn {
        Part part;
        std::shared_ptr<Rectangle> area;
        Scale x;
        std::vector<double> edges;
        size_t firstSeries;
        size_t seriesCount;
        bool downwards;
    };

    std::vector<Drawn> m_drawn;
    Overview m_overview;
};

// A chart for each of `count` series, from `first` on; a heat map where it is joint, or of more rows than that.
void plotHistogram(ChartGrid& grid, const Histogram& histogram, size_t first, size_t count);

} // namespace warpbench
