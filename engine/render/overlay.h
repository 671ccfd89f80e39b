#pragma once

class vtkContextActor;
class vtkRenderer;

namespace warpbench {

// Gives a renderer a layer for 2D drawing, which it then owns. Any thread may draw one. Its text is never read as a
// formula, and comes from a system font where VTK's own lacks a character.
vtkContextActor& addOverlay(vtkRenderer& renderer);

} // namespace warpbench
