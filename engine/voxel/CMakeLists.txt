warpbench_library(warpbench_voxel
  SOURCES
    color_source.cu grid.cpp memory_limit.cpp occupancy.cu sample_volume.cu sample_volume_step.cpp sparse_grid.cu
    surface_voxels.cu volume_view.cpp voxel_faces.cu voxelize.cpp voxelize_step.cpp
  LINKS warpbench_device)
