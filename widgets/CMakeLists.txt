# No hot loop is here, and this builds in half the time.
add_compile_options($<$<CONFIG:Release>:-O1>)

find_package(VTK 9.7 REQUIRED COMPONENTS GUISupportQt)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
warpbench_library(warpbench_widgets SOURCES ${sources} LINKS warpbench_render warpbench_io Qt6::Widgets VTK::GUISupportQt)
set_target_properties(warpbench_widgets PROPERTIES AUTOMOC ON)
target_compile_definitions(warpbench_widgets PRIVATE WARPBENCH_VERSION="${PROJECT_VERSION}")
warpbench_precompile(warpbench_widgets <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QOpenGLWidget> <QTimer>)
target_include_directories(warpbench_widgets PUBLIC ${PROJECT_SOURCE_DIR})

file(GLOB resource_files CONFIGURE_DEPENDS
  ../resources/icons/*.svg ../resources/theme.qss)
qt_add_resources(warpbench_widgets resources PREFIX / BASE ../resources FILES ${resource_files})
