#include "fuzz/boot_scenario.hpp"

#include <algorithm>

#include "formats/scenario/events.hpp"
#include "fuzz/random_boot.hpp"
#include "fuzz/random_boot_inputs.hpp"

namespace plumbline::fuzz {
namespace {

Unlocks choose_unlocks(ScenarioKind kind, RandomGenerator& rng) {
    using enum ScenarioKind;
    switch (kind) {
        case shortcuts:
        case challenges:
        case characters:
        case endings: return Unlocks::everything;
        case donations:
            return rng.choose_element({Unlocks::first_debt, Unlocks::second_debt, Unlocks::third_debt});
        case restarts: return Unlocks::start_door;
        default: return Unlocks::any;
    }
}

/// Steers from the intro to the rooms of one kind. If a route fails, random input begins at that point.
class BootScenarioGenerator {
public:
    BootScenarioGenerator(BootDriver& driver, Unlocks unlocks, RandomGenerator& rng)
        : driver_(driver), unlocks_(unlocks), rng_(rng) {}

    /// Returns the profile of the random input that follows.
    BootInputProfile play_prefix(ScenarioKind kind) {
        using enum ScenarioKind;
        if (kind == intro) return {.skip_percent = rng_.choose_element({0, 15, 60})};
        skip_opening();
        switch (kind) {
            case title: return play_title();
            case shortcuts: enter_door(choose_shortcut()); return {};
            case tutorial: return play_tutorial();
            case scores: return play_scores();
            case challenges: return play_challenge();
            case characters: return play_character();
            case donations: return play_until_tunnel_man();
            case restarts: return play_until_death();
            case pause: enter_random_room(); return {.pause_percent = 90};
            case load_menu: driver_.tap_key(parse_key_name("f3")); return {};
            case chains: return play_chain();
            case credits: return climb_title_rope();
            default: return play_ending();
        }
    }

private:
    static constexpr std::int64_t solver_steps_per_level = 500'000;

    std::uint32_t choose_seed() { return static_cast<std::uint32_t>(rng_.next_int32()); }
    bool enter_door(std::string_view door) { return driver_.enter_door(door, choose_seed()); }
    std::string_view choose_shortcut() {
        return rng_.choose_element({"oXShortcut5", "oXShortcut9", "oXShortcut13"});
    }

    void skip_opening() {
        constexpr int max_attempts = 8, fade_steps = 12;
        for (int attempt = 0; attempt < max_attempts && driver_.get_world().player().serial == 0; ++attempt) {
            driver_.play_steps(1, {Button::attack});
            driver_.wait_for_room_change(driver_.get_world().room() == "rIntro" ? fade_steps : 1);
        }
    }

    void load_level() {
        for (const std::string_view key : {"f3", "A", "enter"}) driver_.tap_key(parse_key_name(key));
    }

    void enter_challenge() {
        if (enter_door("oXScores")) enter_door(rng_.choose_element({"oXSun", "oXMoon", "oXStars"}));
    }

    void enter_random_room() {
        if (rng_.next_bool(30)) return load_level();
        if (rng_.next_bool(30)) return enter_challenge();
        if (rng_.next_bool(20) && enter_door(choose_shortcut())) return;
        enter_door(rng_.choose_element({"oXStart", "oXStart", "oXTutorial", "oXScores"}));
    }

    BootInputProfile play_title() {
        if (rng_.next_bool(70))
            driver_.go_to_object(rng_.choose_element({"oFlare", "oTunnelMan"}), choose_seed());
        return {.moves = {{Move::pick_up}, {Move::carry, Move::climb}}, .exit_percent = 5};
    }

    BootInputProfile play_tutorial() {
        if (!enter_door("oXTutorial"))
            enter_door("oXStart");  // On a first run, blocks cover the tutorial's door.
        if (rng_.next_bool(60))
            driver_.go_to_object(rng_.choose_element({"oCrate", "oChest", "oMsgSign"}), choose_seed());
        return {.moves = {{Move::open}, {Move::open, Move::carry, Move::throw_bomb}}};
    }

    BootInputProfile play_scores() {
        if (enter_door("oXScores") && rng_.next_bool(40) && driver_.go_to_object("oPushBlock", choose_seed()))
            driver_.play_steps(rng_.next_int(40, 200), {Button::right});
        return {.moves = {{}, {Move::walk}}};
    }

