# Reduces compile time, most of which goes on library headers and on optimising code that runs rarely.

if(PROJECT_IS_TOP_LEVEL)  # By default, GCC collects garbage from 128 MB, which most units exceed several times.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=786432>)
endif()

# Compiles each directory of a target's sources as one translation unit. A quick build compiles the whole target as one,
# which instantiates each template once, but makes a rebuild after an edit slower.
function(plumbline_set_unity_groups target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH directory)
        cmake_path(GET directory FILENAME group)
        if(PLUMBLINE_QUICK_BUILD)
            set(group all)
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Adds the precompiled header of `tier`, which is valid only for the compile options of that tier.
function(plumbline_add_precompiled_header tier)
    set(target plumbline_${tier}_header)
    if(tier STREQUAL "hot")
        set(source ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/precompiled/libraries.cpp)
    else()  # A target needs a source file.
        set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
        file(CONFIGURE OUTPUT ${source} CONTENT "")
    endif()
    add_library(${target} STATIC ${source})
    target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
    target_compile_options(${target} PRIVATE ${ARGN})
    target_precompile_headers(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/precompiled/libraries.hpp)
endfunction()

# plumbline_set_tier(hot|cold <target>...)
# Sets the optimisation level and the precompiled header of harness targets. Hot code runs on every step or pixel.
# The hot tier must be set first.
function(plumbline_set_tier tier)
    if(PLUMBLINE_QUICK_BUILD)
        set(warning_options $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)  # False positives at these levels.
        set(hot_options -O1 ${warning_options})
        set(cold_options -Og ${warning_options})  # -O0 is slower to compile, because it emits every inline function.
    else()
        set(hot_options "")
        set(cold_options $<$<CONFIG:Release>:-O1>)
    endif()
    set(options ${${tier}_options})
    if(CMAKE_POSITION_INDEPENDENT_CODE AND NOT WIN32)
        # CMake gives an executable -fPIE, which would invalidate the precompiled header.
        list(APPEND options -fPIC -fno-semantic-interposition)
    endif()
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE ${options})
        # ccache does not cache a file that uses a precompiled header.
        if(CMAKE_DISABLE_PRECOMPILE_HEADERS OR CMAKE_CXX_COMPILER_LAUNCHER)
            continue()
        endif()
        if(NOT TARGET plumbline_${tier}_header)
            plumbline_add_precompiled_header(${tier} ${options})
        endif()
        target_precompile_headers(${target} REUSE_FROM plumbline_${tier}_header)
        target_compile_options(${target} PRIVATE -Wno-error=invalid-pch)  # The compiler then reads the source header.
        target_link_libraries(${target} PRIVATE plumbline_hot_header)
    endforeach()
endfunction()
