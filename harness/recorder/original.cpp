#include "recorder/original.hpp"

#include <format>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/sha256.hpp"

namespace plumbline {

std::string read_original_game(const std::filesystem::path& game) {
    constexpr std::uintmax_t original_size = 3'076'719;
    std::error_code error;
    const std::uintmax_t size = file_size(game, error);
    if (error)
        throw InputError(game, "", std::format("{}; give the path of Spelunky.exe itself", error.message()));
    if (size == original_size) {
        std::string bytes = read_file(game);
        if (compute_sha256_hex(bytes) == original_sha256) return bytes;
    }
    throw InputError(
        game, "",
        std::format("this is not the unmodified {} executable, which has {} bytes and the SHA-256 {}",
                    original_name, original_size, original_sha256));
}

Provenance make_original_provenance(const Scenario& scenario) {
    return Provenance{{{"kind", "original"},
                       {"game", std::string(original_name)},
                       {"exe_sha256", std::string(original_sha256)},
                       {std::string(scenario_hash_key), compute_scenario_hash(scenario)}}}
        .copy_with_game_rooms(scenario.uses_game_rooms());
}

}  // namespace plumbline
