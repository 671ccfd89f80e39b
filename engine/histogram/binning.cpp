#include "histogram/binning.h"

#include "core/bin_edges.h"

namespace warpbench {

template <class Real>
Binnings<Real>::Binnings(Device& device, const std::vector<DVec2>& ranges, const BinRule& rule)
    : m_view{{ranges.front(), rule}, nullptr}
{
    std::vector<double> edges;
    for (const DVec2& range : ranges) {
        if (!Binning<Real>::canEstimate(range, rule)) {
            const std::vector<double> listed = listEdges(range, rule.bins, rule.logarithmic);
            edges.insert(edges.end(), listed.begin(), listed.end());
        }
    }
    if (!edges.empty()) {
        m_edges = device.upload(edges);
    }
    const double* next = device.read(m_edges).data();
    std::vector<Binning<Real>> all;
    all.reserve(ranges.size());
    for (const DVec2& range : ranges) {
        const bool listed = !Binning<Real>::canEstimate(range, rule);
        all.emplace_back(range, rule, listed ? next : nullptr);
        next += listed ? rule.bins + 1 : 0;
    }
    if (all.size() > 1) {
        m_all = device.upload(all);
    }
    m_view = {all.front(), device.read(m_all).data()};
}

template class Binnings<float>;
template class Binnings<double>;

} // namespace warpbench
