# No hot loop is here, and this builds in half the time.
add_compile_options($<$<CONFIG:Release>:-O1>)

find_package(VTK 9.7 REQUIRED COMPONENTS GUISupportQt)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
warpbench_library(warpbench_widgets SOURCES ${sources}
  LINKS warpbench_render warpbench_io Qt6::Widgets VTK::GUISupportQt)
warpbench_automoc(warpbench_widgets)
target_compile_definitions(warpbench_widgets PRIVATE WARPBENCH_VERSION="${PROJECT_VERSION}")
warpbench_precompile(warpbench_widgets <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QOpenGLWidget> <QTimer>)
target_include_directories(warpbench_widgets PUBLIC ${PROJECT_SOURCE_DIR})

file(GLOB resource_files CONFIGURE_DEPENDS
  ../resources/icons/*.svg ../resources/theme.qss)
qt_add_resources(warpbench_widgets resources PREFIX / BASE ../resources FILES ${resource_files})

# The test translation_files runs lupdate, because only it can list what the engine declares.
file(GLOB translation_files CONFIGURE_DEPENDS ../translations/*.ts)
qt_add_lrelease(TS_FILES ${translation_files} MERGE_QT_TRANSLATIONS QT_TRANSLATION_CATALOGS qtbase
  QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(warpbench_widgets translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${compiled_translations})
