#include "render/frames.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/import/import.hpp"
#include "formats/import/load_menu.hpp"
#include "formats/trace/port_trace.hpp"
#include "support/interrupt.hpp"

namespace plumbline {
namespace {

/// Plays a scenario, and lists draw calls from a chosen step on.
class DrawingPlayer {
public:
    /// Stops before `first_drawn_step`. With `start_step`, `get_calls` has the calls of building the world.
    DrawingPlayer(const Scenario& scenario, const PlayOptions& options, int first_drawn_step)
        : timeline_(scenario), world_(make_world(scenario, options, {nullptr, &calls_})) {
        // Without a request for calls, `make_world` would use a recorded start, which has no scenery.
        if (first_drawn_step != start_step) calls_.clear();
        for (; next_step_ < first_drawn_step; ++next_step_) {
            throw_if_interrupted();
            timeline_.play_step(world_, next_step_);
        }
    }

    const DrawCalls& play_step() {
        throw_if_interrupted();
        timeline_.play_step(world_, next_step_++, {nullptr, &calls_});
        // A run that starts in a level draws nothing between levels, which would freeze the picture.
        if (calls_.empty() && world_.outcome() == StepOutcome::between_levels) world_.draw_state(calls_);
        return calls_;
    }

    const DrawCalls& get_calls() const { return calls_; }
    const World& get_world() const { return world_; }
    int get_next_step() const { return next_step_; }

private:
    DrawCalls calls_;
    InputTimeline timeline_;
    World world_;
    int next_step_ = 0;
};

/// Returns a renderer whose surfaces differ from those of a new renderer in every pixel.
Renderer make_white_renderer(const Art& art) {
    Renderer renderer(art);
    for (const Surface surface : {Surface::window, Surface::pause, Surface::darkness, Surface::scene})
        renderer.execute(std::array<DrawCall, 2>{SetTarget{surface}, ClearTarget{color_white}});
    return renderer;
}

/// Returns a player and a renderer just after `step`.
///
/// A frame normally depends on the calls of two steps, but a pause screen depends on the step on which the
/// pause began. The calls therefore start earlier on each attempt, until they leave no trace of the surfaces'
/// initial contents.
std::pair<DrawingPlayer, Renderer> seek_to_step(const Scenario& scenario, const PlayOptions& options,
                                                const Art& art, int step) {
    constexpr int growth_factor = 8;
    for (int lookback_steps = 2;; lookback_steps *= growth_factor) {
        const int first_drawn_step = std::max(step - lookback_steps, start_step);
        DrawingPlayer player(scenario, options, first_drawn_step);
        Renderer renderer(art), white_renderer = make_white_renderer(art);
        renderer.execute(player.get_calls());
        while (player.get_next_step() <= step) {
            renderer.execute(player.play_step());
            if (first_drawn_step != start_step) white_renderer.execute(player.get_calls());
        }
        if (first_drawn_step == start_step ||
            (renderer.get_frame() == white_renderer.get_frame() &&
             renderer.get_surface(Surface::scene) == white_renderer.get_surface(Surface::scene)))
            return {std::move(player), std::move(renderer)};
    }
}

void render_view_frames(const Scenario& scenario, const PlayOptions& options, const Art& art, StepRange steps,
                        const FrameCallback& on_frame) {
    auto [player, renderer] = seek_to_step(scenario, options, art, steps.first);
    for (int step = steps.first; step <= steps.last; ++step) {
        if (step > steps.first) renderer.execute(player.play_step());
        on_frame(step, renderer.get_frame());
    }
}

/// Draws the state before each step, which is the state that the view's frame of that step shows.
void render_room_frames(const Scenario& scenario, const PlayOptions& options, const Art& art, StepRange steps,
                        const FrameCallback& on_frame) {
    DrawingPlayer player(scenario, options, steps.first);
    DrawCalls calls;
    for (int step = steps.first; step <= steps.last; ++step) {
        if (step > steps.first) player.play_step();
        const FrameSize size = player.get_world().draw_state(calls, DrawExtent::whole_room);
        Renderer renderer(art, size.width, size.height);
        renderer.execute(calls);
        on_frame(step, renderer.get_frame());
    }
}

/// The wiki plays a clip spec's scene from boot, and the status bar animates its icons from boot too.
void render_scene_from_boot(const Scenario& scene, const PlayOptions& options, const Art& art,
                            StepRange steps, const FrameCallback& on_frame) try {
    render_view_frames(make_load_menu_scenario(scene), options, art,
                       {steps.first + staged_clip_frame, steps.last + staged_clip_frame},
                       [&](int step, const Image& frame) { on_frame(step - staged_clip_frame, frame); });
} catch (const UnmodelledStepError& stop) {
    throw UnmodelledStepError(std::max(stop.get_step() - staged_clip_frame, start_step), stop.get_feature());
}

}  // namespace

void render_frames(const Scenario& scenario, const PlayOptions& options, const Art& art, StepRange steps,
                   DrawExtent extent, const FrameCallback& on_frame) {
    const bool is_scene =
        get_file_format(scenario.file) == FileFormat::clip && scenario.clip && !scenario.boot;
    if (extent == DrawExtent::whole_room) {
        render_room_frames(scenario, options, art, steps, on_frame);
    } else if (is_scene && !options.game_path.empty()) {
        render_scene_from_boot(scenario, options, art, steps, on_frame);
    } else {
        render_view_frames(scenario, options, art, steps, on_frame);
    }
}

}  // namespace plumbline
