#include "core/game.hpp"

#include <string>

#include "plumbline/world.hpp"

namespace plumbline::engine {

void throw_unmodelled(std::string_view feature) { throw Unmodelled(std::string{feature}); }

void throw_unmodelled(Object object, std::string_view action) {
    throw Unmodelled(std::string{name_of(object)}.append(" would ").append(action));
}

void throw_original_error(std::string_view cause) {
    throw Unmodelled(std::string{"the original game fails: "}.append(cause));
}

Instance& Game::add_instance(Object object, Real x, Real y, Serial serial) {
    const EventTable& event_table = get_event_table(object);
    if (event_table.construct_instance == nullptr) throw_unmodelled(object, "be created");
    const bool is_dynamic = !terrain_objects.contains(object),
               is_polled = is_dynamic || event_table.is_polled;
    const Slot slot = arena_.allocate_slot(is_polled ? gm::Arena::Pool::hot : gm::Arena::Pool::cold,
                                           event_table.instance_size);
    Instance& instance = event_table.construct_instance(arena_.get_address(slot));
    instance.indexed = is_dynamic || event_table.indexed;
    instance.is_animated = is_dynamic || event_table.animated;
    instance.is_polled = is_polled;
    instance.has_animation_end = event_table.on_animation_end != nullptr;
    register_instance(instance, {slot, serial}, object, x, y);
    if (event_table.moves_into_solids) record_start_position(instance);
    if (object == oPlayer1) {
        if (has_player()) throw_unmodelled("a second oPlayer1");
        player_slot_ = slot;
    }
    return instance;
}

void Game::record_start_position(const Instance& instance) {
    start_positions_.push_back({instance.serial, instance.x, instance.y});
}

void Game::run_create_event(Instance& instance) {
    if (const EventTable::EventHandler event = get_event_table(instance.object).on_create;
        event != nullptr && !is_leaving_room()) {
        const RngLogScope log_scope{*this, instance.object, "create"};
        event(instance, *this);
    }
}

void Game::destroy_instance(Instance& instance) {
    if (const EventTable::EventHandler event = get_event_table(instance.object).on_destroy;
        event != nullptr && !is_leaving_room()) {
        const RngLogScope log_scope{*this, instance.object, "destroy"};
        event(instance, *this);
    }
    mark_destroyed(instance);
    if (instance.object == oPlayer1) player_slot_ = 0;
}

std::uint32_t get_traced_fields(Object object) {
    const EventTable& event_table = get_event_table(object);
    if (event_table.construct_instance == nullptr) return 0;
    alignas(Arena::unit_size) std::array<std::byte, Arena::max_instance_size> memory{};
    Instance& instance = event_table.construct_instance(memory.data());
    instance.object = object;
    InstanceState state;
    write_instance_state(state, instance);
    return state.present | event_table.deferred_fields;
}

void write_instance_state(InstanceState& state, const Instance& instance) {
    state.serial = instance.serial;
    state.object = instance.object;
    state.sprite = instance.sprite;
    const FieldWriter write_field{state};
    write_field(Field::x, instance.x);
    write_field(Field::y, instance.y);
    write_field(Field::frame, instance.frame);
    write_field(Field::active, instance.activation_state != ActivationState::inactive);
    if (const auto trace = get_event_table(instance.object).write_trace_fields) trace(instance, state);
}

}  // namespace plumbline::engine
