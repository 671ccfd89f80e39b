warpbench_library(warpbench_deform
  SOURCES changes.cu deformer.cu deformer_steps.cpp normals.cu subdivide.cu transform.cu transform_step.cpp
  LINKS warpbench_device warpbench_measure)
