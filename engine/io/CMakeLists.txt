find_package(assimp REQUIRED)
find_package(FastFloat REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(Parquet REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(VTK 9.7 REQUIRED COMPONENTS CommonCore CommonDataModel FiltersGeometry IOLegacy IOXML)

# One folder for each family of formats; formats.cpp lists them all.
file(GLOB format_sources CONFIGURE_DEPENDS gltf/*.cpp image/*.cpp mesh/*.cpp project/*.cpp support/*.cpp
  table/*.cpp volume/*.cpp voxels/*.cpp vtk/*.cpp)
warpbench_library(warpbench_io
  SOURCES atomic_write.cpp dataset.cpp describe.cpp files.cpp formats.cpp project_file.cpp ${format_sources}
  LINKS warpbench_project nlohmann_json::nlohmann_json)
target_link_libraries(warpbench_io PRIVATE
  warpbench_measure warpbench_voxel assimp::assimp FastFloat::fast_float OpenEXR::OpenEXR PNG::PNG
  TIFF::TIFF ZLIB::ZLIB ${CMAKE_DL_LIBS}
  VTK::CommonCore VTK::CommonDataModel VTK::FiltersGeometry VTK::IOLegacy VTK::IOXML)
target_link_libraries(warpbench_io PUBLIC Qt6::Gui)
set_source_files_properties(project_file.cpp PROPERTIES COMPILE_DEFINITIONS WARPBENCH_VERSION="${PROJECT_VERSION}")
# Parsers gain nothing from the unrolling of -O3, and build faster without it.
target_compile_options(warpbench_io PRIVATE $<$<CONFIG:Release>:-O2>)

# Code that the library after FOR loads when it needs it; support/modules.h says why. It lies in ../lib from the programs,
# in the build as when installed.
function(warpbench_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOR" "SOURCES;LINKS")
  add_library(warpbench_${name} MODULE ${arg_SOURCES})
  target_link_libraries(warpbench_${name} PRIVATE $<COMPILE_ONLY:warpbench_project> ${arg_LINKS})
  set_target_properties(warpbench_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/warpbench
    INSTALL_RPATH "$ORIGIN/.." INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS warpbench_${name} DESTINATION lib/warpbench)
  add_dependencies(${arg_FOR} warpbench_${name})
endfunction()
target_link_options(warpbench_io INTERFACE LINKER:--export-dynamic-symbol=_Z*9warpbench*)

warpbench_module(parquet FOR warpbench_io SOURCES parquet/parquet.cpp LINKS Parquet::parquet_shared)
target_compile_options(warpbench_parquet PRIVATE $<$<CONFIG:Release>:-O2>)
