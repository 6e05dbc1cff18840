#include "levels/generation/trees.hpp"

namespace plumbline::engine {
namespace {

constexpr int max_trunk_growth = 5;

/// The first three blocks always grow. Growth stops before the fourth with probability 1/4, and before the
/// fifth with probability 2/5.
bool roll_trunk_growth(Random& random, int trunk_height) { return random.next_int(0, trunk_height) <= 2; }

/// A trunk block needs the three cells above it and its leaves to be free of solids.
bool has_headroom(const Game& game, int x, int y) {
    const int above = y - cell_size;
    return !game.has_solid_at(x - cell_size, above) && !game.has_solid_at(x, above) &&
           !game.has_solid_at(x + cell_size, above);
}

/// Creates a branch with probability 3/5, unless `branch_below`. Returns whether it did.
bool roll_branch(Game& game, int x, int y, bool branch_below) {
    const bool has_branch = game.random.next_int(1, 5) <= 3 && !branch_below;
    if (has_branch) game.create_instance(oTreeBranch, x, y);
    return has_branch;
}

}  // namespace

void generate_tree(Game& game, int x, int y) {
    game.create_instance(oTree, x, y);
    bool right_branch = false;
    bool left_branch = false;
    for (int trunk_height = 0; trunk_height < max_trunk_growth; ++trunk_height) {
        if (!roll_trunk_growth(game.random, trunk_height) || !has_headroom(game, x, y - cell_size)) break;
        y -= cell_size;
        game.create_instance(oTree, x, y);
        if (trunk_height == max_trunk_growth - 1) break;
        right_branch = roll_branch(game, x + cell_size, y, right_branch);
        left_branch = roll_branch(game, x - cell_size, y, left_branch);
    }
    game.create_instance(oLeaves, x - cell_size, y);
    game.create_instance(oLeaves, x + cell_size, y);
}

}  // namespace plumbline::engine
