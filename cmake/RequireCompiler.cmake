# Stops with a clear message if the compiler is too old for the sources, and works around a fault of MinGW GCC.
set(minimum_version_GNU 16)
set(minimum_version_Clang 22)
if(CMAKE_CROSSCOMPILING)  # Cross compilers are published a release later.
    set(minimum_version_GNU 15)
endif()

set(minimum_version ${minimum_version_${CMAKE_CXX_COMPILER_ID}})
if(NOT minimum_version OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_version)
    message(FATAL_ERROR "Plumbline needs GCC 16 or Clang 22, or later, but ${CMAKE_CXX_COMPILER} is "
                        "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CXX to a newer compiler, "
                        "and configure a new build directory.")
endif()

if(MINGW AND PROJECT_IS_TOP_LEVEL)  # GCC assumes that it can align AVX values on the Windows stack, but cannot.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move>)
endif()
