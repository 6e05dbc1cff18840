#include "core/custom_levels.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace plumbline::engine {
namespace {

void transfer_files(gm::BinarySerializer& serializer, const GameFiles& files) {
    std::uint64_t file_count = files.size();
    serializer(file_count);
    for (const auto& [name, text] : files) {
        // A serializer that does not load writes to no member.
        serializer(const_cast<std::string&>(name), const_cast<std::string&>(text));
    }
}

}  // namespace

struct LevelFiles::Contents {
    GameFiles files;
    std::uint64_t hash;
};

std::string to_upper_ascii(std::string text) {
    for (char& character : text) {
        if (character >= 'a' && character <= 'z') character = static_cast<char>(character - 'a' + 'A');
    }
    return text;
}

LevelFiles::LevelFiles(const GameFiles& files) {
    constexpr std::string_view directory = "LEVELS/";
    GameFiles levels;
    for (const auto& [path, text] : files) {
        const std::string upper_path = to_upper_ascii(path);
        if (!upper_path.starts_with(directory)) continue;
        std::string name = upper_path.substr(directory.size());
        // Quirk: `*.lvl` also matches a longer extension, through the file's 8.3 alias.
        const std::size_t dot = std::min(name.rfind('.'), name.size());
        if (name.contains('/') || !name.substr(dot).starts_with(level_file_extension)) continue;
        if (std::ranges::any_of(name, [](unsigned char byte) { return byte > '~'; }))
            throw std::invalid_argument("files has a level whose name is not ASCII: " + path);
        if (!levels.emplace(std::move(name), text).second)
            throw std::invalid_argument("files has two paths that differ only in case: " + path);
    }
    set_files(std::move(levels));
}

const GameFiles& LevelFiles::get_files() const {
    static const GameFiles no_files;
    return contents_ ? contents_->files : no_files;
}

void LevelFiles::set_files(GameFiles files) {
    gm::BinarySerializer hasher;
    transfer_files(hasher, files);
    contents_ = files.empty() ? nullptr : std::make_shared<Contents>(std::move(files), hasher.get_hash());
}

void LevelFiles::serialize(gm::BinarySerializer& serializer) {
    std::uint64_t value = contents_ ? contents_->hash : 0;
    if (serializer.is_hashing()) return serializer(value);
    if (!serializer.is_loading()) return transfer_files(serializer, get_files());
    GameFiles files;
    for (serializer(value); value > 0; --value) {
        std::string name;
        serializer(name);
        serializer(files[name]);
    }
    set_files(std::move(files));
}

}  // namespace plumbline::engine
