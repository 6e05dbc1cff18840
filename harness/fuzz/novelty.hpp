#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "formats/trace/delta.hpp"

namespace plumbline::fuzz {

/// A hash of one event type, such as "a frog's status goes from 0 to 3" or "a splash appears while the player
/// is stunned".
using Feature = std::uint64_t;

/// Returns the features of `run`, sorted and without duplicates.
std::vector<Feature> extract_features(std::span<const Delta> run);

/// Counts the features of the scenarios that have been selected for comparison.
class NoveltyScorer {
public:
    /// Returns the sum of 1 / (1 + n)^2 over `features`, where n is the feature's recorded count.
    double compute_score(std::span<const Feature> features) const;
    void record_features(std::span<const Feature> features);

    std::size_t get_feature_count() const { return feature_counts_.size(); }

private:
    std::unordered_map<Feature, int> feature_counts_;
};

}  // namespace plumbline::fuzz
