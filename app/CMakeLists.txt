# No hot loop is here, and this builds in half the time.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_executable(warpbench-cli
  cli/main.cpp cli/commands.cpp cli/console.cpp cli/facts.cpp cli/outputs.cpp cli/reference.cpp)
target_include_directories(warpbench-cli PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(warpbench-cli PRIVATE WARPBENCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(warpbench-cli PRIVATE warpbench_render warpbench_io CLI11::CLI11)

# A library, so that tests and benchmarks drive the very window that users get.
warpbench_library(warpbench_window
  SOURCES window/device_menu.cpp window/export_actions.cpp window/file_actions.cpp window/file_dialogs.cpp
    window/main_window.cpp window/step_actions.cpp window/trace_switch.cpp window/view_controller.cpp
  LINKS warpbench_widgets)
set_target_properties(warpbench_window PROPERTIES AUTOMOC ON)
warpbench_precompile(warpbench_window <QApplication> <QListWidget> <QMainWindow> <QOpenGLWidget> <QThreadPool>)
qt_add_translations(warpbench_window
  SOURCE_TARGETS warpbench_widgets warpbench_window
  PLURALS_TS_FILE ${PROJECT_SOURCE_DIR}/translations/warpbench_en.ts
  LUPDATE_OPTIONS -locations none -no-obsolete
  LRELEASE_OPTIONS -silent
  IMMEDIATE_CALL)

add_executable(warpbench window/main.cpp)
target_link_libraries(warpbench PRIVATE warpbench_window)
