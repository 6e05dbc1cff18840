find_package(Python 3.15 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native FREE_THREADED NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
plumbline_set_unity_groups(_native)
target_link_libraries(_native PRIVATE plumbline_base)
target_compile_definitions(_native PRIVATE PLUMBLINE_VERSION="${PROJECT_VERSION}")
# GCC wrongly reports the arguments that nanobind converts as uninitialised.
target_compile_options(_native PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
foreach(library IN ITEMS nanobind-static nanobind-static-ft)  # The second replaces the first without a GIL.
    if(TARGET ${library})
        target_compile_options(${library} PRIVATE -w)
    endif()
endforeach()

nanobind_add_stub(_native_stub MODULE _native OUTPUT _native.pyi DEPENDS _native
                  PYTHON_PATH $<TARGET_FILE_DIR:_native> PATTERN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/stub_patterns.txt)

# The contents of the wheel. pip puts the program in bin/ of the Python environment, and its data in the sibling
# directories where the program looks for them.
set(wheel_only COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS _native LIBRARY DESTINATION plumbline ${wheel_only})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi DESTINATION plumbline ${wheel_only})
if(SKBUILD)
    install(TARGETS plumbline RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} ${wheel_only})
    foreach(directory IN ITEMS scenarios golden claims schemas examples)
        install(DIRECTORY ${PROJECT_SOURCE_DIR}/${directory} DESTINATION ${SKBUILD_DATA_DIR}/share/plumbline
                ${wheel_only} PATTERN __pycache__ EXCLUDE)
    endforeach()
    if(TARGET plumbline_probe)
        install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/plumbline DESTINATION ${SKBUILD_DATA_DIR}/lib ${wheel_only})
    endif()
endif()
