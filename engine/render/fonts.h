#pragma once

namespace warpbench {

// VTK's own fonts hold only Latin letters. After this call, it draws other text, such as Chinese, in a font of the
// system that has the characters. Call it before anything is drawn.
void useSystemFonts();

} // namespace warpbench
