#include "search/explorer.hpp"

#include <algorithm>
#include <memory>
#include <set>
#include <unordered_map>
#include <utility>

#include "search/cost_heuristic.hpp"
#include "support/interrupt.hpp"
#include "support/parallel.hpp"

namespace plumbline::search {
namespace {

/// Each rollout has its own generator and reads the archive as it was at the start of the round, so the
/// result is independent of the thread count.
constexpr std::size_t rollouts_per_round = 32;
constexpr int min_rollout_moves = 8, max_rollout_moves = 24;
/// Added to a cell's priority value each time that it is selected, so that other cells are selected too.
constexpr Cost visit_penalty = cell_cost;

/// A node of a route stored as a backward linked list, so that routes share a common prefix.
struct RouteNode {
    std::shared_ptr<const RouteNode> parent;
    Route steps;
};

Route flatten_route(const RouteNode* node) {
    Route route;
    for (; node != nullptr; node = node->parent.get())
        route.insert(route.end(), node->steps.rbegin(), node->steps.rend());
    std::ranges::reverse(route);
    return route;
}

struct Candidate {
    std::shared_ptr<const SearchState> state;
    std::shared_ptr<const RouteNode> route_tail;
    CostEstimate estimate;
    SearchStatus status = SearchStatus::running;

    RouteSegment to_segment() const { return {flatten_route(route_tail.get()), *state}; }
};

/// The cheapest state of each cell, with a priority queue for selection.
class CellArchive {
public:
    explicit CellArchive(std::size_t capacity) : capacity_(std::max(capacity, rollouts_per_round)) {}

    bool would_accept(const CostEstimate& estimate) const {
        const auto entry = cells_.find(estimate.cell_key);
        return entry == cells_.end() || estimate.cost < entry->second.candidate.estimate.cost - cell_cost / 4;
    }

    void try_insert(Candidate candidate) {
        if (!would_accept(candidate.estimate)) return;
        const auto [entry, is_new] = cells_.try_emplace(candidate.estimate.cell_key);
        ArchiveEntry& cell = entry->second;
        if (!is_new) {
            queue_.erase(cell.get_queue_key());
            cell.penalty =
                std::max(cell.penalty - (cell.candidate.estimate.cost - candidate.estimate.cost), 0);
        }
        cell.candidate = std::move(candidate);
        queue_.insert(cell.get_queue_key());
        if (queue_.size() <= capacity_) return;
        cells_.erase(queue_.rbegin()->second);
        queue_.erase(std::prev(queue_.end()));
    }

    Candidate select_candidate() {
        ArchiveEntry& cell = cells_.at(queue_.begin()->second);
        queue_.erase(queue_.begin());
        cell.penalty += visit_penalty;
        queue_.insert(cell.get_queue_key());
        return cell.candidate;
    }

private:
    using QueueKey = std::pair<Cost, std::uint64_t>;
    struct ArchiveEntry {
        Candidate candidate;
        Cost penalty = 0;

        QueueKey get_queue_key() const {
            return {candidate.estimate.cost + penalty, candidate.estimate.cell_key};
        }
    };

    std::size_t capacity_;
    std::unordered_map<std::uint64_t, ArchiveEntry> cells_;
    std::set<QueueKey> queue_;
};

/// Whether the player's position is stable. Only stable states are archived, because a fall may be fatal.
bool is_player_stable(const InstanceState& player) {
    constexpr double jumping_state = 15, falling_state = 16;
    const bool is_airborne = player[Field::state] == jumping_state || player[Field::state] == falling_state;
    return player[Field::stunned] == 0 && (!is_airborne || player[Field::swimming] != 0);
}

/// Plays random moves from `origin`, and collects the states that the archive would accept.
class RolloutWorker {
public:
    explicit RolloutWorker(std::uint64_t seed) : random_(seed) {}

    Candidate origin;
    std::vector<Candidate> candidates;
    int step_count = 0;

    void run_rollout(const CostHeuristic& heuristic, const CellArchive& archive) {
        state_ = *origin.state;
        SearchState& state = *state_;
        route_tail_ = origin.route_tail;
        played_steps_.clear();
        MoveHints hints = origin.estimate.hints;
        for (int move_count = 1; move_count <= max_rollout_moves; ++move_count) {
            generate_move(hints, random_, move_);
            const SearchStatus status = play_move(state);
            if (status == SearchStatus::failed) break;
            if (status != SearchStatus::running) {
                add_candidate(state, {.cost = heuristic.compute_accumulated_cost(state)}, status);
                break;
            }
            if (!is_player_stable(state.get_world().player())) continue;
            const CostEstimate estimate = heuristic.estimate_cost(state);
            if (archive.would_accept(estimate) && !has_cheaper_candidate(estimate))
                add_candidate(state, estimate, status);
            if (move_count >= min_rollout_moves) break;
            hints = estimate.hints;
        }
        step_count = state.get_step_count() - origin.state->get_step_count();
    }

private:
    SearchStatus play_move(SearchState& state) {
        SearchStatus status = SearchStatus::running;
        const auto play_step = [&](Buttons buttons) {
            played_steps_.push_back(buttons);
            return (status = state.advance_step(buttons)) == SearchStatus::running;
        };
        const SearchTask& task = state.get_task();
        for (Buttons& buttons : move_)
            buttons = Buttons::from_bits(buttons.bits() & task.allowed_buttons.bits());
        task.action_space.quantize_move(move_);
        bool is_running = true;
        // A goal may have ended the previous segment within an action.
        for (auto action = state.get_unfinished_action(); is_running && action;
             action = state.get_unfinished_action())
            is_running = play_step(*action);
        for (is_running = is_running && std::ranges::all_of(move_, play_step);
             is_running && is_entering_exit(state.get_world().player());)
            is_running = play_step({});
        return status;
    }

