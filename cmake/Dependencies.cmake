# Libraries are taken from the system where they are installed, and fetched at a pinned version where not.
include_guard(GLOBAL)
include(FetchContent)

# plumbline_require(<package> <minimum version> <GitHub repository> <tag>)
macro(plumbline_require package minimum repository tag)
    find_package(${package} ${minimum} QUIET GLOBAL)
    if(NOT ${package}_FOUND)
        message(STATUS "${package} is not installed: fetching ${repository} ${tag}")
        FetchContent_Declare(${package} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
                             GIT_SUBMODULES "" EXCLUDE_FROM_ALL SYSTEM)
        plumbline_build_fetched(${package})
    endif()
endmacro()

# A fetched library is linked statically, with none of its tests, its installed files or our warnings.
function(plumbline_build_fetched package)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.10)  # CMake 4 refuses the older ones that some of them ask for.
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(BUILD_SHARED_LIBS OFF)
    set(BENCHMARK_ENABLE_TESTING OFF)
    set(BENCHMARK_ENABLE_WERROR OFF)
    FetchContent_MakeAvailable(${package})
endfunction()

if(PLUMBLINE_HARNESS OR PLUMBLINE_PYTHON)
    find_package(Threads REQUIRED)
    find_package(ZLIB REQUIRED)
    find_library(LIBUV_LIBRARY uv REQUIRED)
    if(NOT WIN32)  # Windows has SHA-256 and Base64 built in.
        find_library(NETTLE_LIBRARY nettle REQUIRED)  # for SHA-256: it loads far sooner than OpenSSL
    endif()
    plumbline_require(nlohmann_json 3.11 nlohmann/json v3.12.0)
    plumbline_require(simdjson "" simdjson/simdjson v5.6.1)
    plumbline_require(tomlplusplus 3.3 marzer/tomlplusplus v3.5.3)
endif()

if(PLUMBLINE_HARNESS)
    find_package(GIF 5.1 REQUIRED)
    find_package(PNG 1.6 REQUIRED)
    plumbline_require(CLI11 2.1 CLIUtils/CLI11 v2.7.2)
endif()

if(PLUMBLINE_TESTS)
    plumbline_require(GTest 1.12 google/googletest v1.18.0)
    if(NOT CMAKE_CROSSCOMPILING)
        plumbline_require(benchmark 1.7 google/benchmark v1.10.0)
    endif()
    plumbline_require(rapidcheck "" emil-e/rapidcheck 2c3c436)
    include(GoogleTest)
endif()
