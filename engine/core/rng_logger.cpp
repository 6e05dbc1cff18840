#include "core/rng_logger.hpp"

namespace plumbline::engine {

[[gnu::cold]] void RngLogger::enter_event(const gm::Random& random, std::string_view object,
                                          std::string_view event) {
    flush_calls(random);
    event_stack_.push_back({object, event});
}

[[gnu::cold]] void RngLogger::leave_event(const gm::Random& random) {
    flush_calls(random);
    event_stack_.pop_back();
}

void RngLogger::flush_calls(const gm::Random& random) {
    const auto count = static_cast<int>(random.count_calls_since(last_flushed_));
    last_flushed_ = random;
    if (event_stack_.empty() || count == 0) return;
    const DrawRun& current_event = event_stack_.back();
    if (log_.empty() || log_.back().object != current_event.object ||
        log_.back().event != current_event.event)
        log_.push_back(current_event);
    log_.back().count += count;
}

}  // namespace plumbline::engine
