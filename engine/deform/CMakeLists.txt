warpbench_library(warpbench_deform SOURCES twist.cu twist_step.cpp normals.cu LINKS warpbench_device)
