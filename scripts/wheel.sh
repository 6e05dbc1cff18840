# shellcheck shell=bash
# Builds the Python wheel. Source it after common.sh.

# build_wheel OUTPUT_DIRECTORY: builds in `build`, so that the wheel reuses the objects that are already there.
# It needs an active virtual environment, and leaves the module's compile commands in build/python.
build_wheel() {
    local status=0
    # Without build isolation, the paths of the module's headers are the same in every run.
    pip install --quiet nanobind numpy scikit-build-core
    CMAKE_BUILD_PARALLEL_LEVEL=${job_count:?} pip wheel --quiet --no-build-isolation --no-deps --wheel-dir "$1" . \
        -C build-dir=build -C cmake.define.CMAKE_COMPILE_WARNING_AS_ERROR=ON \
        -C cmake.define.PLUMBLINE_TESTS=ON -C cmake.define.PLUMBLINE_INSTALL=ON || status=$?
    ((status != 0)) || cp build/compile_commands.json build/python/
    configure build -DPLUMBLINE_PYTHON=OFF -U 'SKBUILD*' -U '*Python*' -U PYTHON_EXECUTABLE -U 'NB_*' -U 'nanobind*' \
        -U CMAKE_INSTALL_PREFIX -U CMAKE_PREFIX_PATH -U CMAKE_MODULE_PATH
    return $status
}
