#include "fuzz/campaign.hpp"

#include <algorithm>
#include <mutex>
#include <regex>
#include <set>
#include <utility>

#include "fuzz/shrink.hpp"
#include "support/parallel.hpp"

namespace plumbline::fuzz {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

std::string get_divergence_label(const Divergence& divergence) {
    return divergence.differences.front().format_label();
}

/// Removes the step from `reason`, so that the same cause on different steps has one key.
std::string strip_step_prefix(const std::string& reason) {
    static const std::regex step(R"(^(on step \d+|at the start), )");
    return std::regex_replace(reason, step, "");
}

class Campaign {
public:
    Campaign(const CampaignOptions& options, const ComparisonTarget& target,
             const FailureCallback& on_failure)
        : options_(options),
          target_(target),
          on_failure_(on_failure),
          selection_(options.scenario_space, options.batch_size) {}

    FuzzStatistics run() && {
        parallel_for(static_cast<std::size_t>(options_.job_count), options_.job_count,
                     [this](std::size_t) { run_worker(); });
        statistics_.seed_count = selection_.get_tried_seed_count();
        statistics_.feature_count = selection_.get_feature_count();
        return statistics_;
    }

private:
    static constexpr std::size_t complete_percent = 100;

    void run_worker() {
        try {
            while (has_budget()) {
                std::optional<Candidate> candidate = selection_.next();
                if (!candidate) break;
                if (options_.compares_draw_calls) add_draw_calls(candidate->dry_run);
                check_candidate(*candidate);
            }
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            aborted_ = true;
            throw;
        }
    }

    /// Plays the scenario again with draw calls, which the candidates that are not selected do not need.
    void add_draw_calls(DryRun& dry_run) const {
        if (dry_run.deltas.empty()) return;
        dry_run.scenario.has_draw_calls = true;
        DryRun repeated =
            perform_dry_run(dry_run.scenario, options_.scenario_space.play_options, DryRunLength::full);
        if (!repeated.stop) repeated.stop = std::move(dry_run.stop);
        dry_run = std::move(repeated);
    }

    /// Returns the consumed fraction, from 0 to 1, of the budget that is closest to exhaustion.
    double compute_budget_fraction() const {
        double fraction = static_cast<double>(selection_.get_tried_seed_count()) /
                          static_cast<double>(options_.scenario_space.seeds.size());
        if (options_.time_limit)
            fraction = std::max(fraction, (Clock::now() - start_time_) / *options_.time_limit);
        if (options_.step_limit)
            fraction = std::max(fraction, static_cast<double>(statistics_.totals.step_count) /
                                              static_cast<double>(*options_.step_limit));
        return std::min(fraction, 1.0);
    }

    bool has_budget() {
        const std::scoped_lock lock(mutex_);
        const auto percent = static_cast<std::size_t>(compute_budget_fraction() * complete_percent);
        progress_.advance(percent - std::exchange(displayed_percent_, percent));
        return !aborted_ && percent < complete_percent &&
               statistics_.get_failure_count() < options_.max_failures;
    }

    /// Compares `dry_run` with the target. Saves the scenario and recording under `directory`, unless it is
    /// empty.
    Comparison compare_and_save(const DryRun& dry_run, const fs::path& directory,
                                const std::string& name) const {
        if (directory.empty()) return target_.compare_with_engine(dry_run, {});
        const fs::path file = directory / "scenarios" / (name + ".json");
        require_replaceable(file, get_same_origin_kind(dry_run.scenario));
        Comparison comparison =
            target_.compare_with_engine(dry_run, directory / "golden" / (name + ".json.gz"));
        write_scenario(file, dry_run.scenario);
        return comparison;
    }

    void check_candidate(const Candidate& candidate) {
        if (candidate.dry_run.deltas.empty()) return count_agreement(candidate, 0);
        try {
            const Comparison comparison =
                compare_and_save(candidate.dry_run, options_.keep_directory, candidate.name);
            if (comparison.divergence) return report_difference(candidate, *comparison.divergence);
            if (comparison.stop_message) return count_target_stop(candidate, comparison);
            if (comparison.coverage_error) throw InputError(*comparison.coverage_error);
            if (comparison.has_compared_values) count_agreement(candidate, comparison.matched_step_count);
        } catch (const TargetError& error) {
            report_unplayable(candidate, error.what());
        }
    }

