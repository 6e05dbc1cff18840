#include "fuzz/random_boot_inputs.hpp"

#include <algorithm>

#include "formats/scenario/events.hpp"
#include "support/catalogue_names.hpp"

namespace plumbline::fuzz {
namespace {

class BootInputGenerator {
public:
    BootInputGenerator(BootDriver& driver, int step_count, BootInputProfile profile, RandomGenerator& rng)
        : driver_(driver),
          end_step_(driver.get_step_count() + step_count),
          profile_(std::move(profile)),
          rng_(rng) {}

    void play_inputs() {
        while (driver_.is_running() && get_remaining_steps() > 0) {
            const World& world = driver_.get_world();
            if (world.outcome() == StepOutcome::between_levels) {
                play_transition_input();
            } else if (!find_instances("oLoadButton").empty()) {
                play_menu_action();
            } else if (world.outcome() == StepOutcome::dead) {
                driver_.play_steps(rng_.next_int(0, 25));
                tap_skip_key();
            } else if (world.player().serial == 0) {
                play_scene_input();
            } else {
                play_moves();
                if (rng_.next_bool(profile_.pause_percent)) play_pause_menu();
                if (rng_.next_bool(profile_.exit_percent)) enter_nearby_door();
            }
        }
    }

private:
    using EventType = InputEvent::Type;

    int get_remaining_steps() const { return end_step_ - driver_.get_step_count(); }

    std::vector<InstanceState> find_instances(std::string_view object) const {
        std::vector<InstanceState> instances;
        driver_.get_world().instances_of(parse_object_name(object), instances);
        std::ranges::sort(instances, {}, &InstanceState::serial);
        return instances;
    }

    void tap_random_key(std::initializer_list<std::string_view> names) {
        driver_.tap_key(parse_key_name(rng_.choose_element(names)));
    }

    void tap_skip_key() {
        if (rng_.next_bool(70)) return driver_.tap_button(Button::attack);
        tap_random_key({"enter", "escape"});
    }

    /// Adds events that `inputs` cannot express: both edges of a key on one step, or a repeated edge.
    void add_raw_key_events(Buttons held) {
        using enum Button;
        const Button button =
            rng_.choose_element({left, right, up, down, jump, jump, attack, attack, item, run});
        if (!driver_.is_allowed(button)) return;
        const KeyCode key = driver_.get_boot().keys.get_key(button);
        const InputEvent press{.type = EventType::press_key, .key = key};
        const InputEvent release{.type = EventType::release_key, .key = key};
        if (rng_.next_bool(70)) driver_.add_event(held.has(button) ? release : press);
        driver_.add_event(held.has(button) ? press : release);
    }

    /// The moves continue through room changes, so that keys are held across them.
    void play_moves() {
        Scenario moves;
        moves.step_count = std::min(rng_.next_int(40, 160), get_remaining_steps());
        moves.inputs = generate_random_inputs(moves.step_count, profile_.moves, rng_);
        profile_.moves.initial_moves = {Move::back_and_forth};
        const int raw_event_percent = rng_.choose_element({0, 0, 2, 15});
        Buttons held;
        for (const Buttons buttons : make_button_timeline(moves)) {
            if (rng_.next_bool(raw_event_percent)) add_raw_key_events(held);
            driver_.play_steps(1, buttons);
            held = buttons;
        }
    }

    void play_pause_menu() {
        using enum Button;
        const KeyCode escape = parse_key_name("escape");
        driver_.add_event({.type = EventType::press_key, .key = escape});
        driver_.play_steps(1, {rng_.choose_element({left, right, jump, attack, down, run, run, bomb})});
        driver_.add_event({.type = EventType::release_key, .key = escape});
        for (int remaining = rng_.next_int(1, 4); remaining > 0; --remaining) {
            const Button button = rng_.choose_element({left, right, up, down, jump, attack, item, pay});
            driver_.play_steps(rng_.next_int(1, 5), {button});
        }
        if (rng_.next_bool(10)) driver_.tap_button(rng_.choose_element({bomb, bomb, bomb, rope}));
        if (rng_.next_bool(10)) tap_random_key({"f1", "f1", "f1", "enter", "f10"});
        if (rng_.next_bool(1)) driver_.add_event({.type = EventType::close_window});
        driver_.tap_key(escape);
    }

