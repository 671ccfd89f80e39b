warpbench_library(warpbench_core
  SOURCES array.cpp camera.cpp column.cpp data.cpp error.cpp host_memory.cpp mesh.cpp message.cpp parameter.cpp
    tabulate.cpp text.cpp volume.cpp
  LINKS glm::glm-header-only)
target_include_directories(warpbench_core PUBLIC ${PROJECT_SOURCE_DIR}/engine)
