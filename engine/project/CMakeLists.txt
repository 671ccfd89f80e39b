file(GLOB sources CONFIGURE_DEPENDS *.cpp)
warpbench_library(warpbench_project SOURCES ${sources} LINKS warpbench_steps nlohmann_json::nlohmann_json)
