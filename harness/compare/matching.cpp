#include "compare/matching.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace plumbline {
namespace {

/// Bounds the search when many instances overlap. The game never has this many in one column.
constexpr std::size_t max_candidate_count = 1024;

using InstancePosition = std::pair<double, double>;

InstancePosition get_instance_position(const Record& record) {
    const auto get_coordinate = [&](Name axis) {
        const double value = record[axis].get_number();
        return std::isnan(value) ? 0 : value;
    };
    return {get_coordinate(fields::x), get_coordinate(fields::y)};
}

}  // namespace

void MatchCandidates::match_by_position(double max_distance, const PairPredicate& is_compatible,
                                        const PairCallback& on_pair) {
    if (!can_match()) return;
    std::multimap<InstancePosition, const Record**> actual_by_position;
    for (const Record*& record : actual) actual_by_position.emplace(get_instance_position(*record), &record);
    for (const Record*& record : expected) {
        const auto [x, y] = get_instance_position(*record);
        auto other = actual_by_position.lower_bound({x - max_distance, y - max_distance});
        const auto end = actual_by_position.upper_bound({x + max_distance, y + max_distance});
        auto nearest = end;
        double nearest_distance = 0;
        for (std::size_t candidate_count = 0; other != end && candidate_count < max_candidate_count;
             ++other, ++candidate_count) {
            const auto [other_x, other_y] = other->first;
            const double distance =
                other->first == InstancePosition(x, y) ? 0 : std::hypot(other_x - x, other_y - y);
            if (std::abs(other_y - y) > max_distance || (nearest != end && distance >= nearest_distance) ||
                !is_compatible(*record, **other->second))
                continue;
            nearest = other;
            nearest_distance = distance;
            if (distance == 0) break;
        }
        if (nearest == end) continue;
        on_pair(*std::exchange(record, nullptr), *std::exchange(*nearest->second, nullptr));
        actual_by_position.erase(nearest);
    }
    std::erase(expected, nullptr);
    std::erase(actual, nullptr);
}

void MatchCandidates::match_nearest(const PairCallback& on_pair) {
    if (expected.size() * actual.size() > max_candidate_count * max_candidate_count)
        return match_in_order(on_pair);
    // Iterate over the shorter list, so that the instances left unpaired are the distant ones.
    const bool is_expected_shorter = expected.size() <= actual.size();
    auto& shorter_list = is_expected_shorter ? expected : actual;
    auto& longer_list = is_expected_shorter ? actual : expected;
    for (const Record* record : shorter_list) {
        const InstancePosition position = get_instance_position(*record);
        const auto nearest = std::ranges::min_element(longer_list, {}, [&](const Record* other) {
            const InstancePosition other_position = get_instance_position(*other);
            return std::hypot(other_position.first - position.first, other_position.second - position.second);
        });
        on_pair(is_expected_shorter ? *record : **nearest, is_expected_shorter ? **nearest : *record);
        longer_list.erase(nearest);
    }
    shorter_list.clear();
}

void MatchCandidates::match_in_order(const PairCallback& on_pair) {
    const auto pair_count = std::min(std::ssize(expected), std::ssize(actual));
    for (std::ptrdiff_t index = 0; index < pair_count; ++index) on_pair(*expected[index], *actual[index]);
    expected.erase(expected.begin(), expected.begin() + pair_count);
    actual.erase(actual.begin(), actual.begin() + pair_count);
}

}  // namespace plumbline
