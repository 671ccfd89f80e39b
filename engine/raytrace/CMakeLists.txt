warpbench_library(warpbench_raytrace
  SOURCES bvh.cpp bvh_cluster.cu bvh_collapse.cu bvh_fit.cu trace.cu
    scene.cu stage.cpp expose.cu develop.cu raytrace_step.cpp image_difference.cpp
  LINKS warpbench_device warpbench_voxel)
