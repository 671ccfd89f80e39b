add_library(warpbench_io INTERFACE)
