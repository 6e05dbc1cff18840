add_executable(fake_port fake_port/fake_port.cpp)
target_link_libraries(fake_port PRIVATE plumbline_base)
target_compile_options(fake_port PRIVATE -O0)
target_compile_definitions(fake_port PRIVATE PLUMBLINE_PROGRAM="${drive}$<TARGET_FILE:plumbline>")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(harness_tests ${sources})
plumbline_set_unity_groups(harness_tests)
target_link_libraries(harness_tests PRIVATE plumbline_harness GTest::gmock GTest::gtest_main rapidcheck)
# Optimising the test code would take far longer than running it unoptimised.
target_compile_options(harness_tests PRIVATE -O0)
target_compile_definitions(harness_tests PRIVATE
    PLUMBLINE_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}"
    PLUMBLINE_PROGRAM="${drive}$<TARGET_FILE:plumbline>"
    PLUMBLINE_FAKE_PORT="${drive}$<TARGET_FILE:fake_port>")
add_dependencies(harness_tests plumbline fake_port)
# Tests are discovered when CTest runs, so a new scenario becomes a test without a rebuild.
gtest_discover_tests(harness_tests DISCOVERY_MODE PRE_TEST)

# A separate executable, so that scripts/sanitize-threads does not have to compile harness_tests.
file(GLOB sources CONFIGURE_DEPENDS env/*.cpp)
add_executable(env_tests ${sources})
plumbline_set_unity_groups(env_tests)
target_link_libraries(env_tests PRIVATE plumbline_base GTest::gmock GTest::gtest_main)
target_compile_options(env_tests PRIVATE -O0)
target_compile_definitions(env_tests PRIVATE PLUMBLINE_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")
gtest_discover_tests(env_tests DISCOVERY_MODE PRE_TEST)

file(GLOB sources CONFIGURE_DEPENDS bots/*.cpp)
add_executable(bot_tests ${sources})
plumbline_set_unity_groups(bot_tests)
target_link_libraries(bot_tests PRIVATE plumbline_harness GTest::gtest_main)
gtest_discover_tests(bot_tests DISCOVERY_MODE PRE_TEST)

add_subdirectory(fuzzers)
set_property(DIRECTORY fuzzers PROPERTY EXCLUDE_FROM_ALL ${WIN32})  # They use Linux's memory files.

if(WIN32)  # At -O0, the unit has so many sections that assembling it takes minutes.
    target_compile_options(harness_tests PRIVATE -Og)
endif()
