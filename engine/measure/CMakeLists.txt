warpbench_library(warpbench_measure
  SOURCES exact_sum.cpp measure.cpp summarize.cu surface.cu
  LINKS warpbench_device warpbench_voxel)
