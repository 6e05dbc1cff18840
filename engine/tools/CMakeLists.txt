# It does without the engine, which does not compile while a rule names a sprite that the tables lack.
add_executable(write_catalogue write_catalogue.cpp game_resources.cpp ../levels/layouts/game_archive.cpp)
target_include_directories(write_catalogue PRIVATE ..)
target_link_libraries(write_catalogue PRIVATE ZLIB::ZLIB)
set_target_properties(write_catalogue PROPERTIES UNITY_BUILD ON)
target_compile_options(write_catalogue PRIVATE -O0)
