#include "render/overlay.h"

#include "render/system_fonts.h"

#include <QString>

#include <vtkContextScene.h>
#include <vtkMathTextFreeTypeTextRenderer.h>
#include <vtkObjectFactory.h>
#include <vtkOpenGLContextActor.h>
#include <vtkRenderer.h>
#include <vtkStdString.h>
#include <vtkTextProperty.h>
#include <vtkTimerLog.h>

#include <mutex>

namespace warpbench {
namespace {

class PlainTextRenderer : public vtkMathTextFreeTypeTextRenderer {
public:
    static PlainTextRenderer* New();
    vtkTypeMacro(PlainTextRenderer, vtkMathTextFreeTypeTextRenderer);

    static void install() { SetInstance(vtkNew<PlainTextRenderer>()); }
    int DetectBackend(const vtkStdString& /*text*/) override { return FreeType; }

protected:
    bool GetBoundingBoxInternal(vtkTextProperty* style, const vtkStdString& text, int box[4], int dpi,
                                int /*backend*/) override
    {
        return m_fonts->GetBoundingBox(m_fonts->withFontFor(text, style), valid(text), dpi, box);
    }
    bool GetMetricsInternal(vtkTextProperty* style, const vtkStdString& text, Metrics& metrics, int dpi,
                            int /*backend*/) override
    {
        return m_fonts->GetMetrics(m_fonts->withFontFor(text, style), valid(text), dpi, metrics);
    }
    bool RenderStringInternal(vtkTextProperty* style, const vtkStdString& text, vtkImageData* picture, int size[2],
                              int dpi, int /*backend*/) override
    {
        return m_fonts->RenderString(m_fonts->withFontFor(text, style), valid(text), dpi, picture, size);
    }

private:
    // VTK throws at bytes that are not UTF-8.
    static std::string valid(const std::string& text) { return QString::fromStdString(text).toStdString(); }

    vtkNew<SystemFonts> m_fonts;
};

vtkStandardNewMacro(PlainTextRenderer);

// VTK has one set of fonts for the whole process, with no lock of its own.
class TurnTakingOverlay : public vtkOpenGLContextActor {
public:
    static TurnTakingOverlay* New();
    vtkTypeMacro(TurnTakingOverlay, vtkOpenGLContextActor);

    int RenderOverlay(vtkViewport* viewport) override
    {
        static std::mutex fonts;
        const std::scoped_lock turn(fonts);
        return vtkOpenGLContextActor::RenderOverlay(viewport);
    }
};

vtkStandardNewMacro(TurnTakingOverlay);

} // namespace

vtkContextActor& addOverlay(vtkRenderer& renderer)
{
    static std::once_flag once;
    std::call_once(once, [] {
        PlainTextRenderer::install();
        // Every renderer would write to this one log, from whichever thread it draws on.
        vtkTimerLog::LoggingOff();
    });
    const vtkNew<TurnTakingOverlay> overlay;
    overlay->GetScene()->SetRenderer(&renderer);
    renderer.AddViewProp(overlay);
    return *overlay;
}

} // namespace warpbench
