warpbench_library(warpbench_table
  SOURCES attach.cpp color.cu color_maps.cpp rows.cu select.cu table_steps.cpp
  LINKS warpbench_histogram)
