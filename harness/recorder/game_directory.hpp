#pragma once

#include <filesystem>
#include <set>

#include "plumbline/boot.hpp"
#include "recorder/installation.hpp"
#include "support/files.hpp"

namespace plumbline {

/// Returns the files that the game finds at `boot`: its `files`, settings.cfg and keys.cfg.
GameFiles make_boot_files(const Boot& boot);

/// A temporary installation of the game, with the probe's libraries.
class GameDirectory {
public:
    explicit GameDirectory(const Installation& installation);

    const std::filesystem::path& get_path() const { return directory_.get_path(); }

    /// Marks the directory's current entries as the program's own, which `replace_files` never changes.
    void protect_entries();

    /// Removes every file that earlier scenarios or the game wrote. Returns false if one remains.
    bool try_remove_files() const;

    /// Removes those files, and writes `files`. Throws `GameError`
    /// for a path that leaves the directory or could be loaded as a program.
    void replace_files(const GameFiles& files) const;

private:
    TemporaryDirectory directory_;
    std::set<std::filesystem::path> protected_entries_;
};

}  // namespace plumbline
