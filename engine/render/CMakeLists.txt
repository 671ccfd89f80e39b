find_package(VTK 9.7 REQUIRED COMPONENTS
  ChartsCore InteractionStyle RenderingContextOpenGL2 RenderingFreeType RenderingOpenGL2 ViewsContext2D)

warpbench_library(warpbench_render
  SOURCES capture.cpp chart.cpp data_prop.cpp gl_buffer.cpp gl_objects.cpp histogram_chart.cpp image_painter.cpp
    mesh_painter.cpp off_screen.cpp painter.cpp pick.cu scene.cpp scene_contents.cpp timing_chart.cpp
    color_bar.cpp easel.cpp figure.cpp scale.cpp
    visible_triangles.cu volume_painter.cpp voxel_painter.cpp
  LINKS warpbench_project Qt6::Core ${VTK_LIBRARIES})
vtk_module_autoinit(TARGETS warpbench_render MODULES ${VTK_LIBRARIES})
qt_add_resources(warpbench_render shaders PREFIX / FILES
  shaders/common.glsl shaders/image.glsl shaders/mesh.glsl shaders/voxels.glsl)
