cmake_minimum_required(VERSION 4.4)
project(plumbline VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A fidelity harness for Spelunky Classic 1.1")

option(PLUMBLINE_HARNESS "Build the plumbline program" ${PROJECT_IS_TOP_LEVEL})
option(PLUMBLINE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(PLUMBLINE_INSTALL "Add the rules for cmake --install and CPack" ${PROJECT_IS_TOP_LEVEL})
option(PLUMBLINE_PYTHON "Build the Python module, as pip does. It needs PLUMBLINE_HARNESS" OFF)
option(PLUMBLINE_QUICK_BUILD "Optimise the harness less, so that it compiles sooner" OFF)
include(CMakeDependentOption)
cmake_dependent_option(PLUMBLINE_PORTABLE "Link the C++ runtime statically, and install the libraries with the program" ON
                       "LINUX;PLUMBLINE_HARNESS;PLUMBLINE_INSTALL OR PLUMBLINE_PYTHON" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    if(CMAKE_BUILD_TYPE STREQUAL "Release" OR PLUMBLINE_PYTHON)  # The program and the Python module share objects.
        set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()
include(cmake/RequireCompiler.cmake)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(cmake/Dependencies.cmake)
if(PROJECT_IS_TOP_LEVEL)  # after the dependencies, so that a fetched one keeps its own warnings
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
    if(NOT DEFINED CMAKE_COMPILE_WARNING_AS_ERROR)
        set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
    endif()
    set(CMAKE_CXX_FLAGS_COVERAGE -DNDEBUG)  # The build type of scripts/coverage. The engine adds its own options.
endif()

include(cmake/CompileTime.cmake)
include(GNUInstallDirs)
if(PLUMBLINE_TESTS)
    enable_testing()
endif()

add_subdirectory(engine)
if(PLUMBLINE_HARNESS)
    add_subdirectory(harness)
endif()
if(PLUMBLINE_PYTHON)
    add_subdirectory(python)
endif()

if(PLUMBLINE_PORTABLE)
    include(cmake/Portable.cmake)
endif()
if(PLUMBLINE_HARNESS)
    include(cmake/Notices.cmake)
endif()

if(PLUMBLINE_TESTS AND PLUMBLINE_HARNESS)
    add_subdirectory(benchmarks)
endif()

if(PLUMBLINE_INSTALL)
    include(cmake/Install.cmake)
    if(PLUMBLINE_TESTS AND PLUMBLINE_HARNESS AND PROJECT_IS_TOP_LEVEL AND NOT WIN32)
        add_subdirectory(cmake/tests)
    endif()
endif()
