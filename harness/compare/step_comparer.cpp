#include "compare/step_comparer.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "compare/selection.hpp"
#include "formats/trace/room_type.hpp"

namespace plumbline {
namespace {

/// Returns a sort key that puts causes before effects: a room change replaces all instances, the view depends
/// on the player, and ids and the RNG state depend on instance creation.
int get_priority(const Difference& difference) {
    static const Name player("oPlayer1");
    if (difference.field == get_id_field()) return 6;
    if (difference.expected_id == world_id)
        return difference.field == fields::room || difference.field == fields::level ? 0 : 5;
    if (difference.object == player) return 1;
    if (!difference.actual_id) return 2;
    return difference.expected_id ? 4 : 3;
}

auto get_identity_key(const Difference& difference) {
    return std::tuple(difference.expected_id, difference.actual_id, difference.field);
}

template <typename T>
void sort_and_deduplicate(std::vector<T>& elements) {
    std::ranges::sort(elements);
    elements.erase(std::unique(elements.begin(), elements.end()), elements.end());
}

bool is_after_play(Value room) {
    return room.is_name() && get_room_type(room.get_name()) == RoomType::after_play;
}

bool accept_any_pair(const Record& /*expected*/, const Record& /*actual*/) { return true; }

}  // namespace

StepComparer::StepComparer(const Replay& expected, const Replay& actual, const CompareOptions& options,
                           SelectionFilter& filter)
    : replays_{&expected, &actual},
      options_(options),
      filter_(filter),
      compares_instances_(!selects_only_world(options)),
      pair_callback_([this](const Record& expected_record, const Record& actual_record) {
          pair_instances(expected_record, actual_record);
      }),
      pairing_(options.pairing),
      histories_(filter) {}

bool StepComparer::compare_step() {
    const Delta& expected = replays_[expected_side]->get_delta();
    if (replays_[actual_side]->is_sharing_state()) {
        has_compared_values_ = has_compared_values_ || expected != Delta();
        was_sharing_state_ = true;
        return true;
    }
    if (std::exchange(was_sharing_state_, false)) pair_identical_instances();

    const int step = replays_[expected_side]->get_step();
    const DumpLevel dump_level = get_compared_dump_level();
    is_step_complete_ = dump_level >= (compares_instances_ ? DumpLevel::active_instances : DumpLevel::world);
    update_ = {};
    if (step == start_step && options_.omits_start()) {
        record_dirty_instances(DumpLevel::everything);
        return false;
    }
    record_dirty_instances(dump_level);
    if (options_.allows_sparse_traces) {
        record_end_of_play(dump_level);
    } else if (options_.is_lenient()) {
        field_comparer_.record_removed_fields();
    }
    if (!is_step_complete_ && step >= options_.first_step && !options_.allows_sparse_traces) {
        if (const DumpLevel actual = replays_[actual_side]->get_delta().dump_level;
            actual != expected.dump_level) {
            has_gap_ = true;
            update_differences({expected_side, world_id},
                               {Difference::from_missing_data(expected.dump_level, actual)});
            return true;
        }
        first_shared_gap_ = first_shared_gap_.value_or(step);
    }
    if (dump_level != DumpLevel::everything) record_gap(dump_level);
    if (dump_level == DumpLevel::nothing) return false;

    const std::size_t previous_value_count = field_comparer_.get_compared_value_count();
    const bool has_instances = dump_level != DumpLevel::world && compares_instances_;
    field_comparer_.record_controller_runner_ids();
    // A variable of the world may refer to a new instance, so instances are paired first.
    if (has_instances) compare_instances();
    update_differences({expected_side, world_id}, find_world_differences());
    return has_instances || field_comparer_.get_compared_value_count() > previous_value_count;
}

std::vector<Difference> StepComparer::list_differences() const {
    std::vector<Difference> all_differences;
    for (const auto& [key, differences] : current_differences_)
        all_differences.insert(all_differences.end(), differences.begin(), differences.end());
    std::ranges::sort(all_differences, {}, [](const Difference& difference) {
        return std::pair(get_priority(difference), get_identity_key(difference));
    });
    return all_differences;
}

/// Pairs each instance of the previous step with the same id on the other side, when state sharing ends.
void StepComparer::pair_identical_instances() {
    const TraceState previous = replays_[expected_side]->compute_previous_state();
    for (const Record* record : previous.list_instances()) {
        for (auto& paired_ids : paired_ids_) paired_ids.emplace(record->get_id(), record->get_id());
    }
}

DumpLevel StepComparer::get_compared_dump_level() const {
    if (replays_[expected_side]->get_step() < options_.first_step) return DumpLevel::nothing;
    const auto [smaller, larger] = std::minmax(replays_[expected_side]->get_delta().dump_level,
                                               replays_[actual_side]->get_delta().dump_level);
    // By default, each deactivated instance that only one side lists is a difference.
    return smaller == DumpLevel::active_instances && !options_.allows_sparse_traces ? larger : smaller;
}

void StepComparer::record_end_of_play(DumpLevel dump_level) {
    is_from_boot_ = is_from_boot_ || options_.omits_start() ||
                    replays_[expected_side]->get_delta().get_entered_room() == Name(boot_room);
    if (is_from_boot_) return;
    const bool is_skipped = dump_level == DumpLevel::nothing;
    if (!std::exchange(was_step_skipped_, is_skipped) && !is_skipped) return;
    for (const Replay* replay : replays_)
        has_play_ended_in_gap_ |= is_after_play(replay->get_delta().get_entered_room());
}

void StepComparer::record_dirty_instances(DumpLevel dump_level) {
    if (!compares_instances_) return;
    const bool has_visibility_changed =
        dump_level >= DumpLevel::active_instances &&
        std::exchange(includes_deactivated_, dump_level == DumpLevel::everything) !=
            (dump_level == DumpLevel::everything);
    for (const ReplaySide side : {expected_side, actual_side}) {
        const Delta& delta = replays_[side]->get_delta();
        const TraceState& state = replays_[side]->get_state();
        std::vector<Id>& dirty_ids = dirty_ids_[side];
        for_each_instance(delta.change, [&](Id id, auto /*assignments*/) { dirty_ids.push_back(id); });
        for_each_instance(delta.spawn, [&](Id id, auto /*assignments*/) {
            dirty_ids.push_back(id);
            const Record& record = *state.find_record(id);
            if (dump_level != DumpLevel::everything || !filter_.get_entry(record.get_object()).is_in_sources)
                field_comparer_.mark_fields_omitted(record);
        });
        dirty_ids.insert(dirty_ids.end(), delta.destroy.begin(), delta.destroy.end());
        if (has_visibility_changed) {
            for (const Record* record : state.list_instances()) dirty_ids.push_back(record->get_id());
        }
        // Prune the list, so that in a long gap its size is bounded by the live instances, not by all past
        // ones.
        if (dump_level < DumpLevel::active_instances &&
            dirty_ids.size() >
                2 * (state.get_instance_count() + paired_ids_[side].size() + current_differences_.size())) {
            sort_and_deduplicate(dirty_ids);
            std::erase_if(dirty_ids, [&](Id id) {
                return state.find_record(id) == nullptr && !find_paired_id(side, id) &&
                       !current_differences_.contains({side, id});
            });
        }
    }
}

/// Ids and creation order include instances that existed only in a gap, so pair by position after any gap.
void StepComparer::record_gap(DumpLevel dump_level) {
    has_gap_ = has_gap_ || dump_level < DumpLevel::active_instances;
    if (dump_level == DumpLevel::nothing) {
        for (const Replay* replay : replays_)
            field_comparer_.mark_fields_omitted(replay->get_state().get_world());
        if (replays_[expected_side]->get_step() >= options_.first_step)
            gap_descriptions_.insert("steps that a trace skips");
    }
    if (!compares_instances_) return;
    if (dump_level == DumpLevel::world)
        gap_descriptions_.insert("instances, on steps where a trace lists none");
    if (dump_level == DumpLevel::active_instances)
        gap_descriptions_.insert("deactivated instances, where a trace lists none");
    if (std::exchange(pairing_, Pairing::position) != Pairing::position)
        gap_descriptions_.insert(describe_pairing(pairing_));
}

void StepComparer::compare_instances() {
    CandidatesByObject candidate_groups;
    CandidatesByHistory candidates_by_history;
    std::vector<std::pair<Id, Id>> pairs;
    for (const ReplaySide side : {expected_side, actual_side}) {
        sort_and_deduplicate(dirty_ids_[side]);
        for (const Id id : dirty_ids_[side]) {
            if (const auto paired_id = find_paired_id(side, id)) {
                pairs.emplace_back(side == expected_side ? id : *paired_id,
                                   side == actual_side ? id : *paired_id);
            } else if (current_differences_.contains({side, id})) {
                pending_keys_.emplace_back(side, id);
            } else if (const Record* record = find_compared_instance(side, id)) {
                add_candidate(side, record, candidate_groups[record->get_object()]);
            }
        }
        dirty_ids_[side].clear();
    }
    sort_and_deduplicate(pairs);
    for (const auto& [expected_id, actual_id] : pairs)
        recheck_pair(expected_id, actual_id, candidates_by_history);
    for (auto& [history_hash, candidates] : candidates_by_history) match_candidates(candidates);
    for (auto& [object, candidates] : candidate_groups) {
        match_candidates(candidates);
        match_with_unpaired(object, candidates);
    }
    if (pairing_ == Pairing::position) {
        for (const auto* changed_pairs : {&pairs, &update_.pairs}) {
            for (const auto& [expected_id, actual_id] : *changed_pairs) update_history(actual_id);
        }
    }
    sort_and_deduplicate(pending_keys_);
    for (const InstanceKey& key : pending_keys_) update_differences(key, find_differences(key));
    pending_keys_.clear();
}

void StepComparer::recheck_pair(Id expected_id, Id actual_id, CandidatesByHistory& candidate_groups) {
    const Record* expected = find_compared_instance(expected_side, expected_id);
    const Record* actual = find_compared_instance(actual_side, actual_id);
    const InstanceKey key{expected_side, expected_id};
    if (expected == nullptr || actual == nullptr) {
        unpair_instance(expected_side, expected_id);
    } else if (find_differences(key).empty()) {
        return update_differences(key, {});
    }
    pending_keys_.push_back(key);
    // Instances that have been indistinguishable until this step may have been paired in either order.
    if (pairing_ == Pairing::position) {
        MatchCandidates& candidates = candidate_groups[histories_.get_hash(actual_id)];
        add_candidate(expected_side, expected, candidates);
        add_candidate(actual_side, actual, candidates);
    }
}

void StepComparer::update_history(Id actual_id) {
    const auto expected_id = find_paired_id(actual_side, actual_id);
    if (!expected_id) return histories_.remove_instance(actual_id);
    histories_.record_state(replays_[actual_side]->get_step(),
                            *replays_[expected_side]->get_state().find_record(*expected_id),
                            *replays_[actual_side]->get_state().find_record(actual_id));
}

void StepComparer::add_candidate(ReplaySide side, const Record* record, MatchCandidates& candidates) {
    if (record == nullptr) return;
    (side == expected_side ? candidates.expected : candidates.actual).push_back(record);
    pending_keys_.emplace_back(side, record->get_id());
}

// Even when ids must be equal, pairing by object and position reports one missing instance as such, and not
// as a sequence of shifted instances.
void StepComparer::match_candidates(MatchCandidates& candidates) {
    const bool by_position = pairing_ == Pairing::position;
    if (by_position || candidates.expected.size() != candidates.actual.size()) {
        const auto has_no_differences = [&](const Record& a, const Record& b) {
            return field_comparer_.find_differences(a, b).empty();
        };
        candidates.match_by_position(options_.tolerance.value_or(0), has_no_differences, pair_callback_);
        std::erase_if(candidates.expected,
                      [&](auto* record) { return find_paired_id(expected_side, record->get_id()); });
        std::erase_if(candidates.actual,
                      [&](auto* record) { return find_paired_id(actual_side, record->get_id()); });
        candidates.match_by_position(0, accept_any_pair, pair_callback_);
    }
    if (by_position) return candidates.match_nearest(pair_callback_);
    candidates.match_in_order(pair_callback_);
}

/// Pairs instances that one side creates late, such as a whole room, with the other side's unpaired
/// instances.
void StepComparer::match_with_unpaired(Name object, MatchCandidates& new_instances) {
    if (new_instances.expected.empty() && new_instances.actual.empty()) return;
    const ReplaySide side = new_instances.expected.empty() ? expected_side : actual_side;
    for (const Id id : unpaired_ids_[side][object]) {
        if (const Record* unpaired_instance = find_compared_instance(side, id))
            (side == expected_side ? new_instances.expected : new_instances.actual)
                .push_back(unpaired_instance);
    }
    if (new_instances.expected.size() == 1 && new_instances.actual.size() == 1)
        return new_instances.match_in_order(pair_callback_);
    new_instances.match_by_position(0, accept_any_pair, pair_callback_);
}

const Record* StepComparer::find_compared_instance(ReplaySide side, Id id) {
    const Record* record = replays_[side]->get_state().find_record(id);
    if (record == nullptr || !filter_.is_included(record->get_object())) return nullptr;
    return includes_deactivated_ || (*record)[fields::active] != Value(0.0) ? record : nullptr;
}

std::optional<Id> StepComparer::find_paired_id(ReplaySide side, Id id) const {
    const auto found = paired_ids_[side].find(id);
    return found == paired_ids_[side].end() ? std::nullopt : std::optional(found->second);
}

void StepComparer::pair_instances(const Record& expected, const Record& actual) {
    unpair_instance(expected_side, expected.get_id());
    unpair_instance(actual_side, actual.get_id());
    paired_ids_[expected_side][expected.get_id()] = actual.get_id();
    paired_ids_[actual_side][actual.get_id()] = expected.get_id();
    update_.pairs.emplace_back(expected.get_id(), actual.get_id());
    field_comparer_.record_runner_ids(expected, actual);
}

void StepComparer::unpair_instance(ReplaySide side, Id id) {
    pending_keys_.emplace_back(side, id);
    if (const auto pair_entry = paired_ids_[side].extract(id)) {
        const ReplaySide other_side = side == expected_side ? actual_side : expected_side;
        paired_ids_[other_side].erase(pair_entry.mapped());
        pending_keys_.emplace_back(other_side, pair_entry.mapped());
    }
}

std::vector<Difference> StepComparer::find_world_differences() {
    const Record& expected = replays_[expected_side]->get_state().get_world();
    const Record& actual = replays_[actual_side]->get_state().get_world();
    if (has_play_ended_in_gap_ && is_after_play(expected[fields::room]) &&
        is_after_play(actual[fields::room])) {
        gap_descriptions_.insert("the world, after play ends on a step that a trace skips");
        return {};
    }
    return field_comparer_.find_differences(expected, actual);
}

std::vector<Difference> StepComparer::find_differences(InstanceKey key) {
    const auto [side, id] = key;
    const TraceState& actual = replays_[actual_side]->get_state();
    const Record* record = find_compared_instance(side, id);
    const auto paired_id = find_paired_id(side, id);
    if (record == nullptr || (paired_id && side == actual_side)) return {};

    const Name object = record->get_object();
    if (!paired_id) {
        return {side == expected_side ? Difference{id, {}, object, fields::object, object, {}, {}}
                                      : Difference{{}, id, object, fields::object, {}, object, {}}};
    }
    std::vector<Difference> differences =
        field_comparer_.find_differences(*record, *actual.find_record(*paired_id));
    if (pairing_ == Pairing::id && id != *paired_id)
        differences.push_back({id, paired_id, object, get_id_field(), id, *paired_id, {}});
    return differences;
}

void StepComparer::update_differences(InstanceKey key, std::vector<Difference> current) {
    if (current.empty() && current_differences_.empty()) return;
    std::vector<Difference> previous;
    if (auto entry = current_differences_.extract(key)) previous = std::move(entry.mapped());
    const auto is_missing_from = [](const std::vector<Difference>& elements, const Difference& difference) {
        return std::ranges::find(elements, get_identity_key(difference), get_identity_key) == elements.end();
    };
    for (const Difference& difference : previous) {
        if (!difference.is_paired()) unpaired_ids_[key.first][difference.object].erase(key.second);
        if (is_missing_from(current, difference)) update_.removed_differences.push_back(difference);
    }
    for (const Difference& difference : current) {
        if (!difference.is_paired()) unpaired_ids_[key.first][difference.object].insert(key.second);
        if (is_missing_from(previous, difference)) update_.added_differences.push_back(difference);
        has_compared_values_ = true;
    }
    if (!current.empty()) current_differences_.emplace(key, std::move(current));
}

}  // namespace plumbline
