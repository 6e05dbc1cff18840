file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine_tests ${sources})
target_include_directories(engine_tests PRIVATE ..)
target_link_libraries(engine_tests PRIVATE plumbline::engine GTest::gmock GTest::gtest_main)
# The tests' own code takes far longer to optimise than to run.
target_compile_options(engine_tests PRIVATE -O0 -ffp-contract=off)
set_target_properties(engine_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST)
