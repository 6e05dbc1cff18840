#include "observer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "channel.hpp"
#include "runner.hpp"

namespace plumbline::probe {
namespace {

using protocol::NameKind;
using protocol::ReportType;
using protocol::Writer;
using runner::access_memory;
using runner::Address;
using runner::Instance;

enum class Type : std::uint8_t { real, integer, flag, list_position };

struct BuiltIn {
    std::string_view name;
    Address offset;
    Type type = Type::real;
};

constexpr auto integer = Type::integer;
constexpr auto instance_built_ins = std::to_array<BuiltIn>({
    {"x", 0x50},
    {"y", 0x58},
    {"frame", 0x10},
    {"image_speed", 0x18},
    {"image_xscale", 0x20},
    {"image_yscale", 0x28},
    {"image_angle", 0x30},
    {"image_alpha", 0x38},
    {"image_blend", 0x40, integer},
    {"depth", 0x48},
    {"xprevious", 0x70},
    {"yprevious", 0x78},
    {"direction", 0x80},
    {"speed", 0x88},
    {"friction", 0x90},
    {"gravity", 0xa0},
    {"hspeed", 0xa8},
    {"vspeed", 0xb0},
    {"mask", 0x44, integer},
    {"visible", 0xc8, Type::flag},
    {"solid", 0xc9, Type::flag},
    {"sprite_index", 0x08, integer},
    {"object_index", 0xcc, integer},
    {"runner_id", 0x04, integer},
    {"list_position", 0, Type::list_position},
    {"alarm0", 0xd4, integer},
    {"alarm1", 0xd8, integer},
    {"alarm2", 0xdc, integer},
    {"alarm3", 0xe0, integer},
    {"alarm4", 0xe4, integer},
    {"alarm5", 0xe8, integer},
    {"alarm6", 0xec, integer},
    {"alarm7", 0xf0, integer},
    {"alarm8", 0xf4, integer},
    {"alarm9", 0xf8, integer},
    {"alarm10", 0xfc, integer},
    {"alarm11", 0x100, integer},
});

struct WorldBuiltIn {
    std::string_view name;
    std::int32_t (*read)();
};

constexpr auto world_built_ins = std::to_array<WorldBuiltIn>({
    {"rng", [] { return runner::get_random_state(); }},
    {"view_x", [] { return access_memory<std::int32_t>(runner::get_first_view() + 0x08); }},
    {"view_y", [] { return access_memory<std::int32_t>(runner::get_first_view() + 0x0c); }},
    {"room_width", [] { return access_memory<std::int32_t>(runner::get_room() + 0x0c); }},
    {"room_height", [] { return access_memory<std::int32_t>(runner::get_room() + 0x10); }},
});

// One numbering covers the instances' built-ins, then the world's, then the game's own variables.
constexpr std::uint32_t first_world_index = instance_built_ins.size();
constexpr std::uint32_t first_variable_index = first_world_index + world_built_ins.size();

/// A value as it was last reported.
struct CachedValue {
    std::uint32_t index = ~0U, element = 0;  ///< `index` includes the protocol's flags.
    std::uint64_t bits = 0;
    std::string text;
};

/// Writes to a report each value that differs from the value at the same position of the previous dump.
class ChangeWriter {
public:
    ChangeWriter(Writer& report, std::vector<CachedValue>& cache) : report_(report), cache_(cache) {}

    void write_real(std::uint32_t index, double value, std::uint32_t element = 0) {
        CachedValue& cached = take_next_value();
        const auto bits = std::bit_cast<std::uint64_t>(value);
        if (cached.bits == bits && cached.index == index && cached.element == element) return;
        cached.bits = bits;
        write_key(cached, index, element).write(bits);
    }

    void write_value(std::uint32_t index, const runner::Value& value, std::uint32_t element) {
        if (value.is_string == 0) {
            write_real(index, value.real, element);
            return;
        }
        CachedValue& cached = take_next_value();
        const std::string_view text = value.string.get_view();
        index |= protocol::text_flag;
        if (cached.index == index && cached.element == element && cached.text == text) return;
        cached.text = text;
        write_key(cached, index, element).write_text(text);
    }

    bool has_changes() const { return has_changes_; }

private:
    CachedValue& take_next_value() {
        if (position_ == cache_.size()) cache_.emplace_back();
        return cache_[position_++];
    }

    Writer& write_key(CachedValue& cached, std::uint32_t index, std::uint32_t element) {
        cached.index = index;
        cached.element = element;
        has_changes_ = true;
        return element == 0 ? report_.write(index)
                            : report_.write(index | protocol::element_flag).write(element);
    }

