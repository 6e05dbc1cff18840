#pragma once

#include <string_view>
#include <vector>

#include "gm/random.hpp"
#include "plumbline/draws.hpp"

namespace plumbline::engine {

/// Fills a `DrawLog`. It reads the RNG state when events begin and end, so it adds no cost to an RNG call.
class RngLogger {
public:
    explicit RngLogger(DrawLog& log) : log_(log) { log.clear(); }

    void enter_event(const gm::Random& random, std::string_view object, std::string_view event);
    void leave_event(const gm::Random& random);

private:
    void flush_calls(const gm::Random& random);

    DrawLog& log_;
    std::vector<DrawRun> event_stack_;
    gm::Random last_flushed_;
};

}  // namespace plumbline::engine
