#include "claims/odds.hpp"

#include <format>

#include "formats/import/scenario_paths.hpp"
#include "formats/trace/trace_file.hpp"
#include "statistics/sampling.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

CheckResult make_odds_result(const Statistic& statistic, const Frequency& frequency,
                             std::int64_t level_count) {
    if (frequency.trial_count == 0) {
        return {
            Outcome::inconclusive, {}, std::format("no level has anything to count for {}", statistic.name)};
    }
    const bool is_consistent = frequency.is_consistent_with(statistic.quoted_odds);
    return {is_consistent ? Outcome::holds : Outcome::contradicted,
            {{std::format("{}: {}", statistic.name, format_odds(statistic.quoted_odds)), is_consistent,
              std::format("{} of {} in {}", frequency.hit_count, frequency.trial_count,
                          format_count(level_count, "level"))}}};
}

}  // namespace

CheckResult check_odds_on_recordings(const OddsCheck& odds) {
    Frequency frequency;
    for (const auto& scenario : odds.scenarios) {
        Delta delta;
        TraceReader(get_golden_path(scenario->file)).next(delta);
        TraceState start;
        start.apply_delta(delta);
        frequency += odds.statistic->measure_level(OccupancyGrid(start));
    }
    return make_odds_result(*odds.statistic, frequency, std::ssize(odds.scenarios));
}

CheckResult check_odds_on_engine(const OddsCheck& odds, const PlayOptions& options) {
    constexpr int level_count = 100;
    const std::vector<Frequency> frequencies =
        sample_statistics({odds.statistic, 1}, *odds.scenarios.front(), 0, level_count, options, 1);
    return make_odds_result(*odds.statistic, frequencies.front(), level_count);
}

}  // namespace plumbline
