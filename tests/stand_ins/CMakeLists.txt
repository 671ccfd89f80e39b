# Libraries that tests put under the real programs, to give them a machine that is at fault.

function(warpbench_stand_in name source)
  add_library(${name} MODULE ${source})
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/stand-ins)
  target_link_libraries(${name} PRIVATE ${CMAKE_DL_LIBS} ${ARGN})
  add_dependencies(warpbench-test-cli ${name})
  add_dependencies(warpbench-test-window ${name})
endfunction()

warpbench_stand_in(graphics-reset graphics_reset.cpp)
if(WARPBENCH_CUDA)
  warpbench_stand_in(old-driver old_driver.cpp)
  set_target_properties(old-driver PROPERTIES OUTPUT_NAME cuda SUFFIX .so.1)
  warpbench_stand_in(kernel-fault kernel_fault.cu CUDA::cudart_static)
endif()
