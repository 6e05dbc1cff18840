// Constructing, copying and stepping a `World`.
#include "plumbline/world.hpp"

#include "gm/prefetch.hpp"
#include "levels/custom_level.hpp"
#include "levels/generated_level.hpp"
#include "levels/recorded_start.hpp"
#include "levels/setup.hpp"
#include "world/room_state_machine.hpp"

namespace plumbline {

using engine::RoomStateMachine;

namespace {

/// Calls `operation`, and writes its RNG calls and its draw calls to `logs`.
template <class Operation>
void run_with_logs(engine::Game& game, WorldLogs logs, Operation operation) {
    std::optional<engine::RngLogger> logger;
    std::optional<engine::Canvas> canvas;
    const auto detach_logs = [](engine::Game* logged) {
        logged->rng_logger = nullptr;
        logged->canvas = nullptr;
    };
    const std::unique_ptr<engine::Game, decltype(detach_logs)> guard{&game};
    if (logs.rng_calls != nullptr) game.rng_logger = &logger.emplace(*logs.rng_calls);
    if (logs.draw_calls != nullptr) {
        logs.draw_calls->clear();
        game.canvas = &canvas.emplace(*logs.draw_calls);
    }
    operation();
}

/// Calls `build` to make the first level, and then applies the placements of `setup`.
template <class Build>
std::unique_ptr<RoomStateMachine> make_state_machine(const Setup& setup, WorldLogs logs, Build build) {
    auto state_machine = std::make_unique<RoomStateMachine>();
    state_machine->game.random = gm::Random{setup.seed};
    run_with_logs(state_machine->game, logs, [&] {
        const engine::RngLogScope log_scope{state_machine->game, "oGame", "create"};
        build(state_machine->game);
        apply_placements(state_machine->game, setup);
    });
    return state_machine;
}

}  // namespace

World::World(std::unique_ptr<RoomStateMachine> state_machine) : state_machine_(std::move(state_machine)) {}

World World::custom(std::span<const std::string> rows, const Setup& setup, WorldLogs logs) {
    return World{make_state_machine(setup, logs, [&](engine::Simulation& game) {
        load_custom_level(game, rows, setup);
        game.finish_step();
    })};
}

World World::generated(const Generate& level, const Layouts& layouts, const Setup& setup, WorldLogs logs) {
    auto state_machine = make_state_machine(setup, logs, [&](engine::Simulation& game) {
        generate_level(game, level, layouts, setup);
        game.run_draw_stage();
    });
    state_machine->layouts = layouts;
    return World{std::move(state_machine)};
}

World World::boot(const Boot& boot, const Layouts& layouts, WorldLogs logs) {
    auto state_machine = std::make_unique<RoomStateMachine>();
    state_machine->layouts = layouts;
    run_with_logs(state_machine->game, logs, [&] { state_machine->start_program(boot); });
    return World{std::move(state_machine)};
}

RecordedStart World::start_of(const Generate& level, const Layouts& layouts, Setup setup) {
    setup.player.reset();
    setup.place.clear();
    return capture_start(generated(level, layouts, setup).state_machine_->game);
}

World World::recorded(const RecordedStart& start, const Setup& setup, const std::optional<Layouts>& layouts,
                      WorldLogs logs) {
    auto state_machine = make_state_machine(setup, logs, [&](engine::Simulation& game) {
        restore_start(game, start, setup);
        game.run_draw_stage();
    });
    state_machine->layouts = layouts;
    return World{std::move(state_machine)};
}

World::World(const World& other)
    : state_machine_(std::make_unique<RoomStateMachine>(*other.state_machine_)),
      stop_reason_(other.stop_reason_) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(const World& other) {
    if (this == &other) return *this;
    if (!state_machine_) state_machine_ = std::make_unique<RoomStateMachine>();
    *state_machine_ = *other.state_machine_;
    stop_reason_ = other.stop_reason_;
    return *this;
}

template <class Input>
StepOutcome World::step_unless_stopped(Input input) {
    if (stop_reason_) throw Unmodelled(*stop_reason_);
    try {
        state_machine_->step(input);
    } catch (const Unmodelled& reason) {
        stop_reason_ = reason;
        throw;
    }
    return outcome();
}

StepOutcome World::step(Buttons buttons) { return step_unless_stopped(buttons); }

StepOutcome World::step_with_events(std::span<const InputEvent> events, WorldLogs logs) {
    if (!state_machine_->game.program.is_from_boot)
        throw std::invalid_argument("input events need a world from World::boot; call step with buttons");
    run_with_logs(state_machine_->game, logs, [&] { step_unless_stopped(events); });
    return outcome();
}

StepOutcome World::step(Buttons buttons, WorldLogs logs) {
    run_with_logs(state_machine_->game, logs, [&] { step(buttons); });
    return outcome();
}

FrameSize World::draw_state(DrawCalls& calls, DrawExtent extent) const {
    calls.clear();
    engine::Canvas canvas{calls};
    return state_machine_->draw_state(canvas, extent);
}

void World::prefetch() const {
    gm::prefetch(&state_machine_->layouts, state_machine_.get() + 1);
    state_machine_->game.prefetch();
}

void World::set_sleep_enabled(bool is_enabled) {
    state_machine_->game.is_sleep_enabled = is_enabled;
    if (!is_enabled) state_machine_->game.wake_all_instances();
}

StepOutcome World::outcome() const { return state_machine_->get_outcome(); }
bool World::over() const { return state_machine_->is_over(); }
std::string_view World::room() const { return state_machine_->get_room_name(); }
const std::optional<Layouts>& World::layouts() const { return state_machine_->layouts; }
WorldState World::state() const { return state_machine_->get_world_state(); }

}  // namespace plumbline
