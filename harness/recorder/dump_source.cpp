#include "recorder/dump_source.hpp"

#include <format>

#include "formats/trace/variable_names.hpp"
#include "support/error.hpp"

namespace plumbline {
namespace {

using protocol::ReportType;

static_assert(protocol::array_row_length == array_row_length);

}  // namespace

bool DumpSource::next(Delta& delta) {
    delta.clear();
    try {
        if (!read_dump(delta) && step_ == plan_.step_count) return false;
        if (plan_.selection.has_draw_calls) add_draw_calls(delta);
    } catch (const GameProcessError&) {
        throw;
    } catch (const GameError& error) {
        throw GameError(
            std::format("{} {}, {}", step_ == start_step ? "at" : "on", format_step(step_), error.what()));
    }
    delta.sort();
    ++step_;
    return true;
}

/// Returns false once the job has ended.
bool DumpSource::read_dump(Delta& delta) {
    while (!done_) {
        switch (reports_.next()) {
            case ReportType::room: read_room(delta); break;
            case ReportType::instance: read_instance(delta); break;
            case ReportType::destroyed: read_destroyed(delta); break;
            case ReportType::draw_call: read_draw_call(); break;
            case ReportType::done: done_ = true; break;
            case ReportType::world:
                read_world(delta);
                assign_instance_ids(delta);
                return true;
            default:
                throw GameError("the probe sent a report that is not valid in a dump; rebuild plumbline");
        }
    }
    if (step_ < plan_.step_count && room_kind_ != RoomType::after_play)
        throw GameProcessError("the game's dumps ended early");
    return false;
}

void DumpSource::read_room(Delta& delta) {
    const Name room = symbols_.get_room(reports_.get_body().read<std::int32_t>());
    room_kind_ = get_room_type(room, plan_.is_from_boot);
    room_changed_ = true;
    delta.world.push_back({world_id, fields::room, room});
    for (const auto& [runner_id, record] : known_instances_) delta.destroy.push_back(record.get_id());
    known_instances_.clear();
}

DumpSource::VariableValue DumpSource::read_variable() {
    protocol::Reader& body = reports_.get_body();
    const auto index = body.read<std::uint32_t>();
    const SymbolTable::Variable& variable =
        symbols_.get_variable(index & ~(protocol::text_flag | protocol::element_flag));
    const std::uint32_t element = (index & protocol::element_flag) == 0 ? 0 : body.read<std::uint32_t>();
    if ((index & protocol::text_flag) == 0) return {variable, element, body.read<double>()};
    return {variable, element, Name(body.read_text().substr(0, Name::max_length))};
}

Name DumpSource::get_element_name(Name variable, std::uint32_t element) {
    if (element == 0) return variable;
    const auto [entry, is_new] = element_names_.try_emplace({variable.get_index(), element});
    if (is_new) entry->second = make_element_name(variable, element);
    return entry->second;
}

void DumpSource::read_instance(Delta& delta) {
    const auto header = reports_.get_body().read<protocol::InstanceHeader>();
    const Name object = symbols_.get_object(header.object);
    const bool is_transition = room_kind_ == RoomType::transition;
    if (is_transition || is_controller_object(object)) {
        // A generated level has one oRoom per room, which contains only the game's layouts.
        if (is_transition ? is_transition_controller(object) : object.get_text() != "oRoom")
            read_controller(object, delta);
        return;
    }
    set_instance_field(header.id, fields::object, object, delta);
    set_instance_field(header.id, fields::sprite, symbols_.get_sprite(header.sprite), delta);
    set_instance_field(header.id, fields::active, header.active, delta);
    while (!reports_.get_body().empty()) {
        const auto [variable, element, value] = read_variable();
        const Name field = get_element_name(variable.instance_field, element);
        if ((variable.is_traced_on_instance && element == 0) || plan_.selection.has_extra_field(field))
            set_instance_field(header.id, field, value, delta);
    }
}

void DumpSource::read_controller(Name object, Delta& delta) {
    if (!plan_.selection.has_any_extra_field()) return;
    while (!reports_.get_body().empty()) {
        const auto [variable, element, value] = read_variable();
        const Name field =
            make_controller_field_name(object, get_element_name(variable.instance_field, element));
        if (plan_.selection.has_extra_field(field)) set_world_field(field, value, delta);
    }
}

void DumpSource::read_destroyed(Delta& delta) {
    const auto node = known_instances_.extract(reports_.get_body().read<std::int32_t>());
    if (node) delta.destroy.push_back(node.mapped().get_id());
}

void DumpSource::read_world(Delta& delta) {
    while (!reports_.get_body().empty()) {
        const auto [variable, element, value] = read_variable();
        if (room_changed_ && variable.world_field == current_level_field_)
            delta.world.push_back({world_id, fields::level, value});
        const Name field = get_element_name(variable.world_field, element);
        if (variable.is_traced_in_world || plan_.selection.has_extra_field(field))
            set_world_field(field, value, delta);
    }
    room_changed_ = false;
}

void DumpSource::read_draw_call() {
    protocol::Reader& body = reports_.get_body();
    RunnerDrawCall& call = draw_calls_.emplace_back(body.read<DrawCallType>());
    const auto resource = body.read<std::int32_t>();
    if (resource >= 0) {
        call.name = call.type == DrawCallType::sprite ? symbols_.get_sprite(resource)
                                                      : symbols_.get_background(resource);
    }
    const std::string_view text = body.read_text();
    if (!text.empty()) call.text = compute_text_digest(text);
    for (std::size_t index = 0; !body.empty(); ++index) call.numbers.at(index) = body.read<double>();
}

void DumpSource::add_draw_calls(Delta& delta) {
    try {
        delta.draw_calls = normalize_draw_calls(draw_calls_);
    } catch (const InputError& error) {
        throw GameError(error.what());
    }
    draw_calls_.clear();
    draw_call_scope_.restrict_calls(delta);
}

void DumpSource::set_instance_field(std::int32_t runner_id, Name field, Value value, Delta& delta) {
    const auto known_instance = known_instances_.find(runner_id);
    if (known_instance == known_instances_.end()) {
        new_instances_[runner_id].set_field(field, value);
    } else if (known_instance->second.set_field(field, value) != value) {
        delta.change.push_back({known_instance->second.get_id(), field, value});
    }
}

void DumpSource::set_world_field(Name field, Value value, Delta& delta) {
    if (world_.set_field(field, value) != value) delta.world.push_back({world_id, field, value});
}

void DumpSource::assign_instance_ids(Delta& delta) {
    for (const auto& [runner_id, new_instance] : new_instances_) {
        Record& record = known_instances_.emplace(runner_id, Record(next_id_++)).first->second;
        new_instance.for_each_field([&](Name field, Value value) {
            record.set_field(field, value);
            delta.spawn.push_back({record.get_id(), field, value});
        });
    }
    new_instances_.clear();
}

}  // namespace plumbline
