#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

/// Delphi's calling convention: the first three integers in eax, edx and ecx, the rest on the stack. Delphi
/// pushes stack arguments left to right, so the probe declares them in reverse order.
#define DELPHI __attribute__((regparm(3), stdcall))

/// The memory layout of the GameMaker 8.0 runner. The addresses are valid only for the executable whose
/// SHA-256 the recorder accepts.
namespace plumbline::runner {

using Address = std::uintptr_t;

template <typename Type>
Type& access_memory(Address address) {
    return *reinterpret_cast<Type*>(address);  // NOLINT(performance-no-int-to-ptr): the addresses are fixed
}

template <typename Result = void, typename... Arguments>
Result call_function(Address function, Arguments... arguments) {
    using Pointer = Result(DELPHI*)(Arguments...);
    return reinterpret_cast<Pointer>(&access_memory<char>(function))(arguments...);
}

template <typename Type>
Address get_address(Type* pointer) {
    return reinterpret_cast<Address>(pointer);
}

/// Returns a variable of another Delphi unit, which the runner accesses through the pointer at `reference`.
template <typename Type>
Type& access_imported(Address reference) {
    return *access_memory<Type*>(reference);
}

/// A Delphi string: null when empty, with its reference count and length stored before its characters.
struct String {
    char* characters;

    std::string_view get_view() const {
        if (characters == nullptr) return {};
        return {characters, access_memory<std::size_t>(get_address(characters) - 4)};
    }
};

/// Owns the memory of a constant Delphi string, which the runner copies and never frees.
class ConstantString {
public:
    explicit ConstantString(std::string_view text) : bytes_(header_size, '\0') {
        const std::array<std::int32_t, 2> header{-1, static_cast<std::int32_t>(text.size())};
        std::memcpy(bytes_.data(), header.data(), header_size);
        bytes_ += text;
    }
    String get_string() { return {bytes_.size() == header_size ? nullptr : &bytes_[header_size]}; }

private:
    static constexpr std::size_t header_size = 8;
    std::string bytes_;
};

struct Value {
    std::int32_t is_string;
    alignas(8) double real;
    String string;
};
static_assert(sizeof(Value) == 24);

struct Variable {
    std::int32_t id;
    Value value;
    Value** rows;  ///< A dynamic array of dynamic arrays. Element [0, 0] is stored in `value` instead.
};
static_assert(sizeof(Variable) == 40);
inline constexpr std::int32_t first_variable_id = 100000;

struct VariableList {
    void* methods;
    Variable* items;
    std::size_t count;

    std::span<const Variable> get_variables() const { return {items, count}; }
};

struct Box {
    std::int32_t left, top, right, bottom;
};

/// An opaque type that is accessed only through pointers into the runner's memory.
struct Instance {
    template <typename Type>
    const Type& get_field(Address offset) const {
        return access_memory<Type>(get_address(this) + offset);
    }

    std::int32_t get_id() const { return get_field<std::int32_t>(0x04); }
    std::int32_t get_sprite() const { return get_field<std::int32_t>(0x08); }
    const Box& get_box() const { return get_field<Box>(0xb8); }
    std::int32_t get_object() const { return get_field<std::int32_t>(0xcc); }
    const VariableList& get_variables() const {
        return access_memory<VariableList>(get_field<Address>(0x104));
    }
    bool is_destroyed() const { return get_field<bool>(0x108); }
};

/// The routines that render a sprite: without, and with, a scale, an angle, a colour and an alpha.
inline constexpr Address draw_plain_sprite_address = 0x4a5a58, draw_sprite_address = 0x4a5aa4;

using Instances = std::span<Instance* const>;

inline Address get_room() { return access_imported<Address>(0x58fac4); }
inline Instances get_active_instances() {
    return {access_memory<Instance**>(get_room() + 0x6c), access_memory<std::size_t>(get_room() + 0x68)};
}
inline Instances get_inactive_instances() {
    return {access_memory<Instance**>(get_room() + 0x74), access_memory<std::size_t>(get_room() + 0x70)};
}
inline Address get_first_view() { return call_function<Address>(0x4ad5d4, get_room(), 0); }
inline std::int32_t get_room_index() { return access_imported<std::int32_t>(0x58f408); }
inline std::int32_t get_next_room() { return access_imported<std::int32_t>(0x58f604); }
inline bool is_room_change_pending() { return get_next_room() != -1; }
inline bool is_game_end_pending() { return get_next_room() == -100; }
inline std::int32_t& get_random_state() { return access_imported<std::int32_t>(0x58fbc4); }
inline const VariableList& get_globals() { return *access_memory<VariableList*>(0x58f124); }

/// A Delphi dynamic array: null when empty, with its length stored before its elements.
template <typename Element>
std::span<Element> get_elements(Element* elements) {
    return {elements, elements == nullptr ? 0 : access_memory<std::size_t>(get_address(elements) - 4)};
}

template <typename Element>
std::span<Element> get_array(Address variable) {
    return get_elements(access_memory<Element*>(variable));
}

inline std::span<String> get_object_names() { return get_array<String>(0x58d4c4); }
inline std::span<String> get_sprite_names() { return get_array<String>(0x58d3d8); }
inline std::span<String> get_background_names() { return get_array<String>(0x58d3e4); }
inline std::span<String> get_room_names() { return get_array<String>(0x58d4d0); }
inline std::span<String> get_script_names() { return get_array<String>(0x58f140); }
inline std::span<String> get_variable_names() { return get_array<String>(0x58f134); }

}  // namespace plumbline::runner
