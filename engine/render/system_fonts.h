#pragma once

#include <vtkFreeTypeTools.h>

#include <map>
#include <set>
#include <string>

namespace warpbench {

// VTK's FreeType, with installed fonts for the scripts that its own lack. VTK by itself opens only the first face of a
// file, which in the usual Chinese fonts is the Japanese one.
class SystemFonts : public vtkFreeTypeTools {
public:
    static SystemFonts* New();
    vtkTypeMacro(SystemFonts, vtkFreeTypeTools);

    // `style`, or a copy with a font that has the characters: the window's own, if it does.
    vtkSmartPointer<vtkTextProperty> withFontFor(const std::string& text, vtkTextProperty* style);

protected:
    FT_Error CreateFTCManager() override;

private:
    // By the preferred families and the characters.
    std::map<std::pair<std::vector<std::string>, std::set<char32_t>>, std::string> m_faces;
};

} // namespace warpbench
