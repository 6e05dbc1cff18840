# The pages are compiled into the program, so that it needs no data files at run time.
add_library(plumbline_pages STATIC)
target_compile_options(plumbline_pages PRIVATE -Wno-overlength-strings)

file(GLOB page_sources CONFIGURE_DEPENDS page/*)
foreach(page IN ITEMS viewer report)
    add_custom_command(OUTPUT ${page}_html.cpp
        COMMAND ${CMAKE_COMMAND} -DPAGE=${CMAKE_CURRENT_SOURCE_DIR}/page/${page}.html -DOUTPUT=${page}_html.cpp
                -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_page.cmake
        DEPENDS embed_page.cmake ${page_sources}
        VERBATIM)
    target_sources(plumbline_pages PRIVATE ${page}_html.cpp)
endforeach()
