add_subdirectory(core)
add_subdirectory(device)

# Every other folder is a family of steps, with a library named after it.
file(GLOB step_families RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */CMakeLists.txt)
list(TRANSFORM step_families REPLACE "/.*" "")
list(REMOVE_ITEM step_families core device project io render publish)
add_library(warpbench_steps INTERFACE)
foreach(family IN LISTS step_families)
  add_subdirectory(${family})
  target_link_libraries(warpbench_steps INTERFACE warpbench_${family})
endforeach()

add_subdirectory(project)
add_subdirectory(io)
add_subdirectory(render)
add_subdirectory(publish)
