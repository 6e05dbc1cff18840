#include "formats/scenario/game_layouts.hpp"

#include <map>
#include <mutex>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {

const Layouts& load_game_layouts(const std::filesystem::path& game) try {
    static std::mutex mutex;
    static std::map<std::filesystem::path, Layouts> cache;
    const std::scoped_lock lock(mutex);
    if (!cache.contains(game)) cache.emplace(game, Layouts::of_game(game));
    return cache.at(game);
} catch (const std::invalid_argument& error) {
    throw InputError(sanitize_text(error.what()));
}

}  // namespace plumbline
