warpbench_library(warpbench_device
  SOURCES card.cpp cpu_device.cpp cpu_sort.cpp device.cpp gpu_faults.cpp parallel.cpp
  CUDA_ONLY cuda_context.cpp cuda_device.cpp cuda_primitives.cu
  LINKS warpbench_core TBB::tbb)
if(WARPBENCH_CUDA)
  # The static runtime loads the driver on first use, so the programs start without one.
  target_link_libraries(warpbench_device PUBLIC CUDA::cudart_static CUDA::nvtx3)
endif()
