#pragma once

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "plumbline/boot.hpp"
#include "plumbline/buttons.hpp"
#include "plumbline/draw_calls.hpp"
#include "plumbline/draws.hpp"
#include "plumbline/generation.hpp"
#include "plumbline/senses.hpp"
#include "plumbline/setup.hpp"
#include "plumbline/state.hpp"

namespace plumbline {

namespace engine {
class RoomStateMachine;
}

/// Thrown when a run reaches behaviour that the engine does not model. `what()` names it, as in "the original
/// game fails: ..." or "more instances than a world's capacity".
class Unmodelled : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The status of a run.
enum class StepOutcome : std::uint8_t {
    playing,
    between_levels,  ///< On the transition screen, which the attack button speeds up and then leaves.
    dead,
    won,
    left,       ///< The player left a custom level by its exit, and then left the transition screen.
    on_screen,  ///< A run from boot is in a room that is neither a level nor a transition.
    quit,       ///< The program has exited.
};
inline constexpr std::array<std::string_view, 7> outcome_names{"playing", "between_levels", "dead", "won",
                                                               "left",    "on_screen",      "quit"};

/// The optional outputs of building a world or of playing one step. Each is overwritten.
struct WorldLogs {
    DrawLog* rng_calls;
    /// The calls with which the game draws, in its order. A `Renderer` turns them into pixels.
    DrawCalls* draw_calls;

    // NOLINTNEXTLINE(google-explicit-constructor): a pointer to the RNG log is a valid argument.
    WorldLogs(DrawLog* rng_log = nullptr, DrawCalls* draw_list = nullptr)
        : rng_calls(rng_log), draw_calls(draw_list) {}
};

/// A run of the game.
///
/// A world is a value: a copy is a snapshot, RNG included, and shares no mutable state with its source.
/// Assigning to a world reuses its memory. Each factory function may throw `Unmodelled`, and fills `logs`.
class World {
public:
    /// Loads rows of the level editor's tiles, padded with `0` to 40 by 32.
    /// Throws `std::invalid_argument` for a larger level or an unknown tile.
    static World custom(std::span<const std::string> rows, const Setup& setup = {}, WorldLogs logs = {});

    /// Generates a level from these layouts, and each later one of the run. Throws `std::invalid_argument`
    /// for a level that cannot be generated, or layouts on which the game itself would fail.
    static World generated(const Generate& level, const Layouts& layouts, const Setup& setup = {},
                           WorldLogs logs = {});

    /// Starts the program, in the state before its first step. The run continues through every room, with the
    /// rooms of `layouts`, until the program exits. Throws `std::invalid_argument` for an invalid `boot`.
    static World boot(const Boot& boot, const Layouts& layouts, WorldLogs logs = {});

    /// Returns the recorded start of the level that `generated` would make, before `setup.player` and
    /// `setup.place` are applied.
    static RecordedStart start_of(const Generate& level, const Layouts& layouts, Setup setup = {});

    /// Resumes a generated level from its recorded start, which already holds the effect of `setup.seed`.
    /// Without `layouts`, the run stops where the next level would be generated.
    /// Throws `std::invalid_argument` if a variable that it needs is missing.
    static World recorded(const RecordedStart& start, const Setup& setup = {},
                          const std::optional<Layouts>& layouts = {}, WorldLogs logs = {});

    /// Reads what `save` wrote. Throws `std::invalid_argument` for any other bytes, for damaged ones, and for
    /// those of another build: bytes stay readable while the engine's sources, the compiler and the kind of
    /// processor are the same. To keep a position for longer, keep its inputs. Like a pickle, bytes that were
    /// forged on purpose are not safe to load.
    /// A world on the game's rooms reads them again, as `Layouts::from_bytes` does.
    static World load(std::span<const std::byte> saved, const GameReader& read_game = Layouts::of_game);
    std::vector<std::byte> save() const;

    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// Plays 1/30 s with these buttons down. After it throws `Unmodelled`, every later call throws too.
    StepOutcome step(Buttons buttons = {});
    /// Also overwrites `draws` with the log of the step's RNG calls.
    StepOutcome step(Buttons buttons, DrawLog& draws) { return step(buttons, WorldLogs{&draws}); }
    StepOutcome step(Buttons buttons, WorldLogs logs);
    /// Applies `events` in order, and then plays 1/30 s. Throws `std::invalid_argument` unless the run began
    /// at boot.
    StepOutcome step_with_events(std::span<const InputEvent> events, WorldLogs logs = {});

    /// Prefetches the memory that a step and `things` read, and changes no state. Call it just before a step
    /// when one thread alternates among hundreds of worlds.
    void prefetch() const;

    /// With `false`, every step visits the idle instances too. That is slower, and changes no result and no
    /// hash, which makes it a check of the engine. A copy keeps the setting, and `load` resets it to `true`.
    void set_sleep_enabled(bool is_enabled);

    StepOutcome outcome() const;
    /// Whether the game has reached the ending or a menu, after which steps change nothing. After the player
    /// dies, the level continues until the attack button dismisses the score. A run from boot is over only
    /// when the program exits.
    bool over() const;
    /// The game's name for the current room, such as "rLevel" or "rTransition1", or "" after the program
    /// exits.
    std::string_view room() const;
    RunState run() const;
    /// The layouts from which later levels are generated, if there are any.
    const std::optional<Layouts>& layouts() const;
    /// Whether the current level, or the level just left, has `feature`.
    bool has(LevelFeature feature) const;

    /// Between levels, the result has no cells.
    Terrain terrain() const;
    /// Overwrites `things` with all active moving instances, in unspecified order, reusing its memory.
    void things(std::vector<MovingThing>& things, Within where = Within::level) const;
    /// Like `things` for `Within::view`, but with details, and with the traps that are part of the terrain.
    void describe_things(std::vector<ThingDetails>& things) const;
    LevelStatus get_level_status() const;

    WorldState state() const;

    /// A hash of all the state that `save` writes, so worlds with equal hashes stay equal under the same
    /// inputs. The same start and inputs give the same hash on any processor, within a release.
    std::uint64_t hash() const;

    /// The player's state. Between levels and after the run ends, it is the final state in the last level. In
    /// a room with no player, its serial is 0.
    InstanceState player() const;

    /// Every instance, by ascending serial.
    std::vector<InstanceState> instances() const;

    /// Overwrites `found` with the instances of `family` and its descendants, active or inactive, in
    /// unspecified order, reusing its memory.
    void instances_of(Object family, std::vector<InstanceState>& found) const;

    /// Returns the instance with `serial`, or nothing if it does not exist.
    std::optional<InstanceState> instance(Serial serial) const;

    /// Overwrites `changes` with what the last step may have changed, reusing its memory.
    void last_changes(StepChanges& changes) const;

    /// Overwrites `calls` with a complete frame of the current state, and returns the size that its
    /// `Renderer` needs. Unlike the calls of a step, these depend on no earlier calls, so they also serve a
    /// restored world. The frame is the one that the game shows on the next step, with animations advanced by
    /// one step.
    FrameSize draw_state(DrawCalls& calls, DrawExtent extent = DrawExtent::view) const;

private:
    explicit World(std::unique_ptr<engine::RoomStateMachine> state_machine);

    template <class Input>
    StepOutcome step_unless_stopped(Input input);

    std::unique_ptr<engine::RoomStateMachine> state_machine_;
    std::optional<Unmodelled> stop_reason_;
};

}  // namespace plumbline
