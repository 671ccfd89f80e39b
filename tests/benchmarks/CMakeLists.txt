add_library(warpbench_bench_harness STATIC harness.cpp)
target_include_directories(warpbench_bench_harness PUBLIC ..)
target_link_libraries(warpbench_bench_harness PUBLIC warpbench_steps PRIVATE CLI11::CLI11)

file(GLOB window_cases CONFIGURE_DEPENDS window/*.cpp)
add_executable(warpbench-bench-window ${window_cases})
target_compile_options(warpbench-bench-window PRIVATE -O1)
target_link_libraries(warpbench-bench-window PRIVATE warpbench_bench_harness warpbench_window Qt6::Test)
target_compile_definitions(warpbench-bench-window PRIVATE
  WARPBENCH_WITH_DISPLAY="${PROJECT_SOURCE_DIR}/tests/with-display")

# Kernels only: it links neither Qt nor VTK, and merges the rows of the programs beside it.
file(GLOB kernel_cases CONFIGURE_DEPENDS kernels/*.cpp)
add_executable(warpbench-bench ${kernel_cases})
target_link_libraries(warpbench-bench PRIVATE warpbench_bench_harness)

# Whole commands, and work on the CPU beside its peers: the file readers, and sampling a volume.
find_package(Arrow REQUIRED)
find_package(assimp REQUIRED)
find_package(VTK 9.7 REQUIRED COMPONENTS FiltersCore IOGeometry IOPLY)
file(GLOB file_cases CONFIGURE_DEPENDS files/*.cpp)
add_executable(warpbench-bench-files ${file_cases})
add_dependencies(warpbench-bench-files warpbench-cli)
target_link_libraries(warpbench-bench-files PRIVATE
  warpbench_bench_harness warpbench_io Arrow::arrow_shared assimp::assimp Qt6::Core VTK::FiltersCore
  VTK::IOGeometry VTK::IOPLY)
