#pragma once

namespace warpbench {

// From now on VTK draws all text as it is written, with no markup, and takes an installed font for a script that its
// own lacks.
void usePlainText();

} // namespace warpbench
