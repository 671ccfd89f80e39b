# The programs carry their icons, theme and translations within them.

include(GNUInstallDirs)

set_target_properties(warpbench warpbench-cli PROPERTIES
  INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}"
  INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS warpbench warpbench-cli DESTINATION bin)

# The window looks for the examples in ../share from its own folder, so the build gets the same layout.
install(DIRECTORY resources/examples DESTINATION share/warpbench)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/warpbench)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/examples ${PROJECT_BINARY_DIR}/share/warpbench/examples SYMBOLIC)

install(FILES resources/packaging/warpbench.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/packaging/warpbench.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/warpbench.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/warpbench)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/warpbench)
# The manual shows the examples' pictures.
install(DIRECTORY resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/warpbench/resources
  FILES_MATCHING PATTERN *.jpg)
