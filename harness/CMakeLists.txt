# Headers are included by their path from this directory. scripts/lint-layers checks the order of the directories.

# plumbline_add_library(<name> DIRECTORIES <directory>... [PUBLIC <target>...] [PRIVATE <target>...])
# Adds the target plumbline_<name>.
function(plumbline_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DIRECTORIES;PUBLIC;PRIVATE")
    list(TRANSFORM arg_DIRECTORIES APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_library(plumbline_${name} STATIC ${sources})
    plumbline_set_unity_groups(plumbline_${name})
    target_include_directories(plumbline_${name} PUBLIC ${PROJECT_SOURCE_DIR}/harness)
    target_link_libraries(plumbline_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

if(WIN32)  # Windows 10. The precompiled headers are valid only if every target has the same definitions.
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
endif()
if(WIN32 AND NOT CMAKE_HOST_WIN32)
    set(drive Z:)  # Wine's drive for the root directory.
endif()

plumbline_add_library(base
    DIRECTORIES support formats/trace formats/facts formats/scenario formats/import search env compare verify
    PUBLIC plumbline::engine Threads::Threads nlohmann_json::nlohmann_json
    PRIVATE ZLIB::ZLIB ${NETTLE_LIBRARY} simdjson::simdjson tomlplusplus::tomlplusplus)
target_compile_definitions(plumbline_base PRIVATE PLUMBLINE_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")
add_subdirectory(support/system)
plumbline_add_library(tools DIRECTORIES recorder fuzz statistics claims report inspect PUBLIC plumbline_base)
plumbline_add_library(harness DIRECTORIES render viewer PUBLIC plumbline_tools PRIVATE PNG::PNG GIF::GIF plumbline_pages)
add_subdirectory(viewer)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(plumbline ${sources})
plumbline_set_unity_groups(plumbline)
target_link_libraries(plumbline PRIVATE plumbline_harness CLI11::CLI11)
target_compile_definitions(plumbline PRIVATE PLUMBLINE_VERSION="${PROJECT_VERSION}")

plumbline_set_tier(hot plumbline_base plumbline_harness)
plumbline_set_tier(cold plumbline_tools plumbline)

add_subdirectory(recorder/probe)

if(PLUMBLINE_TESTS)
    add_subdirectory(tests)
    plumbline_set_tier(hot bot_tests)
    plumbline_set_tier(cold scenario_fuzzer settings_fuzzer trace_fuzzer)
endif()
