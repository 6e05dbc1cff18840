#include "fuzz/novelty.hpp"

#include <algorithm>
#include <bit>

#include "formats/trace/state.hpp"

namespace plumbline::fuzz {
namespace {

Feature hash_feature(std::initializer_list<Value> components) {
    Feature hash = 0;
    for (const Value component : components) {
        hash = (hash ^ std::bit_cast<std::uint64_t>(component)) * 0x9e37'79b9'7f4a'7c15;
        hash ^= hash >> 32U;
    }
    return hash;
}

/// Returns whether `field` is an enumeration or a flag, rather than a quantity.
bool is_discrete_field(Name field) {
    constexpr std::array discrete_fields{fields::sprite,
                                         fields::active,
                                         get_field_name(Field::state),
                                         get_field_name(Field::status),
                                         get_field_name(Field::dead),
                                         get_field_name(Field::stunned),
                                         get_field_name(Field::swimming),
                                         get_field_name(Field::held),
                                         get_field_name(Field::armed)};
    return std::ranges::contains(discrete_fields, field);
}

/// Updates `player` if `delta` spawns a player: each level of a run has a new player instance.
void update_player_id(const Delta& delta, Id& player) {
    static const Value name = Name("oPlayer1");
    const auto spawned = std::ranges::find(delta.spawn, name, &Assignment::value);
    if (spawned != delta.spawn.end()) player = spawned->id;
}

/// `before` is the state that `delta` changes.
void add_features(const TraceState& before, const Delta& delta, Id player, std::vector<Feature>& features) {
    const Value player_state = before.get_value(player, get_field_name(Field::state));
    if (delta.enters_room()) {
        features.push_back(hash_feature({before.get_world()[fields::room], delta.get_entered_room()}));
        return;
    }
    for (const auto& [id, field, value] : delta.change) {
        if (!is_discrete_field(field) && field != get_field_name(Field::hp)) continue;
        const Record& instance = *before.find_record(id);
        const Value status = instance[get_field_name(Field::status)],
                    swimming = instance[get_field_name(Field::swimming)];
        features.push_back(
            hash_feature({instance.get_object(), field, instance[field], value, status, swimming}));
    }
    for (const auto& [id, field, value] : delta.spawn) {
        if (field == fields::object) features.push_back(hash_feature({value, player_state}));
    }
    for (const Id id : delta.destroy) {
        features.push_back(hash_feature(
            {before.get_value(id, fields::object), before.get_value(id, fields::sprite), player_state}));
    }
}

}  // namespace

std::vector<Feature> extract_features(std::span<const Delta> run) {
    std::vector<Feature> features;
    Id player = world_id;
    TraceState state;
    for (const Delta& delta : run) {
        add_features(state, delta, player, features);
        state.apply_delta(delta);
        update_player_id(delta, player);
    }
    std::ranges::sort(features);
    features.erase(std::ranges::unique(features).begin(), features.end());
    return features;
}

double NoveltyScorer::compute_score(std::span<const Feature> features) const {
    double total = 0;
    for (const Feature feature_hash : features) {
        const auto seen = feature_counts_.find(feature_hash);
        const double count = seen == feature_counts_.end() ? 0 : seen->second;
        total += 1 / ((1 + count) * (1 + count));
    }
    return total;
}

void NoveltyScorer::record_features(std::span<const Feature> features) {
    for (const Feature feature_hash : features) ++feature_counts_[feature_hash];
}

}  // namespace plumbline::fuzz
