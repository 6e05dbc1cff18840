# Makes the installed program and Python module depend only on what every recent Linux has.
# They link the C++ runtime statically, and have their own copies of the libraries whose versions differ between systems.

# Functions of the shared toml++ would throw from the system's runtime, so they are linked statically too.
set(source ${PROJECT_BINARY_DIR}/toml_implementation.cpp)
file(CONFIGURE OUTPUT ${source} CONTENT "#define TOML_IMPLEMENTATION\n#include <toml++/toml.h>\n")
add_library(plumbline_toml OBJECT ${source})
target_link_libraries(plumbline_toml PRIVATE tomlplusplus::tomlplusplus)
target_compile_definitions(plumbline_toml PRIVATE TOML_ENABLE_FORMATTERS=0)
target_compile_options(plumbline_toml PRIVATE $<$<CONFIG:Release>:-O1> -w)
set_target_properties(plumbline_toml PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)

foreach(target IN ITEMS plumbline _native)
    if(TARGET ${target})
        target_link_libraries(${target} PRIVATE plumbline_toml)
        # --exclude-libs hides this copy of the runtime from the system's, which other libraries load.
        target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL LINKER:--as-needed)
    endif()
endforeach()

# plumbline_install_libraries(<target> <destination> [<install option>...])
# Installs the shared libraries of <target>, each as a regular file with the name that the loader looks for.
function(plumbline_install_libraries target destination)
    install(CODE "
        file(GET_RUNTIME_DEPENDENCIES MODULES \"$<TARGET_FILE:${target}>\" RESOLVED_DEPENDENCIES_VAR libraries
             PRE_INCLUDE_REGEXES \"^lib(gif|nettle|png|simdjson|uv)\" PRE_EXCLUDE_REGEXES .)
        set(destination \"${destination}\")" ${ARGN})
    install(CODE [[
        cmake_path(ABSOLUTE_PATH destination BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
        foreach(library IN LISTS libraries)
            cmake_path(GET library FILENAME name)
            file(REAL_PATH "${library}" library)
            file(INSTALL "${library}" DESTINATION "${destination}" RENAME "${name}")
        endforeach()]] ${ARGN})
endfunction()

# Otherwise CMake pads the built file's search path with empty entries, which mean the current directory.
set(rpath_properties BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
set_target_properties(plumbline PROPERTIES INSTALL_RPATH $ORIGIN/../lib/plumbline ${rpath_properties})
if(PLUMBLINE_INSTALL)
    plumbline_install_libraries(plumbline lib/plumbline)
endif()
if(PLUMBLINE_PYTHON AND SKBUILD)
    set_target_properties(_native PROPERTIES INSTALL_RPATH $ORIGIN/libraries ${rpath_properties})
    plumbline_install_libraries(_native plumbline/libraries COMPONENT python EXCLUDE_FROM_ALL)
    plumbline_install_libraries(plumbline ${SKBUILD_DATA_DIR}/lib/plumbline COMPONENT python EXCLUDE_FROM_ALL)
endif()
