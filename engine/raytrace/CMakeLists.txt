find_package(embree 4.4 REQUIRED)
find_package(OpenImageDenoise 2.1 REQUIRED)

warpbench_library(warpbench_raytrace
  SOURCES bvh.cpp bvh_cluster.cu bvh_collapse.cu bvh_fit.cu embree_tree.cpp trace.cu tree.cpp
    denoise.cpp develop.cu environment.cpp expose.cu image_difference.cpp joined_mesh.cu lighting.cpp microfacets.cpp
    raytrace_parameters.cpp raytrace_step.cpp scene.cu stage.cpp
  LINKS warpbench_scene embree OpenImageDenoise)
