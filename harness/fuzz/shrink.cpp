#include "fuzz/shrink.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "formats/scenario/quantities.hpp"
#include "fuzz/dry_run.hpp"
#include "fuzz/tile_grid.hpp"

namespace plumbline::fuzz {
namespace {

using Clock = std::chrono::steady_clock;
using Edit = std::function<void(Scenario&)>;

/// Returns pointers to the non-empty tiles other than the entrance, in row-major order.
std::vector<char*> get_removable_tiles(Scenario& scenario) {
    std::vector<char*> tiles;
    for (std::string& row : scenario.level) {
        for (char& tile : row) {
            if (tile != TileGrid::empty_tile && tile != TileGrid::entrance_tile) tiles.push_back(&tile);
        }
    }
    return tiles;
}

void drop_first_steps(Scenario& scenario, int count) {
    for (Press& press : scenario.inputs) {
        const int end = press.step + press.hold_steps - count;
        press.step = std::max(0, press.step - count);
        press.hold_steps = end - press.step;
    }
    std::erase_if(scenario.inputs, [](const Press& press) { return press.hold_steps <= 0; });
}

void move_entrance(Scenario& scenario, Cell to) {
    if (to.y < 0 || to.y >= std::ssize(scenario.level)) return;
    std::string& row = scenario.level[static_cast<std::size_t>(to.y)];
    if (to.x < 0 || to.x >= std::ssize(row)) return;
    for (std::string& other_row : scenario.level)
        std::ranges::replace(other_row, TileGrid::entrance_tile, TileGrid::empty_tile);
    row[static_cast<std::size_t>(to.x)] = TileGrid::entrance_tile;
}

/// Moves the player's start to the position that the engine computes after `step_count` steps.
void move_start_to_step(Scenario& scenario, int step_count, const PlayOptions& options) {
    Scenario prefix = scenario;
    truncate_scenario(prefix, step_count);
    const InstanceState player = play_scenario(prefix, options).player();
    if (scenario.generate) {
        scenario.setup.player = {std::round(player[Field::x]), std::round(player[Field::y])};
    } else {
        move_entrance(scenario, Cell::from_pixel(player[Field::x], player[Field::y]));
    }
}

void drop_top_row(Scenario& scenario) {
    if (scenario.level.size() > 1) scenario.level.erase(scenario.level.begin());
    for (Placement& placed : scenario.setup.place) placed.y -= tile_size;
}

void drop_left_column(Scenario& scenario) {
    for (std::string& row : scenario.level) row.erase(0, 1);
    for (Placement& placed : scenario.setup.place) placed.x -= tile_size;
}

bool has_entrance(const Scenario& scenario) {
    return std::ranges::any_of(scenario.level,
                               [](const std::string& row) { return row.contains(TileGrid::entrance_tile); });
}

class Shrinker {
public:
    Shrinker(Scenario scenario, const ReproductionTest& test, Clock::time_point deadline,
             const PlayOptions& options)
        : best_(std::move(scenario)), reproduce_(test), deadline_(deadline), options_(options) {}

    Scenario run() && {
        try_edit([](Scenario&) {});
        do {
            improved_ = false;
            if (!best_.boot) skip_initial_steps();
            remove_list_elements([](Scenario& scenario) -> auto& { return scenario.inputs; });
            if (best_.boot) {
                remove_list_elements([](Scenario& scenario) -> auto& { return scenario.events; });
                simplify_boot();
                continue;
            }
            remove_list_elements([](Scenario& scenario) -> auto& { return scenario.setup.place; });
            simplify_setup();
            if (best_.generate) continue;
            remove_tiles();
            while (try_edit(drop_top_row)) {
            }
            while (try_edit(drop_left_column)) {
            }
        } while (improved_);
        return std::move(best_);
    }

private:
    /// Applies `edit` and keeps the result if it still reproduces the fault. Returns whether it was kept.
    bool try_edit(const Edit& edit) {
        if (Clock::now() >= deadline_) return false;
        Scenario candidate = best_;
        edit(candidate);
        if (has_entrance(best_) && !has_entrance(candidate)) return false;
        if (!candidate.generate) candidate.level = remove_level_padding(std::move(candidate.level));
        if (!tried_scenarios_.insert(format_canonical_scenario(candidate)).second) return false;
        const std::optional<int> steps = reproduce_(candidate);
        if (!steps) return false;
        truncate_scenario(candidate, *steps);
        tried_scenarios_.insert(format_canonical_scenario(candidate));
        best_ = std::move(candidate);
        improved_ = true;
        return true;
    }

