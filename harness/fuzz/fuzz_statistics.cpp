#include "fuzz/fuzz_statistics.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <vector>

#include "support/text.hpp"

namespace plumbline::fuzz {
namespace {

int sum_counts(const FuzzStatistics::CountsByCause& counts) {
    int sum = 0;
    for (const auto& [cause, count] : counts) sum += count;
    return sum;
}

std::string format_cause_counts(std::string_view heading, const FuzzStatistics::CountsByCause& counts) {
    std::vector<std::pair<std::string, int>> rows(counts.begin(), counts.end());
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second; });
    std::string text = std::format("{:>7}  {}\n", sum_counts(counts), heading);
    for (const auto& [cause, count] : rows) text += std::format("{:>14}  {}\n", count, sanitize_text(cause));
    return text;
}

std::string format_kind_table(const std::map<ScenarioKind, FuzzStatistics::Counts>& by_kind) {
    constexpr std::string_view row = "{:<14}{:>10}{:>8}{:>12}\n";
    std::string text = std::format(row, "kind", "scenarios", "exact", "steps");
    for (const auto& [kind, entry] : by_kind)
        text +=
            std::format(row, get_kind_name(kind), entry.scenario_count, entry.exact_count, entry.step_count);
    return text + "\n";
}

std::string format_room_table(const decltype(FuzzStatistics::steps_by_room)& steps_by_room) {
    constexpr std::string_view row = "{:<24}{:>20}\n";
    std::string text = std::format(row, "room", "steps from boot");
    for (const auto& [room, step_count] : steps_by_room) text += std::format(row, room, step_count);
    return text + "\n";
}

}  // namespace

void FuzzStatistics::add_scenario(ScenarioKind kind, int matched_step_count, bool is_exact) {
    for (Counts* entry : {&totals, &by_kind[kind]}) {
        ++entry->scenario_count;
        entry->exact_count += is_exact ? 1 : 0;
        entry->step_count += matched_step_count;
    }
}

void FuzzStatistics::add_room_steps(std::span<const Delta> run, int matched_step_count) {
    if (run.empty() || !run.front().enters_room()) return;
    std::int64_t* room_step_count = nullptr;
    for (const Delta& delta : run | std::views::take(matched_step_count)) {
        if (delta.enters_room())
            room_step_count = &steps_by_room[std::string(delta.get_entered_room().get_name().get_text())];
        ++*room_step_count;
    }
}

int FuzzStatistics::get_failure_count() const { return sum_counts(differing) + sum_counts(unplayable); }

std::string FuzzStatistics::format_summary() const {
    std::string summary = by_kind.size() > 1 ? format_kind_table(by_kind) : "";
    if (!steps_by_room.empty()) summary += format_room_table(steps_by_room);
    summary += std::format(
        "{} chosen from {}, {} matched, {} of event\n", format_count(totals.scenario_count, "scenario"),
        format_count(static_cast<std::int64_t>(seed_count), "seed"), format_count(totals.step_count, "step"),
        format_count(static_cast<std::int64_t>(feature_count), "kind"));
    summary += std::format("{:>7}  exact\n", exact_count);
    summary += format_cause_counts("differing", differing);
    if (!unplayable.empty())
        summary += format_cause_counts("that only Plumbline's engine could play", unplayable);
    if (!fatal.empty()) summary += format_cause_counts("exact until the original itself failed", fatal);
    return summary + format_cause_counts("exact until they stopped as unmodelled", unmodelled);
}

}  // namespace plumbline::fuzz
