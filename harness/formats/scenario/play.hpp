#pragma once

#include <filesystem>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "formats/scenario/scenario.hpp"
#include "formats/trace/draw_call_scope.hpp"
#include "plumbline/world.hpp"

namespace plumbline {

/// Inputs of the engine other than the scenario.
struct PlayOptions {
    std::filesystem::path game_path;  ///< The user's Spelunky.exe, or empty.
    bool traces_draw_calls = false;   ///< Whether the deltas of an `EngineSource` have draw calls.
};

/// A scenario reached a feature that the engine does not model. The program exits with status 3.
class UnmodelledStepError : public Unmodelled {
public:
    UnmodelledStepError(int step, std::string_view feature);

    /// The step that could not be played, or `start_step` if the level could not be built.
    int get_step() const { return step_; }
    /// The name of the unmodelled feature.
    const std::string& get_feature() const { return feature_; }

private:
    int step_;
    std::string feature_;
};

/// Returns the world at the start of `scenario`. Throws `InputError` or `UnmodelledStepError`. `logs` are
/// passed to `World`.
World make_world(const Scenario& scenario, const PlayOptions& options = {}, WorldLogs logs = {});

/// Generates the start of `scenario.generate`, from `scenario.rooms` or else from the game's layouts.
RecordedStart make_recorded_start(const Scenario& scenario, const PlayOptions& options = {});

/// The input of each step of a scenario, in the form that its world takes.
class InputTimeline {
public:
    explicit InputTimeline(const Scenario& scenario);

    /// Plays `step` on `world`, and overwrites `logs`. Throws `UnmodelledStepError`.
    void play_step(World& world, int step, WorldLogs logs = {}) const;

private:
    std::vector<Buttons> buttons_;
    std::vector<std::vector<InputEvent>> events_;  // Replaces `buttons_` in a scenario with `boot`.
};

/// Plays a scenario with no trace, and returns the world after its last step. Throws like `make_world`.
World play_scenario(const Scenario& scenario, const PlayOptions& options = {});

/// Plays a scenario on the engine as a stream of deltas. Throws like `make_world`.
class EngineSource final : public DeltaSource {
public:
    explicit EngineSource(const Scenario& scenario, const PlayOptions& options = {});

    bool next(Delta& delta) override;

    const World& get_world() const { return world_; }

private:
    struct TracedInstance {
        Id id = 0;
        InstanceState state;
    };

    struct InstanceUpdate {
        Serial serial;
        bool is_spawn;
        const InstanceState* current;
        TracedInstance* traced;
    };

    void trace_world(Delta& delta);
    void trace_room(Delta& delta) const;
    void trace_instances(Delta& delta);
    WorldLogs get_logs() { return {nullptr, traces_draw_calls_ ? &draw_calls_ : nullptr}; }

    bool traces_draw_calls_;
    DrawCalls draw_calls_;  ///< Declared before `world_`, whose construction fills it.
    DrawCallScope draw_call_scope_;
    World world_;
    InputTimeline timeline_;
    int step_count_;
    bool is_from_boot_;
    int step_ = start_step;  ///< The step that `next` returns next.
    Id next_id_ = 0;
    WorldState traced_world_;
    std::unordered_map<Serial, TracedInstance> traced_instances_;
    StepChanges changes_;
    std::vector<InstanceUpdate> updates_;
};

}  // namespace plumbline
