# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. Sourcing it moves to the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

job_count=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
# shellcheck disable=SC2034
test_programs=(engine_tests env_tests bot_tests harness_tests)

# list_missing_packages PURPOSE...: prints those of packages.txt that this machine lacks.
list_missing_packages() {
    local purpose package program
    while read -r purpose package program; do
        [[ " $* " == *" $purpose "* ]] || continue
        if [[ -n $program ]]; then
            command -v "$program" >/dev/null || echo "$package"
        elif [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            echo "$package"
        fi
    done <scripts/packages.txt
}

# install_packages PURPOSE...: runs in a subshell that holds a lock, because .ci/run runs scripts concurrently.
install_packages() (
    exec {lock}<scripts/packages.txt
    flock "$lock"
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120)
    mapfile -t missing < <(list_missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Not a Debian system: going on as if it had the equivalents of ${missing[*]}" >&2
        return 0
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Some packages are missing, and so is sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing[*]}" >&2
    "${apt[@]}" update -qq >&2
    "${apt[@]}" install -qq --no-install-recommends "${missing[@]}" >&2 {lock}<&-
)

# require_version NAME MINIMUM COMMAND...: exits unless the first version that COMMAND prints is at least MINIMUM.
require_version() {
    local found
    found=$("${@:3}" 2>/dev/null | grep -m1 -oE '[0-9]+(\.[0-9]+)+' | head -n 1) || true
    if [[ -z $found ]] || ! printf '%s\n' "$2" "$found" | sort --version-sort --check=quiet; then
        echo "Plumbline needs $1 $2 or later, but $3 is ${found:-not on PATH}. See docs/library.md." >&2
        exit 2
    fi
}

# activate_virtual_environment DIRECTORY: creates a Python environment there if there is none, and puts it on PATH.
activate_virtual_environment() {
    require_version Python 3.15 python3 --version
    [[ -x $1/bin/pip ]] || python3 -m venv "$1"
    PATH=$PWD/$1/bin:$PATH
}

install_node_modules() {
    require_version Node.js 26 node --version
    install_packages node
    flock package.json bash -c \
        '[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund' >&2
}

# configure DIRECTORY [CMAKE_OPTION...]. A directory that is already configured keeps its generator.
configure() {
    require_version CMake 4.4 cmake --version
    CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake --log-level=WARNING -S . -B "$@" >&2
}

# configure_instrumented DIRECTORY [CMAKE_OPTION...]: configures a build for a sanitizer.
# Instrumentation causes false warnings, so they are not errors. The Release build checks the warnings.
configure_instrumented() {
    configure "$@" -DPLUMBLINE_TESTS=ON -DPLUMBLINE_QUICK_BUILD=ON -DPLUMBLINE_INSTALL=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF
}

# build DIRECTORY [TARGET...]
build() {
    cmake --build "$1" --parallel "$job_count" --target "${2:-all}" "${@:3}" >&2
}

# run_test_shards COMMAND...: runs a GoogleTest program as one process per processor. CTest would start one process per test,
# which takes longer than most tests under a sanitizer or Wine.
run_test_shards() {
    seq 0 $(($(nproc) - 1)) | GTEST_TOTAL_SHARDS=$(nproc) xargs --max-procs=0 --replace=%shard% \
        env GTEST_SHARD_INDEX=%shard% "$@" --gtest_brief=1
}

# Prints the option that makes Clang use the standard library of the default GCC. Debian's own is too old.
get_clang_library_option() {
    echo "--gcc-install-dir=$(realpath "$(dirname "$(g++ -print-libgcc-file-name)")")"
}

get_gcc_runtime_directory() {
    dirname "$(realpath "$(g++ -print-file-name=libstdc++.so)")"
}

# run_clang_tidy DIRECTORY FILE...: runs clang-tidy with the directory's compile commands.
run_clang_tidy() {
    printf '%s\0' "${@:2}" | xargs --null --max-procs="$job_count" --max-args=1 clang-tidy-22 -p "$1" --quiet \
        --checks=-bugprone-suspicious-include --extra-arg=-fno-caret-diagnostics \
        --extra-arg="$(get_clang_library_option)" \
        --extra-arg=-Wno-ignored-optimization-argument --extra-arg=-Wno-unknown-warning-option \
        --extra-arg=-Wno-unused-command-line-argument
}

get_project_version() {
    grep -oP '^project\(plumbline VERSION \K[0-9.]+' CMakeLists.txt
}
