warpbench_library(warpbench_deform SOURCES normals.cu transform.cu transform_step.cpp twist.cu twist_step.cpp LINKS warpbench_device)
