#include "io/voxels/palette.h"

#include <algorithm>

namespace warpbench::io {
namespace {

constexpr size_t mostEntries = 255;

struct Use {
    Rgba8 color;
    uint32_t count;
};

// Colours that share one entry, their mean.
struct Group {
    std::span<Use> uses;
    DVec3 mean{0};
    DVec3 squaredError{0};

    explicit Group(std::span<Use> members) : uses(members)
    {
        double total = 0;
        for (const Use& use : uses) {
            mean += static_cast<double>(use.count) * DVec3(levelsOf(use.color));
            total += use.count;
        }
        mean /= total;
        for (const Use& use : uses) {
            const DVec3 error = DVec3(levelsOf(use.color)) - mean;
            squaredError += static_cast<double>(use.count) * error * error;
        }
    }

    double error() const { return squaredError.x + squaredError.y + squaredError.z; }
};

} // namespace

uint32_t& Palette::slotOf(Rgba8 color)
{
    m_pages[color.r].resize(1 << 16);
    return m_pages[color.r][placeOf(color)];
}

// Again and again, the group with the most error is cut at its mean, across the channel that varies most.
Palette::Palette(std::span<const Rgba8> colors)
{
    std::vector<Use> uses;
    for (const Rgba8 color : colors) {
        if (slotOf(color)++ == 0) {
            uses.push_back({color, 0});
        }
    }
    for (Use& use : uses) {
        use.count = slotOf(use.color);
    }
    m_distinctColors = uses.size();
    std::vector<Group> groups;
    if (!uses.empty()) {
        groups.emplace_back(uses);
    }
    while (groups.size() < std::min(mostEntries, uses.size())) {
        Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
        const DVec3 errors = worst.squaredError;
        const int channel = errors.x >= std::max(errors.y, errors.z) ? 0 : (errors.y >= errors.z ? 1 : 2);
        const std::span<Use> upper = std::ranges::partition(
            worst.uses, [&](const Use& use) { return levelsOf(use.color)[channel] < worst.mean[channel]; });
        worst = Group(worst.uses.first(worst.uses.size() - upper.size()));
        groups.emplace_back(upper);
    }
    for (const Group& group : groups) {
        for (const Use& use : group.uses) {
            slotOf(use.color) = static_cast<uint32_t>(m_entries.size());
        }
        m_entries.push_back(toRgba8(group.mean));
    }
}

} // namespace warpbench::io
