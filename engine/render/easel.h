#pragma once

#include "render/theme.h"

#include <vtkSmartPointer.h>

#include <functional>
#include <span>
#include <string>

class vtkContext2D;
class vtkContextItem;
class vtkRenderWindow;

namespace warpbench {

// Above 1 on a HiDPI screen and in a supersampled picture.
float pixelsPerUnitOf(vtkRenderWindow& window);

struct Rectangle {
    Vec2 low{0};
    Vec2 high{0};

    Vec2 size() const { return high - low; }
    Vec2 at(const DVec2& shares) const { return low + Vec2(shares) * size(); }
    Rectangle part(const DVec2& from, const DVec2& to) const { return {at(from), at(to)}; }
};

// Draws in a VTK window, in device-independent pixels from its bottom left corner.
class Easel {
public:
    Easel(vtkContext2D& painter, const Vec2& pixels, float pixelsPerUnit);

    const Vec2& size() const { return m_size; }
    float pixel() const { return 1 / m_pixelsPerUnit; }

    void fill(const Rectangle& area, Rgba8 color) { fill({&area, 1}, color); }
    // In one call to OpenGL.
    void fill(std::span<const Rectangle> areas, Rgba8 color);
    void line(std::span<const Vec2> points, Rgba8 color, float width = 1);
    void dot(const Vec2& center, float radius, Rgba8 color);
    // Its rows run upwards.
    void image(const Rectangle& area, std::span<const Rgba8> pixels, int width);
    // `anchor` is the point of the text that lies at `place`: 0, 0.5 or 1 each way. An upright text reads upwards.
    void text(const std::string& text, const Vec2& place, const Vec2& anchor, Rgba8 color = chartColor::text,
              bool upright = false);
    float widthOf(const std::string& text);
    // Cut short with an ellipsis where it is wider.
    std::string fitted(const std::string& text, float width);

    static constexpr float lineHeight = 16;

private:
    vtkContext2D& m_painter;
    float m_pixelsPerUnit;
    Vec2 m_size;
};

vtkSmartPointer<vtkContextItem> paintedItem(std::function<void(Easel&)> paint);

inline Rgba8 withOpacity(Rgba8 color, uint8_t opacity)
{
    return {color.r, color.g, color.b, opacity};
}

} // namespace warpbench
