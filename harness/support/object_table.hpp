#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include "plumbline/catalogue.hpp"
#include "support/catalogue_names.hpp"

namespace plumbline {

/// Classifies the game's objects: maps each to a `Value` by its ancestors, with constant-time lookup.
template <class Value>
class ObjectTable {
public:
    /// Object names. Each selects that object and all objects that inherit from it.
    using Families = std::initializer_list<std::string_view>;

    struct Rule {
        Value value;
        Families families;
    };

    /// Objects that no rule selects have `default_value`. A later rule overrides an earlier one.
    /// Throws `InputError` for an unknown object name.
    explicit ObjectTable(const Value& default_value, std::initializer_list<Rule> rules = {})
        : default_value_(default_value), values_(object_count(), default_value) {
        for (const Rule& rule : rules)
            update_families(rule.families, [&](Value& value) { value = rule.value; });
    }

    /// For each of `families`, calls `update` on the value of every object that it selects.
    void update_families(Families families, const std::invocable<Value&> auto& update) {
        for (const std::string_view name : families) {
            const Object family = parse_object_name(name);
            for (std::size_t index = 0; index < values_.size(); ++index) {
                if (is_a(static_cast<Object>(index), family)) update(values_[index]);
            }
        }
    }

    const Value& operator[](Object object) const { return values_[std::to_underlying(object)]; }

    /// Returns the default value if the game has no object called `object_name`.
    const Value& get_by_name(std::string_view object_name) const {
        const auto object = object_named(object_name);
        return object ? (*this)[*object] : default_value_;
    }

private:
    Value default_value_;
    std::vector<Value> values_;
};

}  // namespace plumbline