    void enter_nearby_door() {
        constexpr int max_distance_x = 100, max_distance_y = 40;
        if (!driver_.is_running()) return;
        const InstanceState player = driver_.get_world().player();
        std::vector<InstanceState> doors = find_instances("oXStart");
        doors.append_range(find_instances("oExit"));
        std::erase_if(doors, [&](const InstanceState& door) {
            return std::abs(door[Field::x] - player[Field::x]) > max_distance_x ||
                   std::abs(door[Field::y] - player[Field::y]) > max_distance_y;
        });
        if (doors.empty()) return;
        const Object door = rng_.choose_element(doors).object;
        driver_.enter_door(name_of(door), static_cast<std::uint32_t>(rng_.next_int32()));
    }

    void play_scene_input() {
        if (driver_.wait_for_room_change(std::min(rng_.next_int(1, 120), get_remaining_steps()))) return;
        if (rng_.next_bool(profile_.skip_percent)) tap_skip_key();
    }

    /// Up and down change a donation to the Tunnel Man, and the attack button confirms it.
    void play_transition_input() {
        const Button button = rng_.choose_element({Button::up, Button::up, Button::down});
        const int max_hold_steps = rng_.choose_element({1, 5, 70});
        if (driver_.wait_for_room_change(rng_.next_int(1, max_hold_steps), {button})) return;
        driver_.play_steps(rng_.next_int(0, 8));
        if (rng_.next_bool(profile_.skip_percent)) tap_skip_key();
    }

    void move_mouse_near(const InstanceState& instance) {
        const int scale = driver_.get_boot().settings.screen_scale;
        const auto choose_coordinate = [&](Field axis) {
            return std::max(0,
                            static_cast<int>(instance[axis]) * scale + rng_.next_int(-2 * scale, 10 * scale));
        };
        driver_.add_event({.type = EventType::move_mouse,
                           .x = choose_coordinate(Field::x),
                           .y = choose_coordinate(Field::y)});
    }

    void click_menu_object() {
        const std::vector<InstanceState> instances = find_instances(
            rng_.choose_element({"oMenuSel", "oMenuSel", "oMenuSel", "oPageUp", "oPageDown", "oLoadButton"}));
        if (instances.empty()) return;
        move_mouse_near(rng_.choose_element(instances));
        const MouseButton button = rng_.next_bool(90) ? MouseButton::left : MouseButton::right;
        driver_.add_event({.type = EventType::press_mouse, .mouse_button = button});
        driver_.play_steps(rng_.next_int(0, 3));
        if (rng_.next_bool(15)) move_mouse_near(rng_.choose_element(instances));
        driver_.add_event({.type = EventType::release_mouse, .mouse_button = button});
    }

    void play_menu_action() {
        if (rng_.next_bool(45)) {
            click_menu_object();
        } else if (rng_.next_bool(50)) {
            tap_random_key(
                {"up", "down", "down", "backspace", "backspace", "delete", "A", "B", "1", "space"});
        } else if (rng_.next_bool(30)) {
            const auto type = rng_.next_bool(50) ? EventType::press_key : EventType::release_key;
            driver_.add_event({.type = type, .key = parse_key_name("shift")});
        } else if (rng_.next_bool(15)) {
            driver_.add_event({.type = rng_.choose_element({EventType::wheel_up, EventType::wheel_down})});
        } else if (rng_.next_bool(25)) {
            tap_random_key({"enter", "enter", "enter", "enter", "escape"});
        }
        driver_.play_steps(rng_.next_int(1, 4));
    }

    BootDriver& driver_;
    int end_step_;
    BootInputProfile profile_;
    RandomGenerator& rng_;
};

}  // namespace

void play_random_boot_inputs(BootDriver& driver, int step_count, const BootInputProfile& profile,
                             RandomGenerator& rng) {
    BootInputGenerator(driver, step_count, profile, rng).play_inputs();
}

}  // namespace plumbline::fuzz
