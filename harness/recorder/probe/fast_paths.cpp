#include "fast_paths.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "patch.hpp"
#include "runner.hpp"

namespace plumbline::probe {
namespace {

using namespace std::string_view_literals;
using runner::access_memory;
using runner::Address;
using runner::call_function;
using runner::Instance;
using runner::String;
using runner::Value;

// Values. Delphi creates, copies and destroys each value by interpreting its run-time type information, with
// atomic reference counts that a single thread does not need.

void release_string(String& string) {
    if (string.characters != nullptr) call_function(0x405934, &string);
}

void DELPHI create_value(Value* value) { value->string = {}; }

void DELPHI create_values(Value* values, Address /*type*/, std::size_t count) {
    for (Value& value : std::span(values, count)) value.string = {};
}

Value* DELPHI destroy_value(Value* value) {
    release_string(value->string);
    return value;
}

Value* DELPHI destroy_values(Value* values, Address /*type*/, std::size_t count) {
    for (Value& value : std::span(values, count)) release_string(value.string);
    return values;
}

void DELPHI copy_value(Value* to, const Value* from) {
    std::memmove(to, from, offsetof(Value, string));
    if (to->string.characters != from->string.characters) {
        call_function(0x405988, &to->string, from->string.characters);
    }
}

/// Redirects each call of `routine` that directly follows `load_type`, the instruction that loads the type
/// information of `Value`.
template <typename Function>
void redirect_value_calls(std::string_view load_type, Address routine, Function* replacement) {
    constexpr Address code_begin = 0x401000, code_end = 0x583900;
    const std::string_view code(&access_memory<char>(code_begin), code_end - code_begin);
    for (auto i = code.find(load_type); i != std::string_view::npos; i = code.find(load_type, i + 1)) {
        const Address site = code_begin + i + load_type.size();
        if (access_memory<char>(site) == call_opcode && get_branch_target(site) == routine)
            redirect_call(site, replacement);
    }
}

void install_value_fast_paths() {
    constexpr auto type_in_edx = "\x8b\x15\xf0\x36\x54\x00"sv, type_in_ecx = "\x8b\x0d\xf0\x36\x54\x00"sv;
    redirect_value_calls(type_in_edx, 0x406418, create_value);
    redirect_value_calls(type_in_edx, 0x406448, create_values);
    redirect_value_calls(type_in_edx, 0x4064e8, destroy_value);
    redirect_value_calls(type_in_edx, 0x406534, destroy_values);
    redirect_value_calls(type_in_ecx, 0x40674c, copy_value);
    // The lock prefixes of string reference counts.
    for (const Address lock : {0x405946, 0x405970, 0x4059ac, 0x4059bc}) overwrite_bytes(lock, "\x90");
}

// Variables. The runner searches a list linearly from its end. This version first tries the index at which
// the variable was last found.

bool DELPHI read_variable(const runner::VariableList* list, std::int32_t id, int element, Value* result) {
    static std::array<std::uint16_t, 4096> last_positions;
    if (element == 0) {
        const auto variables = list->get_variables();
        std::uint16_t& position = last_positions[static_cast<std::size_t>(id) % last_positions.size()];
        if (position >= variables.size() || variables[position].id != id) {
            position = std::ranges::find(variables, id, &runner::Variable::id) - variables.begin();
        }
        if (position < variables.size()) {
            copy_value(result, &variables[position].value);
            return true;
        }
    }
    return call_function<bool>(0x4a8a30, list, id, element, result);
}

// Collisions. The runner's per-instance test first rejects an instance whose bounding box misses the query.
// Nearly all instances are rejected, so that check is inlined here.

struct Query {
    const Instance* self;
    std::int32_t object;
    bool skip_self;
    double x1, y1, x2, y2;
};

bool is_object_index(std::int32_t target) {
    return target >= 0 &&
           static_cast<std::size_t>(target) < runner::get_array<Address>(runner::get_room() + 0x84).size();
}

template <typename Test>
Instance* find_first_collision(const Query& query, Test collides) {
    const runner::Instances candidates(
        runner::get_array<Instance**>(runner::get_room() + 0x80)[query.object],
        runner::get_array<std::size_t>(runner::get_room() + 0x84)[query.object]);
    const auto [left, right] = std::minmax(query.x1, query.x2);
    const auto [top, bottom] = std::minmax(query.y1, query.y2);
    for (Instance* instance : candidates) {
        const runner::Box& box = instance->get_box();
        if (box.left > right || box.right + 1 <= left || box.top > bottom || box.bottom + 1 <= top) continue;
        if (instance->is_destroyed() || (query.skip_self && instance == query.self)) continue;
        if (collides(instance)) return instance;
    }
    return nullptr;
}

Instance* DELPHI find_at_point(const Instance* self, std::int32_t target, std::uint8_t precise,
                               std::uint8_t skip_self, double y, double x) {
    if (!is_object_index(target))
        return call_function<Instance*>(0x4e3898, self, target, precise, skip_self, y, x);
    return find_first_collision({self, target, skip_self != 0, x, y, x, y}, [&](Instance* instance) {
        return call_function<bool>(0x4ac734, instance, precise, y, x);
    });
}

/// Finds an instance on a rectangle or on a line, given the runner's search and its test of one instance.
template <Address Search, Address Test>
Instance* DELPHI find_in_span(const Instance* self, std::int32_t target, std::uint8_t precise,
                              std::uint8_t skip_self, double y2, double x2, double y1, double x1) {
    if (!is_object_index(target))
        return call_function<Instance*>(Search, self, target, precise, skip_self, y2, x2, y1, x1);
    return find_first_collision({self, target, skip_self != 0, x1, y1, x2, y2}, [&](Instance* instance) {
        return call_function<bool>(Test, instance, precise, y2, x2, y1, x1);
    });
}

// Lists. Each time that the runner lists an instance, it resizes its tables to their current length.

__attribute__((regparm(3))) void resize_table(void* table, Address type, int dimensions, std::size_t length) {
    if (runner::get_array<Address>(runner::get_address(table)).size() == length) return;
    reinterpret_cast<decltype(&resize_table)>(&access_memory<char>(0x406f20))(table, type, dimensions,
                                                                              length);
}

}  // namespace

void install_fast_paths() {
    install_value_fast_paths();
    for (const Address site : {0x525b3e, 0x525e13, 0x527643, 0x527a77}) redirect_call(site, read_variable);
    redirect_call(0x55c08b, find_at_point);
    redirect_call(0x55c111, find_in_span<0x4e3a90, 0x4ac834>);
    redirect_call(0x55c2c1, find_in_span<0x4e3ed0, 0x4aceec>);
    for (const Address site : {0x4ad79c, 0x4ad7b8, 0x4ad94f, 0x4ad96e}) redirect_call(site, resize_table);
    // Truncate with `fisttp`, instead of switching the rounding mode twice.
    overwrite_bytes(0x4034a4, "\x83\xec\x08\xdd\x0c\x24\x58\x5a\xc3");
    // Return at once from the routines that render a sprite.
    overwrite_bytes(runner::draw_plain_sprite_address, "\xc2\x10\x00"sv);
    overwrite_bytes(runner::draw_sprite_address, "\xc2\x30\x00"sv);
    // Skip the switch to full screen, which replaces the window whose handle the snapshots contain.
    overwrite_bytes(0x49af54, "\xc3");
}

}  // namespace plumbline::probe
