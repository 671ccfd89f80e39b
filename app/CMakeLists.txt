# No hot loop is here, and this builds in half the time.
add_compile_options($<$<CONFIG:Release>:-O1>)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(warpbench-cli ${cli_sources})
target_include_directories(warpbench-cli PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(warpbench-cli PRIVATE WARPBENCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(warpbench-cli PRIVATE warpbench_publish CLI11::CLI11)

# A library, so that tests and benchmarks drive the very window that users get.
file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp)
list(FILTER window_sources EXCLUDE REGEX "/main\\.cpp$")
warpbench_library(warpbench_window SOURCES ${window_sources} LINKS warpbench_widgets warpbench_publish)
warpbench_automoc(warpbench_window)
warpbench_precompile(warpbench_window <QApplication> <QListWidget> <QMainWindow> <QOpenGLWidget> <QThreadPool>)

add_executable(warpbench window/main.cpp)
target_link_libraries(warpbench PRIVATE warpbench_window)