    BootInputProfile play_challenge() {
        enter_challenge();
        for (const std::string_view weapon : {"oBow", "oShotgun"})
            driver_.go_to_object(weapon, choose_seed());
        return {.moves = {{Move::pick_up}, {Move::use_held_item, Move::use_held_item, Move::carry}},
                .exit_percent = 3};
    }

    void change_character() {
        if (rng_.next_bool(50)) {
            enter_door("oXChange2");
        } else if (enter_door("oXScores") && enter_door("oXChange")) {
            enter_door("oXTitle");
        }
    }

    BootInputProfile play_character() {
        change_character();
        enter_random_room();
        return {.moves = {{}, {Move::whip, Move::carry}}, .exit_percent = 30};
    }

    BootInputProfile play_until_tunnel_man() {
        constexpr int level_count = 4;
        enter_door(unlocks_ == Unlocks::first_debt    ? "oXStart"
                   : unlocks_ == Unlocks::second_debt ? "oXShortcut5"
                                                      : "oXShortcut9");
        std::vector<std::string> goals(level_count, "exit");
        goals.insert(goals.begin(), "money>=1000");
        driver_.solve_goals(std::move(goals), level_count * solver_steps_per_level);
        return {.skip_percent = 25};
    }

    BootInputProfile play_until_death() {
        enter_door("oXStart");
        play_random_boot_inputs(driver_, rng_.next_int(1, 150), {}, rng_);
        for (const std::string_view key : {"escape", "f1"}) driver_.tap_key(parse_key_name(key));
        for (int attempt = 0; attempt < 20 && driver_.get_world().outcome() == StepOutcome::dead; ++attempt) {
            driver_.play_steps(rng_.next_int(0, 30));
            driver_.tap_button(Button::attack);
        }
        if (enter_door("oXTitle")) enter_random_room();
        return {};
    }

    BootInputProfile climb_title_rope() {
        constexpr int max_climb_steps = 400;
        if (rng_.next_bool(30)) {
            change_character();
            driver_.go_to_object("oFlare", choose_seed());  // The flare lies under the rope.
        }
        driver_.play_steps(3, {Button::jump});
        driver_.play_steps(8, {Button::jump, Button::up});
        driver_.wait_for_room_change(max_climb_steps, {Button::up});
        if (rng_.next_bool(50)) driver_.play_steps(rng_.next_int(0, 1500));
        return {.skip_percent = 10};
    }

    /// Plays random input while the name of the room starts with `prefix`.
    void play_scenes(std::string_view prefix, const BootInputProfile& profile) {
        constexpr int max_step_count = 4000, steps_per_check = 40;
        const int end_step = driver_.get_step_count() + max_step_count;
        while (driver_.is_running() && driver_.get_world().room().starts_with(prefix) &&
               driver_.get_step_count() < end_step)
            play_random_boot_inputs(driver_, steps_per_check, profile, rng_);
    }

    BootInputProfile play_chain() {
        load_level();
        for (int remaining = rng_.next_int(1, 3); remaining > 0 && enter_door("oExit"); --remaining)
            play_scenes("rTransition", {.pause_percent = 0, .exit_percent = 0, .skip_percent = 80});
        return {.exit_percent = 80, .skip_percent = 25};
    }

    BootInputProfile play_ending() {
        enter_door("oXShortcut13");
        driver_.solve_goals({"room=rEnd"}, 8 * solver_steps_per_level);
        play_scenes("rEnd", {.skip_percent = rng_.choose_element({5, 20})});
        return {.skip_percent = 10};
    }

    BootDriver& driver_;
    Unlocks unlocks_;
    RandomGenerator& rng_;
};

}  // namespace

void generate_boot_scenario(Scenario& scenario, ScenarioKind kind, const ScenarioConstraints& constraints,
                            RandomGenerator& rng) {
    using enum ScenarioKind;
    const Unlocks unlocks = choose_unlocks(kind, rng);
    scenario.boot = generate_random_boot(unlocks, rng);
    if (std::ranges::contains(std::array{characters, restarts, pause, load_menu, chains}, kind))
        add_random_level_files(*scenario.boot, constraints, rng);
    if (constraints.game.empty()) scenario.rooms.emplace();
    BootDriver driver(scenario, {constraints.game}, constraints.buttons);
    const BootInputProfile profile = BootScenarioGenerator(driver, unlocks, rng).play_prefix(kind);
    play_random_boot_inputs(driver, constraints.step_count, profile, rng);
    driver.write_inputs();
}

}  // namespace plumbline::fuzz
