warpbench_library(warpbench_histogram
  SOURCES binning.cpp columns.cpp count.cpp count_on_host.cpp forms.cu histogram.cpp histogram_step.cpp overview.cu
    ranges.cu tiling.cpp
  CUDA_ONLY count_on_gpu.cu
  LINKS warpbench_measure)
