#include "world/camera.hpp"
#include "rules/effects/lighting.hpp"

namespace plumbline::engine {
namespace {

void apply_screen_shake(Game& game) {
    constexpr int shake_offset = 3;
    View& view = game.view;
    view.vertical_border = View::default_vertical_border;
    if (game.shake.remaining_steps == 0) return;
    --game.shake.remaining_steps;
    const Real y = game.get_player<Instance>().y;
    if (y < view.vertical_border || y > game.height - view.vertical_border) view.vertical_border = 0;
    game.run.view_raised = !game.run.view_raised && view.y > 0;
    view.y += game.run.view_raised ? -shake_offset : shake_offset;
}

/// The order in which the game reactivates instances.
enum ActivationExemption : ExemptionIndex {
    exempt_player,
    exempt_ropes,
    exempt_thrown_ropes,
    exempt_rope_hooks,
    exempt_game_controller,
    exempt_explosions,
    exempt_ghosts,
    exempt_last_door,
    exempt_near_player,
    exempt_boulders,
    exempt_near_boulder,
    exempt_olmec,
    exempt_near_olmec
};

constexpr ExemptionTable exempt_objects = make_exemption_table({{exempt_player, oPlayer1},
                                                                {exempt_ropes, oRope},
                                                                {exempt_thrown_ropes, oRopeThrow},
                                                                {exempt_rope_hooks, oRopeTop},
                                                                {exempt_explosions, oExplosion},
                                                                {exempt_ghosts, oGhost},
                                                                {exempt_last_door, oFinalBoss},
                                                                {exempt_boulders, oBoulder},
                                                                {exempt_olmec, oOlmec}});

void update_activation(Simulation& game) {
    constexpr int margin = 96;
    const Box view_region = game.view.get_expanded_box(margin);
    // The game's controller objects are at (0, 0), and are also deactivated and reactivated.
    ActivationPlan plan{view_region,
                        exempt_objects,
                        {{{exempt_near_player}, {exempt_near_boulder}, {exempt_near_olmec}}},
                        !view_region.contains(0, 0)};
    auto& [player_region, boulder_region, olmec_region] = plan.regions;

    // Quirk: the game passes the bottom-right corner of the player's region as its width and height.
    const Instance& player = game.get_player<Instance>();
    player_region.box = make_region(player.x - 16, player.y - 16, player.x + 16, player.y + 16);
    if (game.may_exist(oBoulder)) {
        if (const Instance* boulder = game.find_first_after_plan(plan, oBoulder))
            boulder_region.box = make_region(boulder->x - 32, boulder->y - 32, 64, 64);
    }
    if (game.may_exist(oOlmec)) {
        if (const Instance* olmec = game.find_first_after_plan(plan, oOlmec))
            olmec_region.box = make_region(olmec->x - 16, olmec->y - 16, 96, 96);
    }
    const ListRank end_rank = game.get_list_order().get_end_rank();
    game.apply_activation_plan(plan);
    if (Controller& controller = game.controllers.game; !view_region.contains(controller.x, controller.y)) {
        // A plan that changes nothing leaves the exemptions' ranks in an earlier step.
        const ListRank exempt_rank = game.get_list_order().get_exemption_rank(exempt_game_controller);
        controller.rank = exempt_rank.sequence > end_rank.sequence ? exempt_rank : end_rank;
    }
}

}  // namespace

void update_camera(Simulation& game) {
    apply_screen_shake(game);
    update_activation(game);
    if (game.level.dark) update_darkness(game);
}

}  // namespace plumbline::engine
