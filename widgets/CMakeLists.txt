# No hot loop is here, and this builds in half the time.
add_compile_options($<$<CONFIG:Release>:-O1>)

find_package(VTK 9.7 REQUIRED COMPONENTS GUISupportQt)

warpbench_library(warpbench_widgets
  SOURCES application.cpp background_jobs.cpp chart_view.cpp document.cpp histogram_panel.cpp live_results.cpp
    messages_panel.cpp number_editor.cpp parameter_form.cpp parameter_panel.cpp project_panel.cpp
    read_options_dialog.cpp scene_view.cpp slider_span.cpp summary.cpp table_panel.cpp table_view.cpp timings_panel.cpp
    bin_selection.cpp table_arrangement.cpp
    value_editor.cpp view_bar.cpp
  LINKS warpbench_render warpbench_io Qt6::Widgets VTK::GUISupportQt)
set_target_properties(warpbench_widgets PROPERTIES AUTOMOC ON)
target_compile_definitions(warpbench_widgets PRIVATE WARPBENCH_VERSION="${PROJECT_VERSION}")
warpbench_precompile(warpbench_widgets <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QOpenGLWidget> <QTimer>)
target_include_directories(warpbench_widgets PUBLIC ${PROJECT_SOURCE_DIR})

file(GLOB resource_files CONFIGURE_DEPENDS
  ../resources/icons/*.svg ../resources/examples/*.json ../resources/theme.qss)
qt_add_resources(warpbench_widgets resources PREFIX / BASE ../resources FILES ${resource_files})
