# Built here as well as by the tests below, so that the compiler's warnings and the lint see it.
add_executable(snapshot_example ${PROJECT_SOURCE_DIR}/examples/snapshot/snapshot.cpp)
target_link_libraries(snapshot_example PRIVATE plumbline::engine)

foreach(method IN ITEMS install deb action find_package fetch_content)
    add_test(NAME Package.${method}
             COMMAND ${CMAKE_COMMAND} -DMETHOD=${method} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
                     -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${method} -DCOMPILER=${CMAKE_CXX_COMPILER}
                     -DPORTABLE=${PLUMBLINE_PORTABLE} -P ${CMAKE_CURRENT_SOURCE_DIR}/package_test.cmake)
    set_tests_properties(Package.${method} PROPERTIES LABELS package)
endforeach()
# Each of these writes the build directory's install manifest.
set_tests_properties(Package.install Package.deb Package.action Package.find_package PROPERTIES RESOURCE_LOCK manifest)

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(NOT DPKG_SHLIBDEPS)
    set_tests_properties(Package.deb PROPERTIES DISABLED ON)
endif()
