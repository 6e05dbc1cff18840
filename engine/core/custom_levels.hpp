#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "gm/binary_serializer.hpp"
#include "plumbline/boot.hpp"

namespace plumbline::engine {

inline constexpr std::string_view level_file_extension = ".LVL";

std::string to_upper_ascii(std::string text);

/// The files `levels/*.lvl` of the game's directory. They are immutable, so copies share them.
class LevelFiles {
public:
    LevelFiles() = default;
    /// Throws `std::invalid_argument` if two level files have paths that differ only in case.
    explicit LevelFiles(const GameFiles& files);

    /// Returns the contents by upper-case file name, which is the order in which Windows lists them.
    const GameFiles& get_files() const;

    void serialize(gm::BinarySerializer& serializer);

private:
    struct Contents;
    void set_files(GameFiles files);

    std::shared_ptr<const Contents> contents_;  // Null if there are no files.
};

/// The globals that link one custom level to the next.
struct CustomLevelChain {
    /// The game's `customLevel`: `rLoadLevel` loads `next_name` instead of showing the menu.
    bool is_active = false;
    std::string first_name{};      ///< The name with which the menu opens.
    std::string typed_name{};      ///< The name that the menu shows.
    std::string name{}, author{};  ///< Of the last level that was loaded.
    std::string next_name{};
    std::string previous_name{};  ///< Selects the entrance of the next level.

    void serialize(gm::BinarySerializer& serializer) {
        serializer(is_active, first_name, typed_name, name, author, next_name, previous_name);
    }
};

}  // namespace plumbline::engine
