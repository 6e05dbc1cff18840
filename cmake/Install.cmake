# What `cmake --install` and CPack deliver: the engine as a CMake package, and the program with its data.
include(CMakePackageConfigHelpers)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/plumbline)
set_target_properties(plumbline_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS plumbline_engine EXPORT plumbline INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY engine/include/plumbline TYPE INCLUDE)
install(EXPORT plumbline NAMESPACE plumbline:: FILE plumbline-targets.cmake DESTINATION ${package_directory})
write_basic_package_version_file(plumbline-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/plumbline-config.cmake ${PROJECT_BINARY_DIR}/plumbline-config-version.cmake
        DESTINATION ${package_directory})

if(PLUMBLINE_HARNESS)
    install(TARGETS plumbline)
    # The program looks for these from its own path, so an installed tree can be moved.
    install(DIRECTORY scenarios golden claims schemas examples DESTINATION share/plumbline PATTERN __pycache__ EXCLUDE)
    include(cmake/InstallManual.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    else()
        set(CPACK_GENERATOR DEB)
    endif()
    string(TOLOWER plumbline-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
    string(REPLACE amd64 x86_64 CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_FILE_NAME})
    set(CPACK_PACKAGE_CONTACT "Plumbline maintainers")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "wine, wine32")
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
        "Plays scripted inputs and compares every step with recordings of the original\ngame. Unofficial, and not to be sold.")
    include(CPack)
endif()
