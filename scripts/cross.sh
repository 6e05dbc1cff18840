# shellcheck shell=bash
# Cross-building for AArch64 Linux and for Windows, on Debian. Source it after common.sh.
# The compilers and libraries are installed under build-cross/ on first use.

cross_directory=$PWD/build-cross

# install_cross_compiler DIRECTORY PACKAGE: Debian's cross compilers are too old, so this is conda-forge's newest.
install_cross_compiler() {
    [[ ! -e $1/installed ]] || return 0
    require_version micromamba 2 micromamba --version
    rm -rf "$1"
    micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2" >&2
    touch "$1/installed"
}

# run_private_apt DIRECTORY ARGUMENT...: runs apt-get with its state in DIRECTORY, so that the machine's is unchanged.
run_private_apt() {
    mkdir -p "$1"/{lists,archives}/partial
    touch "$1/status"
    apt-get -qq -o APT::Sandbox::User=root -o Dir::State="$1" -o Dir::State::status="$1/status" -o Dir::Cache="$1" "${@:2}"
}

# unpack_aarch64_libraries DIRECTORY: unpacks Debian's AArch64 builds of the libraries.
unpack_aarch64_libraries() {
    local root=$1 package
    local apt=(run_private_apt "$root/apt" -o APT::Architecture=arm64 -o APT::Architectures=arm64)
    "${apt[@]}" update
    # shellcheck disable=SC2046
    "${apt[@]}" install --download-only --no-install-recommends libc6-dev \
        $(awk '$1 == "build" && $2 ~ /-dev$/ { print $2 }' scripts/packages.txt)
    for package in "$root"/apt/archives/*.deb; do dpkg --extract "$package" "$root"; done
    # Links to /lib would lead out of the directory.
    find "$root" -type l -lname '/*' -exec sh -c 'ln -sfn "$0$(readlink "$1")" "$1"' "$root" {} \;
    rm -r "$root/apt"
    touch "$root/unpacked"
}

aarch64_root=$cross_directory/aarch64/root
aarch64_compiler=$cross_directory/aarch64/toolchain/bin/aarch64-conda-linux-gnu-g++

get_aarch64_runtime_directory() {
    dirname "$("$aarch64_compiler" -print-libgcc-file-name)"
}

# configure_aarch64 DIRECTORY [CMAKE_OPTION...]
configure_aarch64() {
    install_packages build
    install_cross_compiler "$cross_directory/aarch64/toolchain" gxx_impl_linux-aarch64
    [[ -e $aarch64_root/unpacked ]] || unpack_aarch64_libraries "$aarch64_root" >&2
    # That compiler does not search Debian's multiarch directories by itself.
    local libraries=$aarch64_root/usr/lib/aarch64-linux-gnu
    configure "$1" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_CXX_COMPILER="$aarch64_compiler" -DCMAKE_SYSROOT="$aarch64_root" \
        -DCMAKE_LIBRARY_ARCHITECTURE=aarch64-linux-gnu \
        -DCMAKE_CXX_FLAGS="-Wno-psabi -B$libraries -idirafter $aarch64_root/usr/include/aarch64-linux-gnu" \
        -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$(get_aarch64_runtime_directory):$libraries:$aarch64_root/lib/aarch64-linux-gnu" \
        "${@:2}"
}

# run_aarch64 PROGRAM [ARGUMENT...]
run_aarch64() {
    install_packages qemu
    qemu-aarch64 -L "$aarch64_root" -E LD_LIBRARY_PATH="$(get_aarch64_runtime_directory)" "$@"
}

# unpack_debian_sources DIRECTORY PACKAGE...: unpacks each source package, with Debian's patches, into DIRECTORY/PACKAGE.
unpack_debian_sources() (
    mkdir -p "$1/apt/sources"
    cd "$1" || exit
    # The machine's own Debian mirrors, as sources.
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' |
        grep -E " $(source /etc/os-release && echo "$VERSION_CODENAME")(-security)? main$" | sort -u >apt/sources.list
    local package
    local apt=(run_private_apt "$PWD/apt" -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts="$PWD/apt/sources")
    "${apt[@]}" update
    "${apt[@]}" source --download-only "${@:2}"
    for package in "${@:2}"; do dpkg-source --extract --no-check -q "$package"_*.dsc "$package"; done
)

windows_directory=$cross_directory/windows
windows_options=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64
    -DCMAKE_CXX_COMPILER="$windows_directory/toolchain/bin/x86_64-w64-mingw32-g++"
    -DCMAKE_RC_COMPILER="$windows_directory/toolchain/bin/x86_64-w64-mingw32-windres")

# Debian has no Windows builds of most of the libraries, so this compiles its sources into static libraries.
build_windows_libraries() {
    local work_directory=$windows_directory/libraries-build prefix=$windows_directory/libraries
    cmp --silent cmake/windows/CMakeLists.txt "$prefix/CMakeLists.txt" && return
    rm -rf "$work_directory" "$prefix"
    unpack_debian_sources "$work_directory/sources" cli11 giflib googletest libpng1.6 libuv1 nlohmann-json3 \
        rapidcheck simdjson tomlplusplus zlib
    cmake --log-level=WARNING -G Ninja -S cmake/windows -B "$work_directory" "${windows_options[@]}" \
        -DCMAKE_C_COMPILER="$windows_directory/toolchain/bin/x86_64-w64-mingw32-gcc" \
        -DSOURCES="$work_directory/sources" -DCMAKE_INSTALL_PREFIX="$prefix"
    build "$work_directory"
    cmake --install "$work_directory" >"$work_directory/install.log"
    rm -r "$work_directory"
    cp cmake/windows/CMakeLists.txt "$prefix"
}

# configure_windows DIRECTORY [CMAKE_OPTION...]. The programs are static, and need no DLL but those of Windows.
configure_windows() {
    require_version CMake 4.4 cmake --version
    install_packages build mingw windows
    install_cross_compiler "$windows_directory/toolchain" gxx_impl_win-64
    build_windows_libraries >&2
    configure "$1" "${windows_options[@]}" -DCMAKE_EXE_LINKER_FLAGS=-static -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
        -DCMAKE_FIND_ROOT_PATH="$windows_directory/libraries" -DCMAKE_PREFIX_PATH=/ \
        -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER "${@:2}"
}

# Makes `wine` use a private 64-bit prefix with no display, until the shell exits. Sets the EXIT trap.
start_wine() {
    install_packages wine64
    export WINEPREFIX=$windows_directory/wine WINEARCH=win64 WINEDEBUG=-all DISPLAY='' WAYLAND_DISPLAY='' \
        WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;d3d8=n' LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX/bin"
    # Debian's 64-bit Wine has no preloader, so a process fails to start if its randomized heap covers the fixed address
    # 0x7ffe0000. That is one process in several thousand. A container may forbid setarch.
    if setarch --addr-no-randomize true; then
        printf '#!/bin/sh\nexec setarch --addr-no-randomize %q "$@"\n' "$(command -v wine)" >"$WINEPREFIX/bin/wine"
        chmod +x "$WINEPREFIX/bin/wine"
        PATH=$WINEPREFIX/bin:$PATH
    fi
    # The game needs a sound device, and the probe's d3d8.dll in place of Wine's.
    export ALSA_CONFIG_PATH=$WINEPREFIX/alsa.conf
    echo 'pcm.!default { type null }' >"$ALSA_CONFIG_PATH"
    if ! wineserver --persistent; then
        echo "Wine cannot start a server for $WINEPREFIX; another script may be using that prefix." >&2
        exit 2
    fi
    trap 'wineserver --kill || true' EXIT
    # Wine's background processes keep the streams of the command that starts them.
    wine reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null /f >"$WINEPREFIX/boot.log" 2>&1
    wine reg add 'HKCU\Software\Wine\Drivers' /v Audio /d alsa /f >>"$WINEPREFIX/boot.log" 2>&1
}
