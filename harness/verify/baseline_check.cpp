#include "verify/baseline_check.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <utility>

#include "formats/import/scenario_paths.hpp"
#include "support/file_lock.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

/// Blocks until this process holds the lock. The lock is on the directory, because a write replaces `file`.
std::unique_ptr<FileLock> lock_parent_directory(const fs::path& file) {
    return lock_file(fs::weakly_canonical(fs::absolute(file)).parent_path(), FileLock::Mode::exclusive);
}

bool lacks_port_output(const Verdict& verdict) {
    const auto& comparison = verdict.comparison;
    return !verdict.fault.empty() && comparison && !comparison->divergence && !comparison->is_start_matched &&
           comparison->matched_step_count == 0;
}

bool has_trend(std::span<const Verdict> verdicts, Trend::Direction direction) {
    return std::ranges::any_of(verdicts,
                               [&](const Verdict& verdict) { return verdict.has_trend(direction); });
}

}  // namespace

BaselineCheck::BaselineCheck(BaselineOptions options, const VerifyOptions& verify_options,
                             std::span<const fs::path> scenarios, std::span<const fs::path> selected)
    : options_(std::move(options)),
      verify_options_(verify_options),
      initial_baseline_(verify_options.compare) {
    if (options_.should_update) const OutputFile write_probe(options_.file, Baseline::get_output_kind());
    initial_baseline_ = load_baseline();
    unselected_names_ = initial_baseline_.get_names();
    for (const fs::path& scenario : selected) unselected_names_.erase(get_scenario_name(scenario));
    const auto has_entry = [&](const fs::path& scenario) {
        return initial_baseline_.contains(get_scenario_name(scenario));
    };
    if (!options_.should_update && std::ranges::none_of(scenarios, has_entry)) {
        throw InputError(options_.file, "",
                         "the baseline has no entry for any selected scenario, so nothing was compared; "
                         "add --update-baseline");
    }
}

bool BaselineCheck::is_expected_failure(Verdict verdict) const {
    verdict.trend = judge_verdict(initial_baseline_, verdict);
    return verdict.get_grade() == Grade::expected;
}

Trend BaselineCheck::judge_verdict(const Baseline& baseline, const Verdict& verdict) const {
    Trend trend = baseline.compute_trend(verdict);
    if (trend.direction == Trend::Direction::worse) trend.is_accepted = options_.allow_regressions;
    if (trend.direction != Trend::Direction::added || options_.should_update) return trend;
    if (!unselected_names_.empty()) {
        trend.description += std::format(", and possibly renamed from an entry that was not run, such as {}",
                                         quote_text(*unselected_names_.begin()));
    }
    trend.is_accepted = unselected_names_.empty() && verdict.list_false_facts().empty();
    return trend;
}

std::size_t BaselineCheck::apply_baseline(std::span<Verdict> verdicts) const {
    // Other shards may have updated the file during this run, so it is loaded again under the lock.
    const std::unique_ptr<FileLock> lock =
        options_.should_update ? lock_parent_directory(options_.file) : nullptr;
    Baseline baseline = load_baseline();

    std::size_t not_run_count = baseline.size();
    for (Verdict& verdict : verdicts) {
        verdict.trend = judge_verdict(baseline, verdict);
        if (!verdict.has_trend(Trend::Direction::added)) --not_run_count;
    }
    require_port_output(baseline, verdicts);
    if (!options_.should_update) return not_run_count;

    const auto has_grade = [](Grade grade) {
        return [grade](const Verdict& verdict) { return verdict.get_grade() == grade; };
    };
    if (std::ranges::any_of(verdicts, has_grade(Grade::error)) ||
        std::ranges::all_of(verdicts, has_grade(Grade::skipped)))
        throw InputError(options_.file, "",
                         "the baseline was not written, because a scenario has an error or all were skipped");
    baseline.update_entries(verdicts, verify_options_.compare,
                            verify_options_.has_port() ? Baseline::Engine::port : Baseline::Engine::builtin);
    write_file(options_.file, baseline.format_file(), Baseline::get_output_kind());
    return not_run_count;
}

Baseline BaselineCheck::load_baseline() const {
    const fs::path& file = options_.file;
    if (!fs::exists(file) || fs::is_empty(file)) {
        if (!options_.should_update)
            throw InputError(file, "", "there is no baseline yet; add --update-baseline to write it");
        return Baseline(verify_options_.compare);
    }
    Baseline baseline(file);
    if (!verify_options_.has_port() && baseline.is_for_port()) {
        throw InputError(
            options_.file, "",
            R"(this is the baseline of a port; give --engine or --traces, or set its "engine" to )"
            R"("builtin" if it measures Plumbline's engine)");
    }
    if (const auto narrowings = baseline.find_narrowings(verify_options_.compare);
        !narrowings.empty() && !options_.allow_regressions) {
        throw InputError(
            file, "",
            sanitize_line(std::format("this compares less than the baseline did: it {}; to accept "
                                      "that, give --update-baseline --allow-regressions",
                                      join_text(narrowings, ", and "))));
    }
    return baseline;
}

void BaselineCheck::require_port_output(const Baseline& baseline, std::span<const Verdict> verdicts) const {
    auto played =
        verdicts | std::views::filter([](const Verdict& verdict) { return verdict.refusal.empty(); });
    if (played.empty() || !std::ranges::all_of(played, lacks_port_output)) return;
    // One shard of a working port may hold only scenarios that the port cannot start yet.
    const auto is_unmodelled = [](const Verdict& verdict) {
        return verdict.status == ExitStatus::unmodelled;
    };
    if (options_.is_sharded && !has_trend(verdicts, Trend::Direction::worse) &&
        (baseline.has_progress() || (options_.should_update && std::ranges::all_of(played, is_unmodelled))))
        return;
    throw InputError(options_.file, "",
                     sanitize_line("no scenario produced a readable trace, so nothing was compared with it; "
                                   "the first fault is: " +
                                   played.front().fault));
}

}  // namespace plumbline
