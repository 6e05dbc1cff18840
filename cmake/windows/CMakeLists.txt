# Static Windows builds of the libraries, for scripts/cross.sh. SOURCES has one directory per Debian source package.
# The libraries' own build files are not used: they need files that Debian removes, or do not cross-compile.
cmake_minimum_required(VERSION 4.4)
project(plumbline_windows_libraries LANGUAGES C CXX)
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_FLAGS "-O2 -DNDEBUG -w")
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_FLAGS "-DNDEBUG -w")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# add_static_library(<name> <source pattern>...). Patterns are relative to SOURCES.
function(add_static_library name)
    list(TRANSFORM ARGN PREPEND ${SOURCES}/)
    file(GLOB sources ${ARGN})
    add_library(${name} STATIC ${sources})
endfunction()

# install_package(<name> <version> <target>...): installs the targets for find_package(<name>).
include(CMakePackageConfigHelpers)
function(install_package name version)
    foreach(target IN LISTS ARGN)
        install(TARGETS ${target} EXPORT ${name} INCLUDES DESTINATION include)
    endforeach()
    if(NOT name STREQUAL rapidcheck)
        set(namespace NAMESPACE ${name}::)
    endif()
    install(EXPORT ${name} FILE ${name}Config.cmake ${namespace} DESTINATION lib/cmake/${name})
    write_basic_package_version_file(${name}ConfigVersion.cmake VERSION ${version} COMPATIBILITY AnyNewerVersion)
    install(FILES ${PROJECT_BINARY_DIR}/${name}ConfigVersion.cmake DESTINATION lib/cmake/${name})
endfunction()

# CMake's own modules find these three.
add_static_library(z zlib/*.c)
add_static_library(png libpng1.6/png.c libpng1.6/png[egmprsw]*.c libpng1.6/pngtrans.c)
add_static_library(gif giflib/?gif_lib.c giflib/gif_err.c giflib/gif_hash.c giflib/gifalloc.c giflib/openbsd-*.c)
configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt pnglibconf.h COPYONLY)
target_include_directories(png PRIVATE ${SOURCES}/zlib ${PROJECT_BINARY_DIR})
install(TARGETS z png gif)
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h ${SOURCES}/libpng1.6/png.h ${SOURCES}/libpng1.6/pngconf.h
              ${PROJECT_BINARY_DIR}/pnglibconf.h ${SOURCES}/giflib/gif_lib.h TYPE INCLUDE)

add_static_library(uv libuv1/src/*.c libuv1/src/win/*.c)
target_include_directories(uv PRIVATE ${SOURCES}/libuv1/include ${SOURCES}/libuv1/src)
target_compile_definitions(uv PRIVATE WIN32_LEAN_AND_MEAN)
target_compile_options(uv PRIVATE -fpermissive -fno-strict-aliasing)
install(TARGETS uv)
install(DIRECTORY ${SOURCES}/libuv1/include/ TYPE INCLUDE)

# GCC misaligns AVX values on the Windows stack, so simdjson uses its SSE4 kernel.
add_static_library(simdjson simdjson/singleheader/simdjson.cpp)
target_compile_options(simdjson PRIVATE -O2)
target_compile_definitions(simdjson PUBLIC SIMDJSON_IMPLEMENTATION_HASWELL=0 SIMDJSON_IMPLEMENTATION_ICELAKE=0)
install(FILES ${SOURCES}/simdjson/singleheader/simdjson.h TYPE INCLUDE)

add_static_library(gtest googletest/googletest/src/gtest-all.cc)
add_static_library(gtest_main googletest/googletest/src/gtest_main.cc)
add_static_library(gmock googletest/googlemock/src/gmock-all.cc)
add_static_library(rapidcheck rapidcheck/src/*.cpp rapidcheck/src/*/*.cpp rapidcheck/src/*/*/*.cpp)
set_target_properties(rapidcheck PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(gtest_main PUBLIC gtest)
target_link_libraries(gmock PUBLIC gtest)
include_directories(${SOURCES}/googletest/googletest ${SOURCES}/googletest/googlemock)

foreach(directory IN ITEMS cli11 googletest/googlemock googletest/googletest nlohmann-json3 rapidcheck tomlplusplus)
    include_directories(${SOURCES}/${directory}/include)
    install(DIRECTORY ${SOURCES}/${directory}/include/ TYPE INCLUDE)
endforeach()

foreach(name IN ITEMS CLI11 nlohmann_json tomlplusplus)
    add_library(${name} INTERFACE)
endforeach()

# The versions are those of Debian 12, and so are lower bounds.
install_package(CLI11 2.1 CLI11)
install_package(GTest 1.12 gtest gtest_main gmock)
install_package(nlohmann_json 3.11 nlohmann_json)
install_package(rapidcheck 0 rapidcheck)
install_package(simdjson 3.0 simdjson)
install_package(tomlplusplus 3.3 tomlplusplus)
