#include "render/plain_text.h"

#include <QString>

#include <fontconfig/fontconfig.h>
#include <vtkFreeTypeTools.h>
#include <vtkMathTextFreeTypeTextRenderer.h>
#include <vtkObjectFactory.h>
#include <vtkSmartPointer.h>
#include <vtkStdString.h>
#include <vtkTextProperty.h>

#include <map>
#include <mutex>
#include <set>

namespace warpbench {
namespace {

// Latin letters, dashes, quotation marks and the ellipsis.
bool isInOwnFont(char32_t character)
{
    return character < 0x180 || (character >= 0x2013 && character <= 0x2026);
}

// Empty where no font is installed.
std::string fontFileFor(const std::set<char32_t>& characters)
{
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> wanted(FcCharSetCreate(), FcCharSetDestroy);
    for (const char32_t character : characters) {
        FcCharSetAddChar(wanted.get(), character);
    }
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const Pattern pattern(FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:scalable=true")), FcPatternDestroy);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultNoMatch;
    const Pattern match(FcFontMatch(nullptr, pattern.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    const bool found = match && FcPatternGetString(match.get(), FC_FILE, 0, &file) == FcResultMatch;
    return found ? reinterpret_cast<const char*>(file) : "";
}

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
        return vtkFreeTypeTools::GetInstance()->GetBoundingBox(withFontFor(text, style), valid(text), dpi, box);
    }
    bool GetMetricsInternal(vtkTextProperty* style, const vtkStdString& text, Metrics& metrics, int dpi,
                            int /*backend*/) override
    {
        return vtkFreeTypeTools::GetInstance()->GetMetrics(withFontFor(text, style), valid(text), dpi, metrics);
    }
    bool RenderStringInternal(vtkTextProperty* style, const vtkStdString& text, vtkImageData* picture, int size[2],
                              int dpi, int /*backend*/) override
    {
        return vtkFreeTypeTools::GetInstance()->RenderString(withFontFor(text, style), valid(text), dpi, picture, size);
    }

private:
    // VTK throws at bytes that are not UTF-8.
    static std::string valid(const std::string& text) { return QString::fromStdString(text).toStdString(); }

    vtkSmartPointer<vtkTextProperty> withFontFor(const std::string& text, vtkTextProperty* style)
    {
        const std::u32string characters = QString::fromStdString(text).toStdU32String();
        if (std::ranges::all_of(characters, isInOwnFont)) {
            return style;
        }
        const auto [known, isNew] = m_fontFiles.try_emplace({characters.begin(), characters.end()});
        if (isNew) {
            known->second = fontFileFor(known->first);
        }
        auto changed = vtkSmartPointer<vtkTextProperty>::New();
        changed->ShallowCopy(style);
        if (!known->second.empty()) {
            changed->SetFontFamily(VTK_FONT_FILE);
            changed->SetFontFile(known->second.c_str());
        }
        return changed;
    }

    std::map<std::set<char32_t>, std::string> m_fontFiles;
};

vtkStandardNewMacro(PlainTextRenderer);

} // namespace

void usePlainText()
{
    static std::once_flag once;
    std::call_once(once, PlainTextRenderer::install);
}

} // namespace warpbench
