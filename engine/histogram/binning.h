#pragma once

#include "core/statistics.h"
#include "device/device.h"

#include <bit>
#include <cmath>

namespace warpbench {

// How the ranges of a histogram are divided.
struct BinRule {
    int bins = 1;
    bool logarithmic = false;
    bool clamp = false; // values outside the range go to the end bins

    uint32_t slots() const { return static_cast<uint32_t>(bins + Histogram::tallyNames.size()); }
};

// Finds a value's slot: its bin, or else the tally below, above or missing that follows the bins.
template <class Real>
class Binning {
public:
    // `listed` holds the edges where canEstimate() is false.
    Binning(const DVec2& range, const BinRule& rule, const double* listed = nullptr)
        : m_edges(range, rule.bins),
          m_listed(listed),
          m_low(static_cast<Real>(range.x)),
          m_high(static_cast<Real>(range.y)),
          m_scale(static_cast<Real>(1 / m_edges.width)),
          m_shift(static_cast<Real>((m_low - range.x) / m_edges.width)),
          m_lastBin(static_cast<Real>(rule.bins - 1)),
          m_below(rule.clamp ? 0 : rule.bins),
          m_above(rule.clamp ? rule.bins - 1 : rule.bins + 1),
          m_missing(rule.bins + 2)
    {
        if (m_high > range.y) {
            m_high = std::nextafter(m_high, std::numeric_limits<Real>::lowest());
        }
    }

    // Whether arithmetic in Real places every value to within a quarter of a bin.
    static bool canEstimate(const DVec2& range, const BinRule& rule)
    {
        constexpr double largest = std::numeric_limits<Real>::max() / 1e8;
        constexpr double rounding = 4 * std::numeric_limits<Real>::epsilon();
        const double scale = rule.bins / (range.y - range.x);
        const double reach = std::max(std::abs(range.x), std::abs(range.y));
        const double error = rounding * (rule.bins + rounding * reach * scale) +
                             4 * std::numeric_limits<double>::epsilon() * reach * scale;
        return !rule.logarithmic && reach < largest && scale < largest && error < 0.25;
    }

    // The estimate names the nearest edge, and one exact comparison says on which side of it the value lies. There
    // is no branch, so the time does not depend on the data and the CPU can use vectors.
    WB_HD uint32_t slotByEstimate(Real value) const
    {
        Real position = std::fma(value - m_low, m_scale, m_shift);
        position = position > 0 ? position : 0;
        position = position < m_lastBin ? position : m_lastBin;
        // From here on Real holds only whole numbers, so adding it rounds the position into the lowest bits.
        constexpr Real whole = 1 / std::numeric_limits<Real>::epsilon();
        using Bits = std::conditional_t<sizeof(Real) == 4, int32_t, int64_t>;
        const auto edge = static_cast<int>(std::bit_cast<Bits>(position + whole) - std::bit_cast<Bits>(whole));
        return slotFor(value, value < edge * m_edges.width + m_edges.low ? edge - 1 : edge);
    }

    WB_HD uint32_t slotOf(Real value) const
    {
        if (!isListed()) {
            return slotByEstimate(value);
        }
        int bin = -1;
        for (int span = m_edges.bins + 1; span > 1; span -= span / 2) {
            bin += value < m_listed[bin + span / 2] ? 0 : span / 2;
        }
        return slotFor(value, bin);
    }

    WB_HD bool isListed() const { return m_listed != nullptr; }
    WB_HD double widthOf(int bin) const
    {
        return isListed() ? m_listed[bin + 1] - m_listed[bin] : m_edges[bin + 1] - m_edges[bin];
    }

private:
    // `bin` is the last whose lower edge is not above the value, or -1.
    WB_HD uint32_t slotFor(Real value, int bin) const
    {
        bin = bin < 0 ? m_below : bin;
        bin = value > m_high ? m_above : bin;
        return std::isnan(value) ? m_missing : bin;
    }

    BinEdges m_edges;
    const double* m_listed;
    Real m_low;
    Real m_high; // rounded down
    Real m_scale;
    Real m_shift;
    Real m_lastBin;
    int m_below;
    int m_above;
    int m_missing;
};

// The binnings of one range, or of one for each series, where a device's kernels can read them.
template <class Real>
class Binnings {
public:
    struct View {
        Binning<Real> first;
        const Binning<Real>* all; // null where there is one

        WB_HD Binning<Real> operator[](size_t series) const { return all == nullptr ? first : all[series]; }
    };

    Binnings(Device& device, const std::vector<DVec2>& ranges, const BinRule& rule);

    // Valid while this object lives.
    const View& view() const { return m_view; }

private:
    Array<double> m_edges;
    Array<Binning<Real>> m_all;
    View m_view;
};

} // namespace warpbench
