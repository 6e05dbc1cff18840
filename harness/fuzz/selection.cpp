#include "fuzz/selection.hpp"

#include <format>

#include "support/interrupt.hpp"

namespace plumbline::fuzz {

Candidate ScenarioSpace::make_candidate(std::uint64_t seed) const {
    const ScenarioKind kind = kinds.at(seed % kinds.size());
    const bool is_odd_cycle = seed / kinds.size() % 2 == 1;
    const bool uses_game_rooms = is_generated(kind) && (room_source == RoomSource::game ||
                                                        (room_source == RoomSource::both && is_odd_cycle));
    ScenarioConstraints seed_constraints = constraints;
    if (uses_game_rooms) seed_constraints.game = play_options.game_path;
    return {kind, std::format("{}-{}{}", get_kind_name(kind), seed, uses_game_rooms ? "-game" : ""),
            perform_dry_run(generate_random_scenario(kind, seed, seed_constraints), play_options)};
}

std::optional<Candidate> SeedSelector::next() {
    std::optional<Candidate> best;
    std::vector<Feature> best_features;
    double best_score = -1;
    const std::uint64_t first = next_seed_index_.fetch_add(batch_size_);
    for (std::uint64_t index = first; index < std::min(first + batch_size_, scenario_space_.seeds.size());
         ++index) {
        throw_if_interrupted();
        Candidate candidate = scenario_space_.make_candidate(scenario_space_.seeds.first + index);
        std::vector<Feature> features = extract_features(candidate.dry_run.deltas);
        const std::scoped_lock lock(mutex_);
        const double score = novelty_.compute_score(features);
        if (score <= best_score) continue;
        best_score = score;
        best_features = std::move(features);
        best = std::move(candidate);
    }
    const std::scoped_lock lock(mutex_);
    novelty_.record_features(best_features);
    return best;
}

}  // namespace plumbline::fuzz
