if(CMAKE_CROSSCOMPILING)  # An emulator's times are meaningless.
    return()
endif()

# The benchmarks time the engine, and use the harness to read scenarios.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(plumbline_bench ${sources})
plumbline_set_unity_groups(plumbline_bench)
target_link_libraries(plumbline_bench PRIVATE plumbline_harness benchmark::benchmark)
# Clang 22 warns about __COUNTER__, which Google Benchmark's macros use. GCC ignores this option.
target_compile_options(plumbline_bench PRIVATE -Wno-c2y-extensions)
target_compile_definitions(plumbline_bench PRIVATE PLUMBLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
