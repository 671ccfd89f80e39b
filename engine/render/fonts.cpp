#include "render/fonts.h"

#include <QList>
#include <QString>

#include <vtkMathTextFreeTypeTextRenderer.h>
#include <vtkObjectFactory.h>
#include <vtkSmartPointer.h>
#include <vtkStdString.h>
#include <vtkTextProperty.h>

#include <fontconfig/fontconfig.h>

#include <map>
#include <memory>
#include <mutex>
#include <set>

namespace warpbench {
namespace {

bool isLatinOrSymbol(char32_t character)
{
    return character <= 0xFF || (character >= 0x2000 && character <= 0x22FF);
}

// Empty where the system has no font at all.
std::string fontFileWith(const std::set<char32_t>& characters)
{
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> needed(FcCharSetCreate(), FcCharSetDestroy);
    for (const char32_t character : characters) {
        FcCharSetAddChar(needed.get(), character);
    }
    // Some fallback fonts for Chinese lack digits.
    FcCharSetAddChar(needed.get(), '0');
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:outline=true")), FcPatternDestroy);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, needed.get());
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    const Pattern font(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    const bool found = font && FcPatternGetString(font.get(), FC_FILE, 0, &file) == FcResultMatch;
    return found ? reinterpret_cast<const char*>(file) : "";
}

// `style`, or a copy of it with a font that can draw `text`.
vtkSmartPointer<vtkTextProperty> styleFor(const std::string& text, vtkTextProperty* style)
{
    std::set<char32_t> foreign;
    for (const char32_t character : QString::fromStdString(text).toUcs4()) {
        if (!isLatinOrSymbol(character)) {
            foreign.insert(character);
        }
    }
    if (foreign.empty() || style == nullptr) {
        return style;
    }
    // A search takes milliseconds, and a chart measures each caption in every frame.
    static std::map<std::set<char32_t>, std::string> files;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const auto [file, isNew] = files.try_emplace(foreign);
    if (isNew) {
        file->second = fontFileWith(foreign);
    }
    if (file->second.empty()) {
        return style;
    }
    auto copy = vtkSmartPointer<vtkTextProperty>::New();
    copy->ShallowCopy(style);
    copy->SetFontFamily(VTK_FONT_FILE);
    copy->SetFontFile(file->second.c_str());
    return copy;
}

// All of VTK's text passes through the one instance of its base.
class TextRenderer : public vtkMathTextFreeTypeTextRenderer {
public:
    static TextRenderer* New();
    vtkTypeMacro(TextRenderer, vtkMathTextFreeTypeTextRenderer);

    static void install() { SetInstance(vtkSmartPointer<TextRenderer>::New()); }

protected:
    bool GetBoundingBoxInternal(vtkTextProperty* style, const vtkStdString& text, int box[4], int dpi,
                                int backend) override
    {
        return Superclass::GetBoundingBoxInternal(styleFor(text, style), text, box, dpi, backend);
    }
    bool GetMetricsInternal(vtkTextProperty* style, const vtkStdString& text, Metrics& metrics, int dpi,
                            int backend) override
    {
        return Superclass::GetMetricsInternal(styleFor(text, style), text, metrics, dpi, backend);
    }
    bool RenderStringInternal(vtkTextProperty* style, const vtkStdString& text, vtkImageData* image, int size[2],
                              int dpi, int backend) override
    {
        return Superclass::RenderStringInternal(styleFor(text, style), text, image, size, dpi, backend);
    }
};

vtkStandardNewMacro(TextRenderer);

} // namespace

void useSystemFonts()
{
    static std::once_flag once;
    std::call_once(once, TextRenderer::install);
}

} // namespace warpbench
