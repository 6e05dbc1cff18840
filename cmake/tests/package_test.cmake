# Installs or fetches the project by one METHOD, under SCRATCH, and uses it from outside the source tree.
cmake_minimum_required(VERSION 4.4)

# Runs a command, which must succeed, and leaves what it printed in `output`.
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SCRATCH} RESULT_VARIABLE status
                    OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}: ${status}\n${output}")
    endif()
    return(PROPAGATE output)
endfunction()

function(expect_output pattern)
    if(NOT output MATCHES "${pattern}")
        message(FATAL_ERROR "Expected ${pattern} in:\n${output}")
    endif()
endfunction()

function(check_program prefix)
    run(${prefix}/bin/plumbline verify)
    run(${prefix}/bin/plumbline claims)
    # Corrupting an installed golden shows that the program reads those, and not the source tree's.
    file(WRITE ${prefix}/share/plumbline/golden/tree/climb.json "corrupted")
    execute_process(COMMAND ${prefix}/bin/plumbline verify tree/climb WORKING_DIRECTORY ${SCRATCH}
                    OUTPUT_VARIABLE output ERROR_VARIABLE output)
    expect_output("share/plumbline/golden/tree/climb.json")
endfunction()

function(check_example)
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    run(${CMAKE_COMMAND} -S ${SOURCE}/examples/snapshot -B example -DCMAKE_CXX_COMPILER=${COMPILER} ${ARGN})
    run(${CMAKE_COMMAND} --build example --parallel ${cores})
    run(${SCRATCH}/example/snapshot)
    expect_output("^right: 203\nleft: 37\nright again: 203\n$")
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})

if(METHOD STREQUAL "install")
    run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH}/first)
    file(RENAME ${SCRATCH}/first "${SCRATCH}/moved here")
    check_program("${SCRATCH}/moved here")
elseif(METHOD STREQUAL "deb")
    run(${CMAKE_CPACK_COMMAND} --config ${BUILD}/CPackConfig.cmake -B ${SCRATCH})
    file(GLOB package ${SCRATCH}/*.deb)
    run(dpkg-deb --field ${package} Depends)
    expect_output("libstdc\\+\\+6")
    run(dpkg-deb --extract ${package} root)
    check_program(${SCRATCH}/root/usr)
elseif(METHOD STREQUAL "find_package")
    run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH}/prefix)
    check_example(-DCMAKE_PREFIX_PATH=${SCRATCH}/prefix)
else()
    # A repository of the working tree, so that uncommitted changes are tested too.
    file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/cmake ${SOURCE}/engine DESTINATION ${SCRATCH}/origin)
    set(git git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false)
    run(${git} init --initial-branch=main)
    run(${git} add .)
    run(${git} commit --message "Add the engine")
    check_example(-DPLUMBLINE_URL=file://${SCRATCH}/origin)
endif()

file(REMOVE_RECURSE ${SCRATCH})
