warpbench_library(warpbench_voxel
  SOURCES
    budget.cpp color_source.cu grid.cpp inner_colors.cu memory_limit.cpp occupancy.cu orientation.cu
    sample_volume.cu sample_volume_step.cpp solid.cu sparse_grid.cu surface_voxels.cu volume_view.cpp
    voxel_faces.cu voxelize.cpp voxelize_step.cpp winding.cu
  LINKS warpbench_device)
