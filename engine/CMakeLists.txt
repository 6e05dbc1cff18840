file(GLOB_RECURSE sources CONFIGURE_DEPENDS catalogue/*.cpp gm/*.cpp core/*.cpp rules/*.cpp levels/*.cpp world/*.cpp)

add_library(plumbline_engine STATIC ${sources})
add_library(plumbline::engine ALIAS plumbline_engine)
target_include_directories(plumbline_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
find_package(ZLIB REQUIRED)  # Reads the game's layouts, and checksums saved worlds.
target_link_libraries(plumbline_engine PRIVATE ZLIB::ZLIB)

# A saved world depends on the `serialize` member lists, so only an engine built from the same sources may load it.
file(GLOB_RECURSE engine_files CONFIGURE_DEPENDS include/* catalogue/* gm/* core/* rules/* levels/* world/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${engine_files})
set(fingerprint "${CMAKE_CXX_COMPILER_ID} ${CMAKE_SYSTEM_PROCESSOR} ${CMAKE_SIZEOF_VOID_P}")
foreach(engine_file IN LISTS engine_files)
    file(SHA256 ${engine_file} hash)
    string(SHA256 fingerprint "${fingerprint}${hash}")
endforeach()
target_compile_definitions(plumbline_engine PRIVATE PLUMBLINE_ENGINE_FINGERPRINT="${fingerprint}")

if(PLUMBLINE_TESTS)
    include(UnusedEvents.cmake)
    reject_uncalled_methods(${engine_files})
endif()

target_compile_features(plumbline_engine PUBLIC cxx_std_23)
target_compile_options(plumbline_engine PRIVATE
    -ffp-contract=off  # A fused multiply and add rounds once, where the game rounds twice.
    -fno-fast-math     # Overrides the flags of an including project.
    -fno-math-errno)   # Lets a rounding or a square root be one instruction.
# A query folds to a few instructions once it is inlined into a rule, and GCC's default inlining limits are too low for that.
# Packing boxes into vector registers costs more than it saves.
target_compile_options(plumbline_engine PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=400;--param=large-function-growth=400;-fno-tree-vectorize>")
# As one translation unit, the engine builds several times faster, and its queries inline into its rules.
set_target_properties(plumbline_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

# The renderer is part of the engine's library, but is a separate translation unit, because its loops need vectorization.
file(GLOB render_sources CONFIGURE_DEPENDS render/*.cpp)
add_library(plumbline_render OBJECT ${render_sources})
target_include_directories(plumbline_render PRIVATE include .)
target_compile_features(plumbline_render PRIVATE cxx_std_23)
target_compile_options(plumbline_render PRIVATE -ffp-contract=off -fno-fast-math)
set_target_properties(plumbline_render PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_sources(plumbline_engine PRIVATE $<TARGET_OBJECTS:plumbline_render>)

if(PLUMBLINE_TESTS)
    add_subdirectory(tests)
endif()
if(PLUMBLINE_TESTS AND PLUMBLINE_HARNESS)
    add_subdirectory(tools)
endif()
