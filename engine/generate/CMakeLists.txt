warpbench_library(warpbench_generate SOURCES knot.cpp square.cpp color_field.cpp LINKS warpbench_device)
