#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

namespace plumbline {

/// Maps a text to its parsed value, for input in which most texts repeat from one frame to the next.
template <typename T>
class TextCache {
public:
    /// Returns the value for `text`, and calls `parse()` only if the cache lacks it.
    template <typename Parser>
    std::shared_ptr<const T> get_or_parse(std::string_view text, Parser parse) {
        auto entry = entries_.find(text);
        if (entry == entries_.end()) entry = entries_.emplace(text, std::make_shared<const T>(parse())).first;
        return entry->second;
    }

    /// Removes each value that only the cache owns.
    void remove_unused() {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.use_count() == 1; });
    }

private:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::unordered_map<std::string, std::shared_ptr<const T>, TextHash, std::equal_to<>> entries_;
};

}  // namespace plumbline
