# Compiler settings that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if("$ENV{CI}")
  set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CUDA_COMPILER_LAUNCHER ${CCACHE})
endif()

# Both back ends must round alike, so neither compiler may fuse a multiplication into an addition.
# Nothing reads errno or traps after arithmetic, and saying so lets loops vectorise.
set(host_options -ffp-contract=off -fno-math-errno -fno-trapping-math
  -Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-psabi)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${host_options}>")
add_link_options(LINKER:--as-needed)
# oneTBB has functions called emit.
add_compile_definitions(QT_NO_EMIT)

if(WARPBENCH_SANITIZERS)
  add_compile_options(-O1 -g1 -fno-omit-frame-pointer -fsanitize=${WARPBENCH_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${WARPBENCH_SANITIZERS})
  # The checks that sanitizers insert lead this warning astray.
  add_compile_options(-Wno-maybe-uninitialized)
  add_library(warpbench_keep_libraries OBJECT tests/support/keep_libraries.c)
  link_libraries(warpbench_keep_libraries)
endif()

# Qt and VTK ask for this flag later. Asking first keeps a second configure from changing every command.
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

if(WARPBENCH_CUDA)
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader OUTPUT_VARIABLE cards ERROR_QUIET)
    # Cards that this toolkit cannot build for are passed over.
    string(REPLACE "." "" cards "${cards}")
    string(REPLACE "\n" ";" architectures "${cards}")
    list(FILTER architectures INCLUDE REGEX "^(75|8[0679]|90|10[03]|12[01])$")
    list(REMOVE_DUPLICATES architectures)
    if(NOT architectures)
      # The driver compiles the PTX for any card from sm_75 on, once; sm_90 is the card of the benchmarks.
      set(architectures 75-virtual 90-real)
    endif()
    set(CMAKE_CUDA_ARCHITECTURES "${architectures}" CACHE STRING "Cards that the kernels are built for")
  endif()
  set(CMAKE_CUDA_STANDARD 20)
  enable_language(CUDA)
  find_package(CUDAToolkit 13 REQUIRED)
  list(JOIN host_options "," nvcc_host_options)
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:CUDA>:--fmad=false;--expt-relaxed-constexpr;-lineinfo;-Xcompiler=${nvcc_host_options}>")
  add_compile_definitions(WARPBENCH_CUDA)
endif()

# A static library of the engine. Its .cu files hold kernels for both back ends and are plain C++ when CUDA
# is off; those after CUDA_ONLY are then left out.
function(warpbench_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;CUDA_ONLY;LINKS")
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC ${arg_LINKS})
  if(WARPBENCH_CUDA)
    target_sources(${name} PRIVATE ${arg_CUDA_ONLY})
  else()
    list(FILTER arg_SOURCES INCLUDE REGEX "\\.cu$")
    set_source_files_properties(${arg_SOURCES} PROPERTIES LANGUAGE CXX)
  endif()
endfunction()

# Parsing the standard library, GLM and Qt is most of the work in a small file.
function(warpbench_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <any> <filesystem> <format> <functional> <map> <mutex> <optional> <ranges> <set> <span> <thread>
    <variant> <glm/glm.hpp> ${ARGN})
endfunction()

# For a target whose sources come from a glob. moc's dependencies are the files that it last saw, so it would not
# run for a new one unless its stamp went.
function(warpbench_automoc target)
  set_target_properties(${target} PROPERTIES AUTOMOC ON)
  file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()
