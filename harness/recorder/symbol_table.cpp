#include "recorder/symbol_table.hpp"

#include <algorithm>
#include <format>

#include "formats/trace/variable_names.hpp"

namespace plumbline {
namespace {

using protocol::NameKind;

bool is_traced_on_instances(Name field) {
    return field.is_standard() && field.get_index() >= fields::object.get_index();
}

}  // namespace

SymbolTable::SymbolTable(ReportReader& reports)
    : reserved_fields_{fields::object, fields::sprite, fields::active} {
    while (reports.next() == protocol::ReportType::name) {
        const auto kind = reports.get_body().read<NameKind>();
        const std::string_view name = reports.get_body().read_text();
        switch (kind) {
            case NameKind::object: objects_.emplace_back(name); break;
            case NameKind::sprite: sprites_.emplace_back(name); break;
            case NameKind::background: backgrounds_.emplace_back(name); break;
            case NameKind::room: rooms_.emplace_back(name); break;
            case NameKind::built_in: add_built_in(name); break;
            case NameKind::variable: add_variable(name); break;
        }
    }
}

void SymbolTable::add_built_in(std::string_view name) {
    const Name field(name);
    reserved_fields_.push_back(field);
    variables_.push_back({field, field, field.is_standard(), field.is_standard()});
}

void SymbolTable::add_variable(std::string_view name) {
    const Name plain_name(name);
    const Name field =
        std::ranges::contains(reserved_fields_, plain_name) ? Name(std::format("self.{}", name)) : plain_name;
    const Name world_field = make_global_name(name);
    variables_.push_back({field, world_field, is_traced_on_instances(field), world_field.is_standard()});
}

Name SymbolTable::get_sprite(std::int32_t index) const {
    return index >= 0 && index < std::ssize(sprites_) ? sprites_[static_cast<std::size_t>(index)] : Name();
}

Name SymbolTable::get_room(std::int32_t index) const {
    return index == protocol::no_room ? Name() : rooms_.at(static_cast<std::size_t>(index));
}

std::uint32_t SymbolTable::find_variable_index(Name field) const {
    std::string_view name = field.get_text().substr(0, field.get_text().find('['));
    if (const std::size_t dot = name.find('.');
        dot != std::string_view::npos && is_controller_object(Name(name.substr(0, dot))))
        name.remove_prefix(dot + 1);
    const auto found = std::ranges::find_if(variables_, [plain_name = Name(name)](const Variable& variable) {
        return variable.instance_field == plain_name || variable.world_field == plain_name;
    });
    if (found == variables_.end())
        throw GameError(std::format("a fact names {}, but the game has no such variable", field.get_text()));
    return static_cast<std::uint32_t>(found - variables_.begin());
}

protocol::WatchList SymbolTable::make_watch_list(const RecordingPlan& plan) const {
    protocol::WatchList watch;
    for (std::uint32_t index = 0; index < rooms_.size(); ++index) {
        if (get_room_type(rooms_[index], plan.is_from_boot) != RoomType::after_play)
            watch.rooms.push_back(index);
    }
    for (const Name field : plan.selection.extra_fields)
        watch.variables.push_back(find_variable_index(field));
    if (plan.selection.detail == RecordingDetail::all_variables) {
        watch.variables.clear();
        return watch;
    }
    const Name level = fields::get_current_level_name();
    for (std::uint32_t index = 0; index < variables_.size(); ++index) {
        const Variable& entry = variables_[index];
        if (entry.is_traced_on_instance || entry.is_traced_in_world || entry.world_field == level)
            watch.variables.push_back(index);
    }
    return watch;
}

}  // namespace plumbline
