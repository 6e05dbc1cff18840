#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/error.hpp"

namespace plumbline {

/// A value in a user-written JSON file. If the value has the wrong type or range, each accessor throws an
/// `InputError` with the value's path, such as `inputs[2].button`.
class JsonInput {
public:
    /// The outermost value in memory. Paths are computed from it only to report an error.
    struct Root {
        const nlohmann::json& value;
        const std::filesystem::path& file;
        /// If `value` is an element of a `StreamedArray`: the key of that array, and the element's index.
        std::string_view array_key{};
        std::size_t element_index = 0;
    };

    JsonInput(const nlohmann::json& value, const Root& root) : value_(&value), root_(&root) {}

    [[noreturn]] void throw_error(std::string_view problem) const;

    /// Requires an object that has no key outside `keys`.
    void require_known_keys(std::initializer_list<std::string_view> keys) const;
    std::optional<JsonInput> find_member(std::string_view key) const;
    JsonInput operator[](std::string_view key) const;
    std::vector<std::pair<std::string, JsonInput>> get_members() const;
    std::vector<JsonInput> get_elements() const;

    const std::string& get_string() const;
    double get_number() const;
    /// Accepts `220.0` as an integer.
    int get_integer(std::int64_t min_value, std::int64_t max_value) const;
    bool get_boolean() const;
    /// Returns the index of this string in `choices`, ignoring case. `noun` names the choices in errors.
    std::size_t get_choice_index(std::span<const std::string_view> choices, std::string_view noun) const;

private:
    void require_type(bool is_satisfied, std::string_view expected) const;

    const nlohmann::json* value_;
    const Root* root_;
};

/// Calls `parse` with the string of `input`, and adds the path of `input` to any `InputError`.
template <typename Parse>
auto parse_json_string(const JsonInput& input, Parse parse) {
    const std::string& text = input.get_string();
    try {
        return parse(text);
    } catch (const InputError& error) {
        input.throw_error(error.what());
    }
}

/// An array in the root object that can be too large for memory. Each object in it is passed to `on_element`
/// and then discarded.
struct StreamedArray {
    std::string_view key;
    std::function<void(const JsonInput&)> on_element;
};

/// Parses JSON that may have comments and a byte-order mark, and calls `read` with the root value. Throws
/// `InputError` for malformed JSON, a duplicate key, or excessive nesting.
void read_json(std::string_view text, const std::filesystem::path& file,
               const std::function<void(const JsonInput&)>& read, const StreamedArray& streamed_array = {});

}  // namespace plumbline
