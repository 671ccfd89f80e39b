#pragma once

#include "core/mesh.h"
#include "render/easel.h"
#include "render/scale.h"

namespace warpbench {

// Two axes with their titles, round an area that `paint` fills.
struct Figure {
    // What a pointer over the area is told.
    struct Tip {
        DVec2 shares;
        std::string text;
    };

    Rectangle cell{{0, 0}, {1, 1}}; // in shares of the window
    Scale x;
    Scale y;
    std::string xTitle;
    std::string yTitle;
    std::string note;                                // at the top right
    std::vector<std::pair<std::string, Rgba8>> keys; // at the top left
    std::optional<Legend> colorBar;
    std::shared_ptr<const Rectangle> linedUpWith; // the area of a figure drawn earlier
    std::function<void(Easel&, const Rectangle& area)> paint;
    std::vector<Tip> tips;

    // Returns the area between the axes.
    Rectangle draw(Easel& easel) const;
};

} // namespace warpbench
