#include "render/easel.h"

#include <vtkBrush.h>
#include <vtkContext2D.h>
#include <vtkContextDevice2D.h>
#include <vtkContextItem.h>
#include <vtkContextScene.h>
#include <vtkImageData.h>
#include <vtkObjectFactory.h>
#include <vtkPen.h>
#include <vtkRect.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>
#include <vtkStdString.h>
#include <vtkTextProperty.h>

#include <cstring>

namespace warpbench {
namespace {

class PaintedItem : public vtkContextItem {
public:
    static PaintedItem* New();
    vtkTypeMacro(PaintedItem, vtkContextItem);

    std::function<void(Easel&)> paint;

    bool Paint(vtkContext2D* painter) override
    {
        vtkRenderer* renderer = GetScene()->GetRenderer();
        Easel easel(*painter, Vec2(renderer->GetSize()[0], renderer->GetSize()[1]),
                    pixelsPerUnitOf(*renderer->GetRenderWindow()));
        paint(easel);
        return true;
    }
};

vtkStandardNewMacro(PaintedItem);

} // namespace

float pixelsPerUnitOf(vtkRenderWindow& window)
{
    constexpr float unscaledDpi = 72;
    return static_cast<float>(window.GetDPI()) / unscaledDpi;
}

Easel::Easel(vtkContext2D& painter, const Vec2& pixels, float pixelsPerUnit)
    : m_painter(painter), m_pixelsPerUnit(pixelsPerUnit), m_size(pixels / pixelsPerUnit)
{
    m_painter.GetTextProp()->SetFontSize(12);
    m_painter.GetTextProp()->BoldOff();
}

void Easel::fill(std::span<const Rectangle> areas, Rgba8 color)
{
    std::vector<Vec2> corners;
    for (const Rectangle& area : areas) {
        const Vec2 low = glm::round(area.low * m_pixelsPerUnit);
        const Vec2 high = glm::round(area.high * m_pixelsPerUnit);
        corners.insert(corners.end(), {low, {high.x, low.y}, high, {low.x, high.y}});
    }
    if (!corners.empty()) {
        m_painter.GetBrush()->SetColor(color.r, color.g, color.b, color.a);
        m_painter.GetDevice()->DrawQuad(&corners.front().x, static_cast<int>(corners.size()));
    }
}

void Easel::line(std::span<const Vec2> points, Rgba8 color, float width)
{
    std::vector<Vec2> pixels;
    for (const Vec2& point : points) {
        pixels.push_back(glm::round(point * m_pixelsPerUnit));
    }
    m_painter.GetPen()->SetLineType(vtkPen::SOLID_LINE);
    m_painter.GetPen()->SetColor(color.r, color.g, color.b, color.a);
    m_painter.GetPen()->SetWidth(width * m_pixelsPerUnit);
    m_painter.DrawPoly(&pixels.front().x, static_cast<int>(pixels.size()));
}

void Easel::dot(const Vec2& center, float radius, Rgba8 color)
{
    const Vec2 pixel = glm::round(center * m_pixelsPerUnit);
    m_painter.GetBrush()->SetColor(color.r, color.g, color.b, color.a);
    m_painter.DrawWedge(pixel.x, pixel.y, radius * m_pixelsPerUnit, 0, 0, 360);
}

void Easel::image(const Rectangle& area, std::span<const Rgba8> pixels, int width)
{
    const vtkNew<vtkImageData> picture;
    picture->SetDimensions(width, static_cast<int>(pixels.size()) / width, 1);
    picture->AllocateScalars(VTK_UNSIGNED_CHAR, 4);
    std::memcpy(picture->GetScalarPointer(), pixels.data(), pixels.size_bytes());
    const Vec2 low = glm::round(area.low * m_pixelsPerUnit);
    const Vec2 high = glm::round(area.high * m_pixelsPerUnit);
    m_painter.GetBrush()->SetColor(255, 255, 255, 255);
    m_painter.DrawImage(vtkRectf(low.x, low.y, high.x - low.x, high.y - low.y), picture);
}

void Easel::text(const std::string& text, const Vec2& place, const Vec2& anchor, Rgba8 color, bool upright)
{
    vtkTextProperty* style = m_painter.GetTextProp();
    style->SetColor(color.r / 255.0, color.g / 255.0, color.b / 255.0);
    style->SetOpacity(color.a / 255.0);
    style->SetJustification(static_cast<int>(2 * anchor.x));
    style->SetVerticalJustification(static_cast<int>(2 * anchor.y));
    style->SetOrientation(upright ? 90 : 0);
    const Vec2 pixel = glm::round(place * m_pixelsPerUnit);
    m_painter.DrawString(pixel.x, pixel.y, text);
}

float Easel::widthOf(const std::string& text)
{
    float bounds[4] = {};
    m_painter.GetTextProp()->SetOrientation(0);
    m_painter.ComputeStringBounds(text, bounds);
    return bounds[2] / m_pixelsPerUnit;
}

std::string Easel::fitted(const std::string& text, float width)
{
    const float whole = widthOf(text);
    if (whole <= width) {
        return text;
    }
    auto length = static_cast<size_t>(static_cast<float>(text.size()) * std::max(width - 14, 0.0F) / whole);
    const auto isInsideCharacter = [&] { return (text[length] & 0xC0) == 0x80; };
    while (length > 0 && (isInsideCharacter() || widthOf(text.substr(0, length) + "...") > width)) {
        --length;
    }
    return text.substr(0, length) + "...";
}

vtkSmartPointer<vtkContextItem> paintedItem(std::function<void(Easel&)> paint)
{
    const auto item = vtkSmartPointer<PaintedItem>::New();
    item->paint = std::move(paint);
    return item;
}

} // namespace warpbench
