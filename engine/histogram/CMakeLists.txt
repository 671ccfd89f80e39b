warpbench_library(warpbench_histogram SOURCES count.cu histogram.cpp ranges.cu LINKS warpbench_device)
