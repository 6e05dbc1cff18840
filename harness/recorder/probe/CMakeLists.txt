# The two libraries that the original game loads. They are 32-bit Windows code, so a cross compiler builds them.
find_program(PLUMBLINE_MINGW i686-w64-mingw32-g++ DOC "The MinGW C++ compiler for 32-bit Windows")
if(NOT PLUMBLINE_MINGW)
    message(STATUS "No MinGW: plumbline will be built without the libraries that record and fuzz need")
    return()
endif()

# The program loads the libraries from here, relative to its own directory, both in the build tree and once installed.
set(destination lib/plumbline)
set(output_directory ${PROJECT_BINARY_DIR}/${destination})
file(MAKE_DIRECTORY ${output_directory})

# With SSE, the probe's arithmetic does not alter the game's x87 state. --kill-at exports undecorated names.
set(compile_options -std=c++20 -O2 -msse2 -mfpmath=sse -Wall -Wextra -Wshadow -Werror
    -I${PROJECT_SOURCE_DIR}/harness -I${PROJECT_SOURCE_DIR}/engine/include)
set(link_options -shared -static -s -Wl,--kill-at)

function(add_probe_library name)
    foreach(source IN LISTS ARGN)
        add_custom_command(OUTPUT ${source}.obj
            COMMAND ${PLUMBLINE_MINGW} ${compile_options} -MMD -MF ${source}.d
                    -c ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${source}.obj
            DEPENDS ${source} DEPFILE ${source}.d VERBATIM)
        list(APPEND objects ${source}.obj)
    endforeach()
    add_custom_command(OUTPUT ${output_directory}/${name}
        COMMAND ${PLUMBLINE_MINGW} ${link_options} ${objects} -o ${output_directory}/${name}
        DEPENDS ${objects} VERBATIM)
    if(PLUMBLINE_INSTALL)
        install(FILES ${output_directory}/${name} DESTINATION ${destination})
    endif()
endfunction()

add_probe_library(supersound.dll
    channel.cpp draw_capture.cpp fast_paths.cpp file_access.cpp input.cpp literals.cpp observer.cpp
    probe.cpp registry.cpp snapshot.cpp)
add_probe_library(d3d8.dll null_d3d8.cpp)
add_custom_target(plumbline_probe DEPENDS ${output_directory}/supersound.dll ${output_directory}/d3d8.dll)
add_dependencies(plumbline plumbline_probe)
