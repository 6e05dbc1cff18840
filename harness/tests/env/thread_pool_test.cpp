#include "env/thread_pool.hpp"

#include <gtest/gtest.h>

#include <chrono>
#include <thread>
#include <vector>

namespace plumbline::env {
namespace {

TEST(ThreadPool, ProcessesEachItemOnceInEveryPass) {
    for (const std::size_t thread_count : {1, 2, 5}) {
        // Not atomic, so that ThreadSanitizer checks the synchronisation between passes.
        std::vector<int> call_counts(13);
        ThreadPool pool(call_counts.size(), thread_count);
        for (int pass = 1; pass <= 200; ++pass) {
            pool.for_each_item(
                [&](std::size_t index, std::size_t /*thread_index*/) { ++call_counts[index]; });
            ASSERT_EQ(call_counts, std::vector(call_counts.size(), pass));
            // Lets the workers stop spinning and block.
            if (pass % 20 == 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
}

}  // namespace
}  // namespace plumbline::env