    /// The caller holds `mutex_`.
    void count_scenario(const Candidate& candidate, int matched_step_count, bool is_exact) {
        statistics_.add_scenario(candidate.kind, matched_step_count, is_exact);
        statistics_.add_room_steps(candidate.dry_run.deltas, matched_step_count);
    }

    void count_agreement(const Candidate& candidate, int compared_step_count) {
        const auto& stop = candidate.dry_run.stop;
        const bool fatal = stop && target_.is_fatal_in_original(stop->scenario);
        if (stop && !fatal)
            write_scenario(options_.failure_directory / "unmodelled" / (candidate.name + ".json"),
                           stop->scenario);
        const std::scoped_lock lock(mutex_);
        count_scenario(candidate, compared_step_count, !stop || fatal);
        ++(!stop ? statistics_.exact_count
                 : (fatal ? statistics_.fatal : statistics_.unmodelled)[stop->cause]);
    }

    /// Counts a port's unmodelled stop, which is not a failure.
    void count_target_stop(const Candidate& candidate, const Comparison& comparison) {
        const std::scoped_lock lock(mutex_);
        count_scenario(candidate, comparison.matched_step_count, false);
        ++statistics_.unmodelled[comparison.unmodelled_feature];
    }

    void report_unplayable(const Candidate& candidate, const std::string& reason) {
        const fs::path file = options_.failure_directory / "unplayable" / (candidate.name + ".json");
        write_scenario(file, candidate.dry_run.scenario);
        const std::scoped_lock lock(mutex_);
        count_scenario(candidate, 0, false);
        ++statistics_.unplayable[strip_step_prefix(reason)];
        report_failure({file, candidate.dry_run.scenario, reason});
    }

    void report_difference(const Candidate& candidate, const Divergence& divergence) {
        const std::string label = get_divergence_label(divergence);
        const PlayOptions& engine = options_.scenario_space.play_options;
        Scenario scenario = candidate.dry_run.scenario;
        truncate_scenario(scenario, divergence.step + 1);
        const bool first = register_label(label);
        if (first) {
            const auto deadline =
                Clock::now() + std::chrono::duration_cast<Clock::duration>(options_.shrink_timeout);
            const auto test = [&](const Scenario& candidate_scenario) {
                return find_reproducing_step_count(label, candidate_scenario);
            };
            scenario = shrink_scenario(scenario, test, deadline, engine);
        }
        Comparison comparison = compare_and_save(perform_dry_run(scenario, engine, DryRunLength::full),
                                                 options_.failure_directory, candidate.name);

        const std::scoped_lock lock(mutex_);
        count_scenario(candidate, std::max(0, divergence.step), false);
        ++statistics_.differing[label];
        report_failure({options_.failure_directory / "scenarios" / (candidate.name + ".json"), scenario,
                        std::move(comparison), first});
    }

    bool register_label(const std::string& label) {
        const std::scoped_lock lock(mutex_);
        return shrunk_labels_.insert(label).second;
    }

    /// Returns the number of steps after which `scenario` diverges in the field `label`, if it does.
    /// Requiring the same label prevents shrinking from replacing a rare fault with a common fault.
    std::optional<int> find_reproducing_step_count(const std::string& label, const Scenario& scenario) const {
        const DryRun dry_run =
            perform_dry_run(scenario, options_.scenario_space.play_options, DryRunLength::full);
        if (dry_run.deltas.empty()) return std::nullopt;
        try {
            const auto divergence = target_.compare_with_engine(dry_run, {}).divergence;
            if (divergence && get_divergence_label(*divergence) == label) return divergence->step + 1;
        } catch (const TargetError&) {
            return std::nullopt;  // A candidate that the target cannot play does not reproduce the fault.
        }
        return std::nullopt;
    }

    void report_failure(const Failure& failure) {
        progress_.clear();
        on_failure_(failure);
    }

    const CampaignOptions& options_;
    const ComparisonTarget& target_;
    const FailureCallback& on_failure_;
    const Clock::time_point start_time_ = Clock::now();
    SeedSelector selection_;

    std::mutex mutex_;  ///< Guards the members below.
    FuzzStatistics statistics_;
    std::set<std::string> shrunk_labels_;
    ProgressBar progress_{"Fuzzing (%)", complete_percent};
    std::size_t displayed_percent_ = 0;
    bool aborted_ = false;
};

}  // namespace

FuzzStatistics run_campaign(const CampaignOptions& options, const ComparisonTarget& target,
                            const FailureCallback& on_failure) {
    return Campaign(options, target, on_failure).run();
}

}  // namespace plumbline::fuzz
