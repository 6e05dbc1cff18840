cmake_minimum_required(VERSION 4.4)
project(snapshot LANGUAGES CXX)

# With -DPLUMBLINE_URL=<git URL> the engine is fetched and built here; without, an installed one is used.
if(PLUMBLINE_URL)
    include(FetchContent)
    FetchContent_Declare(plumbline GIT_REPOSITORY ${PLUMBLINE_URL} GIT_TAG main)
    FetchContent_MakeAvailable(plumbline)
else()
    find_package(plumbline 1.0 REQUIRED)
endif()

add_executable(snapshot snapshot.cpp)
target_link_libraries(snapshot PRIVATE plumbline::engine)
