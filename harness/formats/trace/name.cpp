#include "formats/trace/name.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// The text of each non-standard name, by index. The array never reallocates, so reads need no lock.
constinit std::array<std::string_view, std::size_t{1} << 18U> interned_texts{};

[[gnu::noinline]] std::uint32_t intern_name(std::string_view text) {
    static std::mutex mutex;
    static auto indices = [] {
        std::unordered_map<std::string, std::uint32_t> initial_indices;
        for (const std::string_view name : standard_fields)
            initial_indices.emplace(name, initial_indices.size());
        initial_indices.emplace("", Name().get_index());
        return initial_indices;
    }();

    if (text.size() > Name::max_length) {
        throw InputError(
            std::format("the name {} is over {} bytes long", quote_text(text), Name::max_length));
    }
    const std::scoped_lock lock(mutex);
    const auto [entry, is_new] = indices.try_emplace(std::string(text), indices.size());
    if (is_new && entry->second == interned_texts.size()) {
        indices.erase(entry);
        throw InputError(std::format("the input exceeds the limit of {}",
                                     format_count(interned_texts.size(), "distinct name")));
    }
    if (is_new) interned_texts[entry->second] = entry->first;
    return entry->second;
}

template <typename Enum>
std::vector<Name> intern_catalogue_names(std::size_t count) {
    std::vector<Name> names;
    names.reserve(count);
    for (std::size_t index = 0; index < count; ++index) names.emplace_back(name_of(static_cast<Enum>(index)));
    return names;
}

}  // namespace

Name::Name(std::string_view text) {
    // Readers construct a name for every key, so a per-thread cache avoids the lock in most calls.
    thread_local std::array<std::uint32_t, 4096> index_cache{};
    std::size_t hash = 0;
    for (const char c : text) hash = hash * 33 + static_cast<unsigned char>(c);
    std::uint32_t& cached_index = index_cache[hash % index_cache.size()];
    if (from_index(cached_index).get_text() != text) cached_index = intern_name(text);
    index_ = cached_index;
}

std::string_view Name::get_text() const {
    return is_standard() ? standard_fields[index_] : interned_texts[index_];
}

Name get_trace_name(Object object) {
    static const auto names = intern_catalogue_names<Object>(object_count());
    return names[static_cast<std::size_t>(object)];
}

Name get_trace_name(Sprite sprite) {
    static const auto names = intern_catalogue_names<Sprite>(sprite_count());
    return names[static_cast<std::size_t>(sprite)];
}

bool is_controller_object(Name object) {
    static const std::array names{Name("oScreen"), Name("oGlobals"),   Name("oGamepad"), Name("oGame"),
                                  Name("oLevel"),  Name("oLoadLevel"), Name("oMusic"),   Name("oRoom")};
    return std::ranges::contains(names, object);
}

std::string Value::to_string() const {
    if (is_absent()) return "absent";
    if (is_number()) return format_number(get_number());
    return get_name() != Name() ? std::string(get_name().get_text()) : to_json();
}

std::string Value::to_json() const {
    if (is_absent()) return "null";
    if (is_name()) return to_json_string(get_name().get_text());
    return std::isfinite(get_number()) ? to_string() : to_json_string(to_string());
}

}  // namespace plumbline
