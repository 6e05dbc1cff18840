#include "verify/verdict.hpp"

namespace plumbline {

std::vector<const FactResult*> Verdict::list_false_facts() const {
    std::vector<const FactResult*> false_facts;
    for (const FactResult& fact : facts) {
        if (!fact.holds && fact.missing_fields.empty()) false_facts.push_back(&fact);
    }
    return false_facts;
}

Grade Verdict::get_grade() const {
    if (status == ExitStatus::bad_input) return Grade::error;
    const bool is_accepted = trend && trend->is_accepted;
    if (has_trend(Trend::Direction::worse) && !is_accepted) return Grade::worse;
    if (contradicts_golden) return Grade::failed;
    if (status == ExitStatus::ok)
        return comparison && comparison->has_compared_values ? Grade::passed : Grade::skipped;
    if (is_accepted) return Grade::expected;
    return status == ExitStatus::mismatch ? Grade::failed : Grade::stopped;
}

ExitStatus Verdict::get_exit_status() const {
    switch (get_grade()) {
        case Grade::passed:
        case Grade::skipped:
        case Grade::expected: return ExitStatus::ok;
        case Grade::worse:
        case Grade::failed: return ExitStatus::mismatch;
        case Grade::stopped: return ExitStatus::unmodelled;
        case Grade::error: break;
    }
    return ExitStatus::bad_input;
}

}  // namespace plumbline
