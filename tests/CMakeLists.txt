# Each FOLDER/NAME_test.cpp is a suite. Few programs hold them all, because linking is the slow part.

add_library(warpbench_test_support STATIC support/suite.cpp)
target_include_directories(warpbench_test_support PUBLIC .)
target_link_libraries(warpbench_test_support PUBLIC warpbench_device Qt6::Test)
target_compile_definitions(warpbench_test_support PRIVATE WARPBENCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# CTest runs each suite once for each of DEVICES, through LAUNCHER if one is given.
function(warpbench_tests program)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;DEVICES;LINKS;LAUNCHER")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_executable(${program} support/main.cpp ${sources})
  warpbench_automoc(${program})
  target_link_libraries(${program} PRIVATE warpbench_test_support ${arg_LINKS})
  # Tests spend their time in the libraries, and build three times faster this way.
  target_compile_options(${program} PRIVATE -O1)
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  list(TRANSFORM sources REPLACE "^.*/(.*)_test\\.cpp$" "\\1" OUTPUT_VARIABLE suites)
  foreach(suite IN LISTS suites)
    foreach(device IN LISTS arg_DEVICES)
      add_test(NAME ${suite}.${device} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${program}> ${device} ${suite})
      set_tests_properties(${suite}.${device} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()
  endforeach()
endfunction()

# This program has every folder that those below have not.
file(GLOB step_folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*_test.cpp)
list(TRANSFORM step_folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES step_folders)
list(REMOVE_ITEM step_folders io cli window)
warpbench_tests(warpbench-test-steps FOLDERS ${step_folders} DEVICES cpu cuda LINKS warpbench_project)
find_package(OpenEXR REQUIRED)
warpbench_tests(warpbench-test-io FOLDERS io DEVICES cpu LINKS warpbench_io warpbench_steps OpenEXR::OpenEXR)
warpbench_tests(warpbench-test-cli FOLDERS cli DEVICES cpu cuda LINKS Qt6::Gui)
add_dependencies(warpbench-test-cli warpbench-cli)
# Movies are read back by FFmpeg's own programs, which need not be on PATH.
find_program(FFMPEG ffmpeg REQUIRED)
find_program(FFPROBE ffprobe REQUIRED)
set_source_files_properties(cli/export_test.cpp PROPERTIES
  COMPILE_DEFINITIONS "WARPBENCH_FFMPEG=\"${FFMPEG}\";WARPBENCH_FFPROBE=\"${FFPROBE}\"")
warpbench_tests(warpbench-test-window
  FOLDERS window
  DEVICES cpu cuda
  LINKS warpbench_window
  LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/with-display)
add_dependencies(warpbench-test-window warpbench warpbench-cli)

add_subdirectory(benchmarks)
add_subdirectory(stand_ins)