    /// Tries to remove all `count()` elements, then halves, then quarters, down to single elements.
    void remove_chunks(const std::function<int()>& count,
                       const std::function<void(Scenario&, int, int)>& remove) {
        for (int size = count(); size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
            for (int end = count(); end > 0; end = std::min(end - size, count())) {
                try_edit([&](Scenario& scenario) { remove(scenario, std::max(0, end - size), end); });
            }
        }
    }

    template <typename GetList>
    void remove_list_elements(GetList get_list) {
        remove_chunks([&] { return static_cast<int>(get_list(best_).size()); },
                      [&](Scenario& scenario, int first, int end) {
                          auto& list = get_list(scenario);
                          list.erase(list.begin() + first, list.begin() + end);
                      });
    }

    void remove_tiles() {
        remove_chunks([&] { return static_cast<int>(get_removable_tiles(best_).size()); },
                      [](Scenario& scenario, int first, int end) {
                          const std::vector<char*> tiles = get_removable_tiles(scenario);
                          std::for_each(tiles.begin() + first, tiles.begin() + end,
                                        [](char* tile) { *tile = TileGrid::empty_tile; });
                      });
    }

    /// Starts the player at a position shortly before the fault, and drops the earlier steps. Steps dominate
    /// the cost of a test.
    void skip_initial_steps() {
        for (int kept_step_count = 4; kept_step_count < best_.step_count;
             kept_step_count += kept_step_count / 2) {
            const int skipped_step_count = best_.step_count - kept_step_count;
            const bool shorter = try_edit([&](Scenario& scenario) {
                move_start_to_step(scenario, skipped_step_count, options_);
                drop_first_steps(scenario, skipped_step_count);
                // Allow extra steps, because the player now starts from rest.
                truncate_scenario(scenario, std::min(2 * kept_step_count + 10, scenario.step_count - 1));
            });
            if (shorter) return;
        }
    }

    void simplify_boot() {
        const auto try_boot_edit = [&](const auto& edit) {
            try_edit([&](Scenario& scenario) { edit(scenario.boot.value()); });
        };
        try_boot_edit([](Boot& boot) { boot.settings = {}; });
        try_boot_edit([](Boot& boot) { boot.keys = {}; });
        try_boot_edit([](Boot& boot) { boot.high_scores.clear(); });
        remove_chunks([&] { return static_cast<int>(best_.boot.value().files.size()); },
                      [](Scenario& scenario, int first, int end) {
                          GameFiles& files = scenario.boot.value().files;
                          files.erase(std::next(files.begin(), first), std::next(files.begin(), end));
                      });
    }

    void simplify_setup() {
        const Setup defaults;
        const auto reset = [&](auto member) {
            try_edit([&](Scenario& scenario) { scenario.setup.*member = defaults.*member; });
        };
        for (const EquipmentInfo& item : equipment_table) reset(item.worn);
        for (const SetupQuantity& quantity : setup_quantities) reset(quantity.member);
        reset(&Setup::murderer);
        reset(&Setup::holding);
    }

    Scenario best_;
    const ReproductionTest& reproduce_;
    Clock::time_point deadline_;
    const PlayOptions& options_;
    std::set<std::string> tried_scenarios_;
    bool improved_ = false;
};

}  // namespace

Scenario shrink_scenario(Scenario scenario, const ReproductionTest& test, Clock::time_point deadline,
                         const PlayOptions& options) {
    return Shrinker(std::move(scenario), test, deadline, options).run();
}

}  // namespace plumbline::fuzz
