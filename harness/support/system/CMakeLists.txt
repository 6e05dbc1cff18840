# Adds the implementation for the target system to plumbline_base. It is a translation unit of its own, so
# that the system's macros reach no other source.
if(WIN32)
    set(system windows)
else()
    set(system posix)
endif()
file(GLOB sources CONFIGURE_DEPENDS libuv/*.cpp ${system}/*.cpp)
target_sources(plumbline_base PRIVATE ${sources})
set_source_files_properties(${sources} TARGET_DIRECTORY plumbline_base PROPERTIES UNITY_GROUP ${system})
target_link_libraries(plumbline_base PRIVATE ${LIBUV_LIBRARY})

if(WIN32)
    # stdc++exp has the console output of std::print.
    target_link_libraries(plumbline_base PUBLIC stdc++exp PRIVATE bcrypt crypt32)
    target_link_libraries(plumbline_base PRIVATE iphlpapi psapi userenv ws2_32)  # libuv needs these.
    # The stack size of Linux, for every thread.
    target_link_options(plumbline_base INTERFACE LINKER:--stack,8388608)

    # Every program needs the manifest, which makes narrow strings UTF-8.
    add_library(plumbline_manifest OBJECT windows/manifest.rc)
    target_include_directories(plumbline_manifest PRIVATE windows)
    set_source_files_properties(windows/manifest.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/windows/manifest.xml)
    add_dependencies(plumbline_base plumbline_manifest)
    target_link_libraries(plumbline_base INTERFACE $<TARGET_OBJECTS:plumbline_manifest>)
endif()