    bool has_cheaper_candidate(const CostEstimate& estimate) const {
        return std::ranges::any_of(candidates, [&](const Candidate& candidate) {
            return candidate.estimate.cell_key == estimate.cell_key &&
                   candidate.estimate.cost <= estimate.cost;
        });
    }

    void add_candidate(const SearchState& state, const CostEstimate& estimate, SearchStatus status) {
        route_tail_ =
            std::make_shared<const RouteNode>(RouteNode{route_tail_, std::exchange(played_steps_, {})});
        candidates.push_back({std::make_shared<const SearchState>(state), route_tail_, estimate, status});
    }

    RandomGenerator random_;
    std::optional<SearchState> state_;
    std::shared_ptr<const RouteNode> route_tail_;
    Route move_, played_steps_;
};

class LevelExplorer {
public:
    LevelExplorer(const SearchState& start, std::uint64_t seed, DistanceMapCache& map_cache,
                  SearchBudget& budget)
        : budget_(budget),
          heuristic_(start, budget.limits.should_shorten, map_cache),
          archive_(budget.limits.memory_limit_bytes / (2 * start.get_world().save().size())),
          best_partial_{std::make_shared<const SearchState>(start), nullptr, heuristic_.estimate_cost(start)},
          last_progress_step_(budget.step_count) {
        archive_.try_insert(best_partial_);
        RandomGenerator seed_generator(seed);
        for (std::size_t index = 0; index < rollouts_per_round; ++index)
            workers_.emplace_back(static_cast<std::uint32_t>(seed_generator.next_int32()));
    }

    ExplorationResult run(std::int64_t stall_step_limit) {
        while (!budget_.is_exhausted() &&
               budget_.step_count - last_progress_step_ <
                   (arrival_ ? get_refinement_step_limit(*arrival_) : stall_step_limit))
            run_round();
        const std::optional<Candidate>& best = arrival_ ? arrival_ : fallback_exit_;
        return {best ? std::optional(best->to_segment()) : std::nullopt, best_partial_.to_segment()};
    }

private:
    /// Returns the number of further steps to search for a cheaper route. Resources that are lost now are
    /// unavailable in later levels.
    std::int64_t get_refinement_step_limit(const Candidate& arrival) const {
        if (budget_.limits.should_shorten) return 1'000'000;
        const SearchState& end = *arrival.state;
        return !end.is_complete() && heuristic_.compute_resource_loss(end.get_world()) > 0 ? 1'000'000 : 0;
    }

    void run_round() {
        for (RolloutWorker& worker : workers_) worker.origin = archive_.select_candidate();
        try {
            parallel_for(rollouts_per_round, budget_.limits.job_count,
                         [&](std::size_t index) { workers_[index].run_rollout(heuristic_, archive_); });
        } catch (const Interrupted&) {
            if (!budget_.limits.absorbs_interrupt) throw;
            clear_pending_interrupt();
            budget_.is_interrupted = true;
            return;
        }
        for (RolloutWorker& worker : workers_) {
            budget_.step_count += worker.step_count;
            for (Candidate& candidate : worker.candidates) record_candidate(std::move(candidate));
            worker.candidates.clear();
        }
        if (budget_.on_progress) budget_.on_progress();
    }

    void record_candidate(Candidate candidate) {
        const Cost cost = candidate.estimate.cost;
        if (candidate.status == SearchStatus::running) {
            if (cost < best_partial_.estimate.cost - cell_cost) {
                best_partial_ = candidate;
                if (!arrival_) last_progress_step_ = budget_.step_count;
            }
            return archive_.try_insert(std::move(candidate));
        }
        const bool is_arrival =
            candidate.status == SearchStatus::goal_reached || heuristic_.is_targeting_exit();
        if (is_arrival && !arrival_) last_progress_step_ = budget_.step_count;
        std::optional<Candidate>& best = is_arrival ? arrival_ : fallback_exit_;
        if (!best || cost < best->estimate.cost) best = std::move(candidate);
    }

    SearchBudget& budget_;
    CostHeuristic heuristic_;
    CellArchive archive_;
    std::vector<RolloutWorker> workers_;
    Candidate best_partial_;
    std::optional<Candidate> arrival_, fallback_exit_;
    std::int64_t last_progress_step_;
};

}  // namespace

ExplorationResult explore_level(const SearchState& start, std::uint64_t seed, std::int64_t stall_step_limit,
                                DistanceMapCache& map_cache, SearchBudget& budget) {
    return LevelExplorer(start, seed, map_cache, budget).run(stall_step_limit);
}

}  // namespace plumbline::search
