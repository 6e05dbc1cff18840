// Compile-time checks that the context of a rule cannot step the world or replace the level. Each concept is
// also checked against `Simulation`, so that a renamed method fails the test.
#include <type_traits>

#include "world/simulation.hpp"

namespace plumbline::engine {
namespace {

template <class Context>
concept CanStep = requires(Context& context) { context.step(); };
template <class Context>
concept CanFinishStep = requires(Context& context) { context.finish_step(); };
template <class Context>
concept CanRunDrawStage = requires(Context& context) { context.run_draw_stage(); };
template <class Context>
concept CanClearLevel = requires(Context& context) { context.clear_level(); };
template <class Context>
concept CanSerialize =
    requires(Context& context, BinarySerializer& serializer) { context.serialize(serializer); };
template <class Context>
concept CanApplyActivationPlan =
    requires(Context& context, const ActivationPlan& plan) { context.apply_activation_plan(plan); };

static_assert(CanStep<Simulation> && !CanStep<Game>);
static_assert(CanFinishStep<Simulation> && !CanFinishStep<Game>);
static_assert(CanRunDrawStage<Simulation> && !CanRunDrawStage<Game>);
static_assert(CanClearLevel<Simulation> && !CanClearLevel<Game>);
static_assert(CanSerialize<Simulation> && !CanSerialize<Game>);
static_assert(CanApplyActivationPlan<Simulation> && !CanApplyActivationPlan<Game>);

// Assignment to the context or to one of its bases would also replace the level.
static_assert(std::is_copy_assignable_v<Simulation>);
static_assert(!std::is_copy_assignable_v<Game> && !std::is_copy_assignable_v<Level> &&
              !std::is_copy_assignable_v<Room>);

}  // namespace
}  // namespace plumbline::engine
