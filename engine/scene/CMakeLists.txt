warpbench_library(warpbench_scene
  SOURCES light_step.cpp material_settings.cpp material_step.cpp object_step.cpp scenery.cpp shape_mesh.cpp
    shape_step.cpp
  LINKS warpbench_deform warpbench_voxel)