    Writer& report_;
    std::vector<CachedValue>& cache_;
    std::size_t position_ = 0;
    bool has_changes_ = false;
};

struct InstanceCacheEntry {
    protocol::InstanceHeader header{};
    std::vector<CachedValue> values;
    std::uint32_t dump_number = 0;
};

std::vector<std::uint8_t> watched_variables;
std::vector<std::uint32_t> watched_rooms;
std::vector<std::uint32_t> watched_built_ins;
std::vector<CachedValue> world_cache;
std::unordered_map<std::int32_t, InstanceCacheEntry> instance_cache;
std::uint32_t dump_number = 0;

void report_name(NameKind kind, std::string_view name) {
    send_report(begin_report(ReportType::name).write(kind).write_text(name));
}

void report_table(NameKind kind, std::span<runner::String> names) {
    for (const runner::String name : names) report_name(kind, name.get_view());
}

double read_built_in(const Instance& instance, const BuiltIn& built_in, std::size_t list_position) {
    switch (built_in.type) {
        case Type::list_position: return list_position;
        case Type::integer: return instance.get_field<std::int32_t>(built_in.offset);
        case Type::flag: return instance.get_field<std::uint8_t>(built_in.offset);
        default: return instance.get_field<double>(built_in.offset);
    }
}

void write_array(ChangeWriter& changes, std::uint32_t index, const runner::Variable& variable) {
    for (std::uint32_t row_start = 0; runner::Value* row : runner::get_elements(variable.rows)) {
        for (std::uint32_t element = row_start; const runner::Value& value : runner::get_elements(row)) {
            if (element != 0) changes.write_value(index, value, element);
            ++element;
        }
        row_start += protocol::array_row_length;
    }
}

void write_variables(ChangeWriter& changes, const runner::VariableList& variables) {
    for (const runner::Variable& variable : variables.get_variables()) {
        const std::uint32_t index = first_variable_index + variable.id - runner::first_variable_id;
        if (index >= watched_variables.size() || watched_variables[index] == 0) continue;
        changes.write_value(index, variable.value, 0);
        if (variable.rows != nullptr) write_array(changes, index, variable);
    }
}

void dump_if_changed(const Instance& instance, bool active, std::size_t list_position) {
    InstanceCacheEntry& cache_entry = instance_cache[instance.get_id()];
    cache_entry.dump_number = dump_number;
    const protocol::InstanceHeader header{instance.get_id(), instance.get_object(), instance.get_sprite(),
                                          active ? 1 : 0};
    Writer& report = begin_report(ReportType::instance).write(header);
    ChangeWriter changes(report, cache_entry.values);
    for (const std::uint32_t index : watched_built_ins)
        changes.write_real(index, read_built_in(instance, instance_built_ins[index], list_position));
    write_variables(changes, instance.get_variables());
    if (std::exchange(cache_entry.header, header) != header || changes.has_changes()) send_report(report);
}

/// Returns the number of `instances` that are not destroyed.
std::size_t dump_list(runner::Instances instances, bool active) {
    std::size_t count = 0;
    for (const Instance* instance : instances) {
        if (instance->is_destroyed()) continue;
        dump_if_changed(*instance, active, count++);
    }
    return count;
}

void dump_destroyed() {
    std::erase_if(instance_cache, [](const auto& entry) {
        const bool is_destroyed = entry.second.dump_number != dump_number;
        if (is_destroyed) send_report(begin_report(ReportType::destroyed).write(entry.first));
        return is_destroyed;
    });
}

void dump_world() {
    Writer& report = begin_report(ReportType::world);
    ChangeWriter changes(report, world_cache);
    std::uint32_t index = first_world_index;
    for (const WorldBuiltIn& built_in : world_built_ins) changes.write_real(index++, built_in.read());
    write_variables(changes, runner::get_globals());
    send_report(report);
}

void clear_caches() {
    instance_cache.clear();
    world_cache.clear();
}

}  // namespace

void report_names() {
    report_table(NameKind::object, runner::get_object_names());
    report_table(NameKind::sprite, runner::get_sprite_names());
    report_table(NameKind::background, runner::get_background_names());
    report_table(NameKind::room, runner::get_room_names());
    for (const BuiltIn& built_in : instance_built_ins) report_name(NameKind::built_in, built_in.name);
    for (const WorldBuiltIn& built_in : world_built_ins) report_name(NameKind::built_in, built_in.name);
    report_table(NameKind::variable, runner::get_variable_names());
}

void set_watch_list(protocol::WatchList watch_list) {
    watched_variables.assign(first_variable_index + runner::get_variable_names().size(),
                             watch_list.variables.empty() ? 1 : 0);
    for (const std::uint32_t variable : watch_list.variables) watched_variables.at(variable) = 1;
    watched_built_ins.clear();
    for (std::uint32_t index = 0; index < first_world_index; ++index) {
        if (watched_variables[index] != 0) watched_built_ins.push_back(index);
    }
    watched_rooms = std::move(watch_list.rooms);
    clear_caches();
}

bool report_room() {
    const std::int32_t room = runner::is_game_end_pending() ? protocol::no_room : runner::get_room_index();
    send_report(begin_report(ReportType::room).write(room));
    clear_caches();
    return std::ranges::count(watched_rooms, static_cast<std::uint32_t>(room)) > 0;
}

void dump_state() {
    ++dump_number;
    const std::size_t active = dump_list(runner::get_active_instances(), true);
    const std::size_t inactive = dump_list(runner::get_inactive_instances(), false);
    if (active + inactive != instance_cache.size()) dump_destroyed();
    dump_world();
}

}  // namespace plumbline::probe
