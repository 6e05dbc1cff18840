#include "claims/evaluation.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <utility>

#include "claims/odds.hpp"
#include "formats/facts/recorded_fields.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/parallel.hpp"
#include "verify/verify.hpp"

namespace plumbline {
namespace {

/// The checks that share a scenario, or one check of odds.
using CheckGroup = std::vector<Evidence*>;
using ResultMember = CheckResult Evidence::*;

std::vector<Fact> collect_group_facts(const CheckGroup& group) {
    std::vector<Fact> facts;
    for (const Evidence* evidence : group) facts.append_range(evidence->check->facts);
    return facts;
}

/// `fact_results` has the results of `collect_group_facts(group)`.
void store_group_results(const CheckGroup& group, ResultMember side,
                         std::span<const FactResult> fact_results) {
    auto next = fact_results.begin();
    for (Evidence* evidence : group) {
        const auto first = std::exchange(next, next + std::ssize(evidence->check->facts));
        const bool can_contradict = evidence->check->role == Check::Role::prediction &&
                                    std::none_of(first, next, std::mem_fn(&FactResult::is_vacuous));
        const Outcome failure = can_contradict ? Outcome::contradicted : Outcome::inconclusive;
        const bool all_hold = std::all_of(first, next, std::mem_fn(&FactResult::holds));
        evidence->*side = {all_hold ? Outcome::holds : failure, {first, next}};
    }
}

void set_group_error(const CheckGroup& group, ResultMember side, Outcome outcome,
                     const std::string& error_message) {
    for (Evidence* evidence : group) evidence->*side = {outcome, {}, error_message};
}

void check_recording(const CheckGroup& group, const Verdict& verdict) {
    constexpr ResultMember side = &Evidence::recording;
    if (verdict.status == ExitStatus::bad_input)
        return set_group_error(group, side, Outcome::error, verdict.summary);
    try {
        TraceReader golden(verdict.golden_file);
        std::vector<FactResult> results = check_facts(collect_group_facts(group), golden);
        resolve_missing_fields(results, golden.get_provenance());
        for (const FactResult& result : results) {
            if (!result.missing_fields.empty())
                return set_group_error(group, side, Outcome::error, result.format_summary());
        }
        store_group_results(group, side, results);
    } catch (const InputError& error) {  // The engine stopped before verification reached the golden's error.
        set_group_error(group, side, Outcome::error, error.what());
    }
}

/// Returns whether the engine matches the whole golden, and otherwise sets the group's engine results to the
/// failure. Facts cover little of a run, so they count only on an exact run.
bool accept_engine_verdict(const CheckGroup& group, const Verdict& verdict) {
    if (verdict.matches_golden) return true;
    const Outcome outcome = verdict.status == ExitStatus::bad_input    ? Outcome::error
                            : verdict.status == ExitStatus::unmodelled ? Outcome::unmodelled
                                                                       : Outcome::differs;
    set_group_error(group, &Evidence::engine, outcome, verdict.summary);
    return false;
}

Verdict verify_exactly(const Scenario& scenario, const PlayOptions& options) {
    VerifyOptions verify_options;
    verify_options.play = options;
    return verify_scenario(scenario.file, verify_options);
}

void evaluate_odds(const CheckGroup& group, const OddsCheck& odds, const PlayOptions& options) {
    bool is_exact = true;
    for (const auto& scenario : odds.scenarios) {
        const Verdict verdict = verify_exactly(*scenario, options);
        is_exact = accept_engine_verdict(group, verdict) && is_exact;
        if (verdict.status == ExitStatus::bad_input)
            return set_group_error(group, &Evidence::recording, Outcome::error, verdict.summary);
    }
    group.front()->recording = check_odds_on_recordings(odds);
    if (is_exact) group.front()->engine = check_odds_on_engine(odds, options);
}

void evaluate_group(const CheckGroup& group, const PlayOptions& options) {
    const Check& check = *group.front()->check;
    if (check.odds) return evaluate_odds(group, *check.odds, options);
    const Verdict verdict = verify_exactly(*check.scenario, options);
    check_recording(group, verdict);
    // The engine must still match the golden up to the step on which it stops.
    if (check.is_recording_only && !verdict.unmodelled_feature.empty()) return;
    if (!accept_engine_verdict(group, verdict)) return;
    CheckGroup engine_group = group;
    std::erase_if(engine_group, [](const Evidence* evidence) {
        return std::ranges::any_of(evidence->check->facts, &Fact::needs_recording);
    });
    EngineSource source(*check.scenario, options);
    store_group_results(engine_group, &Evidence::engine,
                        check_facts(collect_group_facts(engine_group), source));
}

std::vector<CheckGroup> group_by_scenario(std::span<ClaimResult> results) {
    std::map<const Scenario*, std::size_t> index_by_scenario;
    std::vector<CheckGroup> groups;
    for (ClaimResult& result : results) {
        for (Evidence& evidence : result.evidence) {
            if (evidence.check->odds) {
                groups.push_back({&evidence});
                continue;
            }
            const auto [entry, is_new] =
                index_by_scenario.emplace(evidence.check->scenario.get(), groups.size());
            if (is_new) groups.emplace_back();
            groups[entry->second].push_back(&evidence);
        }
    }
    return groups;
}

ExitStatus get_outcome_status(Outcome outcome, const Claim& claim) {
    switch (outcome) {
        case Outcome::unchecked: return ExitStatus::ok;
        case Outcome::holds: return claim.finding.empty() ? ExitStatus::ok : ExitStatus::mismatch;
        case Outcome::contradicted: return claim.finding.empty() ? ExitStatus::mismatch : ExitStatus::ok;
        case Outcome::unmodelled: return ExitStatus::unmodelled;
        case Outcome::inconclusive:
        case Outcome::differs: return ExitStatus::mismatch;
        case Outcome::error: break;
    }
    return ExitStatus::bad_input;
}

}  // namespace

std::string_view get_outcome_name(Outcome outcome) {
    constexpr std::array<std::string_view, 7> names{"unchecked",    "holds",   "contradicted", "unmodelled",
                                                    "inconclusive", "differs", "error"};
    return names[std::to_underlying(outcome)];
}

ExitStatus ClaimResult::get_status() const {
    return get_worse_status(get_outcome_status(recording, *claim), get_outcome_status(engine, *claim));
}

std::vector<ClaimResult> evaluate_claims(std::span<const Claim> claims, const PlayOptions& options,
                                         int job_count) {
    std::vector<ClaimResult> results;
    for (const Claim& claim : claims) {
        results.emplace_back().claim = &claim;
        for (const Check& check : claim.checks) results.back().evidence.emplace_back().check = &check;
    }

    const auto groups = group_by_scenario(results);
    ProgressBar progress("Checking", groups.size());
    parallel_for(
        groups.size(), job_count, [&](std::size_t index) { evaluate_group(groups[index], options); },
        &progress);

    for (ClaimResult& result : results) {
        for (const Evidence& evidence : result.evidence) {
            result.recording = std::max(result.recording, evidence.recording.outcome);
            result.engine = std::max(result.engine, evidence.engine.outcome);
        }
        const auto is_unchecked_on_engine = [](const Evidence& evidence) {
            return evidence.engine.outcome == Outcome::unchecked;
        };
        if (result.engine <= Outcome::contradicted &&
            std::ranges::any_of(result.evidence, is_unchecked_on_engine))
            result.engine = Outcome::unchecked;
    }
    return results;
}

bool has_no_checks(std::span<const ClaimResult> results) {
    return std::ranges::all_of(results, [](const ClaimResult& result) { return result.evidence.empty(); });
}

ExitStatus compute_overall_status(std::span<const ClaimResult> results) {
    ExitStatus status = has_no_checks(results) ? ExitStatus::bad_input : ExitStatus::ok;
    for (const ClaimResult& result : results) status = get_worse_status(status, result.get_status());
    return status;
}

}  // namespace plumbline
