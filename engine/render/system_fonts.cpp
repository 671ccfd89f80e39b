#include "render/system_fonts.h"

#include "core/text.h"

#include <QFont>
#include <QGuiApplication>

#include <fontconfig/fontconfig.h>
#include <vtkMath.h>
#include <vtkObjectFactory.h>
#include <vtkTextProperty.h>

namespace warpbench {
namespace {

// Latin letters, dashes, quotation marks and the ellipsis.
bool isInOwnFont(char32_t character)
{
    return character < 0x180 || (character >= 0x2013 && character <= 0x2026);
}

// "INDEX:FILE", or empty where no font is installed.
std::string faceFor(const std::vector<std::string>& families, const std::set<char32_t>& characters)
{
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> wanted(FcCharSetCreate(), FcCharSetDestroy);
    for (const char32_t character : characters) {
        FcCharSetAddChar(wanted.get(), character);
    }
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const Pattern pattern(FcNameParse(reinterpret_cast<const FcChar8*>(":scalable=true")), FcPatternDestroy);
    for (const std::string& family : families) {
        FcPatternAddString(pattern.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
    }
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultNoMatch;
    const Pattern match(FcFontMatch(nullptr, pattern.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    int index = 0;
    const bool found = match && FcPatternGetString(match.get(), FC_FILE, 0, &file) == FcResultMatch &&
                       FcPatternGetInteger(match.get(), FC_INDEX, 0, &index) == FcResultMatch;
    return found ? std::to_string(index) + ':' + reinterpret_cast<const char*>(file) : "";
}

std::vector<std::string> preferredFamilies()
{
    QStringList families;
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr) {
        families = QGuiApplication::font().families();
    }
    return namesOf(families << "sans-serif", &QString::toStdString);
}

FT_Error openFace(FTC_FaceID id, FT_Library library, FT_Pointer fonts, FT_Face* face)
{
    const vtkNew<vtkTextProperty> style;
    static_cast<SystemFonts*>(fonts)->MapIdToTextProperty(reinterpret_cast<size_t>(id), style);
    if (style->GetFontFamily() == VTK_FONT_FILE) {
        const std::string name = style->GetFontFile();
        if (const FT_Error error = FT_New_Face(library, &name[name.find(':') + 1], std::stoi(name), face)) {
            return error;
        }
    } else if (!vtkFreeTypeTools::LookupFace(style, library, face)) {
        return FT_Err_Cannot_Open_Resource;
    }
    // VTK expects a face that is already turned. The matrix is in 16.16 fixed point.
    const double angle = vtkMath::RadiansFromDegrees(style->GetOrientation());
    const FT_Fixed cosine = std::lround(std::cos(angle) * 0x10000);
    const FT_Fixed sine = std::lround(std::sin(angle) * 0x10000);
    FT_Matrix turn{cosine, -sine, sine, cosine};
    FT_Set_Transform(*face, &turn, nullptr);
    return FT_Err_Ok;
}

} // namespace

vtkStandardNewMacro(SystemFonts);

vtkSmartPointer<vtkTextProperty> SystemFonts::withFontFor(const std::string& text, vtkTextProperty* style)
{
    const std::u32string characters = QString::fromStdString(text).toStdU32String();
    if (std::ranges::all_of(characters, isInOwnFont)) {
        return style;
    }
    const auto [known, isNew] = m_faces.try_emplace({preferredFamilies(), {characters.begin(), characters.end()}});
    if (isNew) {
        known->second = faceFor(known->first.first, known->first.second);
    }
    auto changed = vtkSmartPointer<vtkTextProperty>::New();
    changed->ShallowCopy(style);
    if (!known->second.empty()) {
        changed->SetFontFamily(VTK_FONT_FILE);
        changed->SetFontFile(known->second.c_str());
    }
    return changed;
}

FT_Error SystemFonts::CreateFTCManager()
{
    return FTC_Manager_New(*GetLibrary(), MaximumNumberOfFaces, MaximumNumberOfSizes, MaximumNumberOfBytes, openFace,
                           this, CacheManager);
}

} // namespace warpbench
