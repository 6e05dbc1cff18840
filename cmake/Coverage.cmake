# The programs of scripts/coverage: an instrumented engine, linked with the harness objects of this build.

add_library(covered_engine OBJECT EXCLUDE_FROM_ALL)
foreach(property IN ITEMS INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS UNITY_BUILD UNITY_BUILD_BATCH_SIZE)
    get_target_property(value plumbline_engine ${property})
    set_property(TARGET covered_engine PROPERTY ${property} ${value})
endforeach()
get_target_property(sources plumbline_engine SOURCES)
list(FILTER sources INCLUDE REGEX "\\.cpp$")
target_sources(covered_engine PRIVATE ${sources})
target_compile_options(covered_engine PRIVATE --coverage -O0)  # Optimising would merge lines that gcov should count apart.
set_target_properties(covered_engine PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

foreach(program IN ITEMS plumbline bot_tests)
    # The instrumented objects are first, so the linker takes no engine symbol from anywhere else.
    add_executable(covered_${program} EXCLUDE_FROM_ALL $<TARGET_OBJECTS:covered_engine> $<TARGET_OBJECTS:${program}>)
    get_target_property(libraries ${program} LINK_LIBRARIES)
    target_link_libraries(covered_${program} PRIVATE ${libraries})
    target_link_options(covered_${program} PRIVATE --coverage)
    add_dependencies(covered_${program} ${program})
endforeach()
