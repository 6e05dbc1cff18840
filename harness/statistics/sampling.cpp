#include "statistics/sampling.hpp"

#include <algorithm>
#include <mutex>

#include "support/parallel.hpp"

namespace plumbline {

std::vector<Frequency> sample_statistics(std::span<const Statistic> statistics, const Scenario& scenario,
                                         std::int32_t first_seed, std::size_t seed_count,
                                         const PlayOptions& options, int job_count) {
    constexpr std::size_t batch_size = 100;
    std::vector<Frequency> totals(statistics.size());
    std::mutex mutex;
    ProgressBar progress("Generating", seed_count);
    parallel_for((seed_count + batch_size - 1) / batch_size, job_count, [&](std::size_t batch) {
        Scenario seeded_scenario = scenario;
        seeded_scenario.start.reset();
        for (std::size_t index = batch * batch_size; index < std::min(seed_count, (batch + 1) * batch_size);
             ++index) {
            seeded_scenario.setup.seed = first_seed + static_cast<std::int32_t>(index);
            const OccupancyGrid level(make_world(seeded_scenario, options));
            progress.advance();
            const std::scoped_lock lock(mutex);
            for (std::size_t statistic_index = 0; statistic_index < totals.size(); ++statistic_index) {
                totals[statistic_index] += statistics[statistic_index].measure_level(level);
            }
        }
    });
    return totals;
}

}  // namespace plumbline
