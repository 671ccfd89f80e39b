#pragma once

#include "core/statistics.h"

#include <cmath>

namespace warpbench {

// Finds a value's slot: its bin, or else the tally below, above or missing that follows the bins.
template <class Real>
class Binning {
public:
    Binning(const BinEdges& edges, bool clamp)
        : m_edges(edges), m_binsPerUnit(1 / edges.width), m_clamp(clamp), m_bins(static_cast<Real>(edges.bins))
    {
        const double largestTerm = 2 * std::max(std::abs(edges.low), std::abs(edges.high)) * m_binsPerUnit + edges.bins;
        // Outside this span Real would lose digits of the scale; the estimate is then never trusted.
        if (m_binsPerUnit > 1e-30 && m_binsPerUnit < 1e30 && largestTerm < 1e30) {
            m_scale = static_cast<Real>(m_binsPerUnit);
            m_shift = static_cast<Real>(-edges.low * m_binsPerUnit);
            m_trusted = static_cast<Real>(0.5 - 3 * largestTerm * std::numeric_limits<Real>::epsilon());
        }
    }

    WB_HD uint32_t slotOf(Real value) const
    {
        // One multiplication settles every value that is farther from an edge than rounding could have moved it.
        const Real position = std::fma(value, m_scale, m_shift);
        const Real bin = std::floor(position);
        if (std::abs(position - bin - Real{0.5}) < m_trusted && bin >= 0 && bin < m_bins) {
            return static_cast<int>(bin);
        }
        return slotByEdges(value);
    }

private:
    WB_HD uint32_t slotByEdges(double value) const
    {
        const int last = m_edges.bins - 1;
        if (value < m_edges.low) {
            return m_clamp ? 0 : last + 1;
        }
        if (value > m_edges.high) {
            return m_clamp ? last : last + 2;
        }
        if (std::isnan(value)) {
            return last + 3;
        }
        const double position = (value - m_edges.low) * m_binsPerUnit;
        int bin = position < last ? static_cast<int>(position) : last;
        while (value < m_edges[bin]) {
            --bin;
        }
        while (bin < last && value >= m_edges[bin + 1]) {
            ++bin;
        }
        return bin;
    }

    BinEdges m_edges;
    double m_binsPerUnit;
    bool m_clamp;
    Real m_bins;
    Real m_scale = 0;
    Real m_shift = 0;
    Real m_trusted = 0; // distance from a bin's middle, in bins
};

} // namespace warpbench
