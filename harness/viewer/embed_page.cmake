# cmake -DPAGE=page/viewer.html -DOUTPUT=viewer_html.cpp -P embed_page.cmake
#
# Inlines the style sheets and modules of PAGE, and writes the result as a C++ function, `get_viewer_html()`.
# The modules share one scope, so no two may declare the same name.
cmake_minimum_required(VERSION 4.4)
cmake_path(GET PAGE PARENT_PATH page_directory)

# Appends a module to `script`, after the modules that it imports.
function(append_module name)
    if(name IN_LIST appended_modules)
        return()
    endif()
    list(APPEND appended_modules ${name})
    file(READ ${page_directory}/${name} source)
    set(import_pattern "\nimport {[^}]*} from \"./([a-z_]+\\.js)\"")
    string(REGEX MATCHALL "${import_pattern}" imports "${source}")
    list(TRANSFORM imports REPLACE "${import_pattern}" "\\1")
    foreach(imported IN LISTS imports)
        append_module(${imported})
    endforeach()
    string(REGEX REPLACE "${import_pattern};" "" source "${source}")
    string(APPEND script "${source}")
    return(PROPAGATE script appended_modules)
endfunction()

file(READ ${PAGE} html)
while(html MATCHES "<link rel=\"stylesheet\" href=\"([^\"]+)\" />")
    file(READ ${page_directory}/${CMAKE_MATCH_1} style)
    string(REPLACE "${CMAKE_MATCH_0}" "<style>\n${style}</style>" html "${html}")
endwhile()
string(REGEX MATCH "<script type=\"module\" src=\"([^\"]+)\">" tag "${html}")
append_module(${CMAKE_MATCH_1})
string(REPLACE "${tag}" "<script type=\"module\">\n${script}" html "${html}")

cmake_path(GET OUTPUT STEM output_stem)
file(WRITE ${OUTPUT} "#include <string_view>
namespace plumbline {
std::string_view get_${output_stem}() { return R\"page(${html})page\"; }
}
")
