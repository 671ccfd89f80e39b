find_package(VTK 9.7 REQUIRED COMPONENTS
  CommonSystem InteractionStyle RenderingContext2D RenderingContextOpenGL2 RenderingFreeType RenderingOpenGL2)
find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.cu)
warpbench_library(warpbench_render SOURCES ${sources} LINKS warpbench_project Qt6::Gui ${VTK_LIBRARIES})
target_link_libraries(warpbench_render PRIVATE Fontconfig::Fontconfig Freetype::Freetype)
vtk_module_autoinit(TARGETS warpbench_render MODULES ${VTK_LIBRARIES})
qt_add_resources(warpbench_render shaders PREFIX / FILES
  shaders/common.glsl shaders/image.glsl shaders/mesh.glsl shaders/voxels.glsl)
