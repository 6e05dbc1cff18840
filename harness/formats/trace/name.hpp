#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "plumbline/state.hpp"

namespace plumbline {

/// The standard fields of the trace format in output order: the world's fields, then an instance's.
inline constexpr auto standard_fields = [] {
    std::array<std::string_view, world_field_names.size() + field_names.size() + 4> names{};
    std::size_t count = 0;
    for (const std::string_view name : world_field_names) names[count++] = name;
    names[count++] = "room";
    names[count++] = "level";
    names[count++] = "object";
    for (const std::string_view name : field_names) {
        if (name == "frame") names[count++] = "sprite";
        names[count++] = name;
    }
    return names;
}();

/// The name of a field, an object or a sprite, interned so that copies and comparisons use an integer.
/// The name need not be in the engine's catalogue. Construction is thread-safe.
class Name {
public:
    static constexpr std::size_t max_length = 1024;

    /// The empty name.
    constexpr Name() = default;
    /// Throws `InputError` if the text exceeds `max_length`, or the process already has 262,144 distinct
    /// names.
    explicit Name(std::string_view text);

    static constexpr Name from_standard_field(std::string_view text) {
        std::uint32_t index = 0;
        while (standard_fields.at(index) != text) ++index;
        return from_index(index);
    }
    static constexpr Name from_index(std::size_t index) {
        return std::bit_cast<Name>(static_cast<std::uint32_t>(index));
    }

    /// The returned text is valid until the program exits.
    std::string_view get_text() const;
    /// Indices are contiguous from 0. A standard field's index is its index in `standard_fields`.
    constexpr std::uint32_t get_index() const { return index_; }
    constexpr bool is_standard() const { return index_ < standard_fields.size(); }

    bool operator==(const Name&) const = default;
    /// The field order of a trace: standard fields first, then other fields in lexicographic order.
    bool operator<(Name other) const {
        return is_standard() || other.is_standard() ? index_ < other.index_ : get_text() < other.get_text();
    }

private:
    std::uint32_t index_ = standard_fields.size();
};

constexpr Name get_field_name(Field field) {
    return Name::from_standard_field(field_names[static_cast<std::size_t>(field)]);
}
constexpr Name get_field_name(WorldField field) { return Name::from_index(static_cast<std::size_t>(field)); }

namespace fields {
inline constexpr Name rng = get_field_name(WorldField::rng);
/// The room and the level are assigned only on a step that changes room. The room's value is a name.
inline constexpr Name room = Name::from_standard_field("room");
inline constexpr Name level = Name::from_standard_field("level");
inline constexpr Name object = Name::from_standard_field("object");
inline constexpr Name sprite = Name::from_standard_field("sprite");
inline constexpr Name x = get_field_name(Field::x);
inline constexpr Name y = get_field_name(Field::y);
inline constexpr Name active = get_field_name(Field::active);
}  // namespace fields

inline constexpr auto standard_world_fields = std::span(standard_fields).first<fields::object.get_index()>();
inline constexpr auto standard_instance_fields =
    std::span(standard_fields).subspan<fields::object.get_index()>();

/// Whether the value of the standard field `field` is a name. Other standard fields are numeric.
constexpr bool is_name_field(Name field) {
    return field == fields::object || field == fields::sprite || field == fields::room;
}

/// Whether `field` is outside the standard fields of its owner, which is the world or an instance.
constexpr bool is_extra_field(Name field, bool is_world_field) {
    return !field.is_standard() || is_world_field != (field.get_index() < fields::object.get_index());
}

Name get_trace_name(Object object);
Name get_trace_name(Sprite sprite);

/// Whether this is one of the game's controller objects, which traces omit.
bool is_controller_object(Name object);

/// A field value: a number, a name, or absent. Equality is bitwise, so -0.0 differs from 0.
class Value {
public:
    constexpr Value() = default;
    constexpr Value(double number) : bits_(std::bit_cast<std::uint64_t>(number)) {}
    constexpr Value(Name name) : bits_(name_tag | name.get_index()) {}

    constexpr bool is_absent() const { return bits_ == absent_bits; }
    constexpr bool is_name() const { return (bits_ & absent_bits) == name_tag; }
    constexpr bool is_number() const { return bits_ < name_tag; }

    /// Returns NaN if the value is not a number.
    constexpr double get_number() const { return std::bit_cast<double>(bits_); }
    /// Returns the empty name if the value is not a name.
    constexpr Name get_name() const {
        return is_name() ? Name::from_index(static_cast<std::uint32_t>(bits_)) : Name();
    }

    /// Formats the value for display: 1.5, sBrick, "" or absent.
    std::string to_string() const;
    /// Formats the value as JSON: 1.5, "sBrick" or null. Non-finite numbers become strings: "nan", "inf".
    std::string to_json() const;

    bool operator==(const Value&) const = default;

private:
    // Both constants are NaN bit patterns that neither JSON parsing nor arithmetic produces.
    static constexpr std::uint64_t name_tag = 0xFFFE'0000'0000'0000;
    static constexpr std::uint64_t absent_bits = 0xFFFF'0000'0000'0000;

    std::uint64_t bits_ = absent_bits;
};

}  // namespace plumbline
