# Writes ${PROJECT_BINARY_DIR}/copyright: NOTICE, and the licences of the libraries that the packages contain.
# The licences are those of Debian's packages, so another system's file has only NOTICE.
block()
    file(READ ${PROJECT_SOURCE_DIR}/NOTICE text)
    file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages.txt packages REGEX "^build .*-dev$")
    list(TRANSFORM packages REPLACE "^build +" "")
    foreach(package IN LISTS packages ITEMS mingw-w64-common)
        if(EXISTS /usr/share/doc/${package}/copyright)
            file(READ /usr/share/doc/${package}/copyright licence)
            string(APPEND text "\n======== Third-party code: Debian's ${package} ========\n\n${licence}")
        endif()
    endforeach()

    # Debian's files refer to the common licences by path.
    string(REGEX MATCHALL "/usr/share/common-licenses/[-A-Za-z0-9.]*[A-Za-z0-9]" licence_files "${text}")
    list(REMOVE_DUPLICATES licence_files)
    foreach(licence_file IN LISTS licence_files)
        if(EXISTS ${licence_file})
            file(READ ${licence_file} licence)
            string(APPEND text "\n======== ${licence_file} ========\n\n${licence}")
        endif()
    endforeach()
    file(WRITE ${PROJECT_BINARY_DIR}/copyright "${text}")
endblock()

if(PLUMBLINE_INSTALL)
    install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)
endif()
if(PLUMBLINE_PYTHON AND SKBUILD)
    install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${SKBUILD_DATA_DIR}/share/doc/plumbline
            COMPONENT python EXCLUDE_FROM_ALL)
endif()
