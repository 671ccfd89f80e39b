add_subdirectory(core)
add_subdirectory(device)

set(step_families generate deform histogram measure table voxel scene raytrace)
add_library(warpbench_steps INTERFACE)
foreach(family IN LISTS step_families)
  add_subdirectory(${family})
  target_link_libraries(warpbench_steps INTERFACE warpbench_${family})
endforeach()

add_subdirectory(project)
add_subdirectory(io)
add_subdirectory(render)
add_subdirectory(publish)
