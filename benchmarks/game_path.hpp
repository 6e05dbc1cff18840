#pragma once

#include <cstdlib>
#include <filesystem>

#include "plumbline/generation.hpp"

namespace plumbline {

/// Returns the value of SPELUNKY_EXE, or an empty path if it is not set.
inline std::filesystem::path get_benchmark_game() {
    const char* game = std::getenv("SPELUNKY_EXE");
    return game != nullptr ? game : "";
}

/// Returns the game's layouts if SPELUNKY_EXE is set, and otherwise Plumbline's own.
inline Layouts load_benchmark_layouts() {
    return get_benchmark_game().empty() ? Layouts{} : Layouts::of_game(get_benchmark_game());
}

}  // namespace plumbline
