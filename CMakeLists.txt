cmake_minimum_required(VERSION 3.28)
project(Warpbench VERSION 0.1.0 LANGUAGES C CXX)

option(WARPBENCH_CUDA "Build the CUDA back end" ON)
set(WARPBENCH_SANITIZERS "" CACHE STRING "The value of -fsanitize, for a build without CUDA")
include(.cmake/Toolchain.cmake)

find_package(glm REQUIRED)
find_package(TBB REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Qt6 6.12 REQUIRED COMPONENTS Core Gui Widgets OpenGLWidgets Test LinguistTools)

add_subdirectory(engine)
add_subdirectory(widgets)
add_subdirectory(app)
include(.cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
