add_library(warpbench_bench_harness STATIC harness.cpp)
target_include_directories(warpbench_bench_harness PUBLIC ..)
target_link_libraries(warpbench_bench_harness PUBLIC warpbench_steps PRIVATE CLI11::CLI11)

# Kernels only: it links neither Qt nor VTK, and merges the rows of the programs beside it.
file(GLOB kernel_cases CONFIGURE_DEPENDS kernels/*.cpp)
add_executable(warpbench-bench ${kernel_cases})
target_link_libraries(warpbench-bench PRIVATE warpbench_bench_harness)
