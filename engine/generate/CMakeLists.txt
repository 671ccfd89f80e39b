warpbench_library(warpbench_generate SOURCES knot.cpp color_field.cpp LINKS warpbench_device)
