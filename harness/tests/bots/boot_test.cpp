// The behaviour from boot that has no golden: runs that stop by name, and steps that take buttons.

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "plumbline/world.hpp"
#include "tests/bots/tap_key.hpp"

namespace plumbline {
namespace {

constexpr KeyCode enter_key = 13, f2_key = 113, f3_key = 114;

/// Succeeds if `operation` throws an `Error` whose message contains `expected`.
template <class Error = Unmodelled>
::testing::AssertionResult throws_message(const auto& operation, std::string_view expected) {
    try {
        operation();
    } catch (const Error& error) {
        if (std::string_view{error.what()}.contains(expected)) return ::testing::AssertionSuccess();
        return ::testing::AssertionFailure() << "the message is: " << error.what();
    }
    return ::testing::AssertionFailure() << "no exception is thrown";
}

World open_title(GameFiles files = {}) {
    World world = World::boot({.files = std::move(files)}, Layouts{});
    for (int tap = 0; tap < 100 && world.room() != "rTitle"; ++tap) tap_key(world, 'X');
    tap_key(world, 'X');
    return world;
}

/// Returns a function that boots with a stats.txt whose first counter is `text`.
auto boot_with_counter(const std::string& text) {
    return [text] { World::boot({.files = {{"Stats.txt", "\n\n\n\n" + std::string(20, ' ') + text}}}, {}); };
}

TEST(BootStops, NamesLineOfMalformedCounterInStatisticsFile) {
    for (const char* text : {"many", "1e", "1 2", "1,000", "inf", "1e999"})
        EXPECT_TRUE(throws_message(boot_with_counter(text), "after column 20 of line 5")) << text;
    EXPECT_TRUE(throws_message(boot_with_counter("1\r2"), "control character in line 5"));
    EXPECT_NO_THROW(boot_with_counter("12\r\n")());
}

TEST(BootStops, RejectsHighScoresThatAreUnsortedOrTooLarge) {
    EXPECT_TRUE(throws_message<std::invalid_argument>(
        [] { World::boot({.high_scores = {{1, "A"}, {2, "A"}}}, {}); }, "must not increase"));
    EXPECT_TRUE(throws_message([] { World::boot({.high_scores = {{2'000'000'001, "A"}}}, {}); },
                               "exceeds 2,000,000,000"));
}

TEST(BootStops, RejectsLevelNameThatIsNotAscii) {
    EXPECT_TRUE(
        throws_message<std::invalid_argument>([] { open_title({{"levels/é.lvl", ""}}); }, "not ASCII"));
}

TEST(BootStops, NamesLevelEditorAndStaysStopped) {
    World world = open_title();
    EXPECT_TRUE(throws_message([&] { tap_key(world, f2_key); }, "the level editor"));
    EXPECT_TRUE(throws_message([&] { world.step(); }, "the level editor"));
}

TEST(BootStops, NamesLevelFileWithLinesAfterCtrlZ) {
    World world = open_title({{"levels/a.lvl", std::string(37, '\n') + "B\x1a\n1"}});
    tap_key(world, f3_key);
    tap_key(world, 'A');
    EXPECT_TRUE(throws_message([&] { tap_key(world, enter_key); }, "Ctrl-Z"));
}

TEST(BootButtons, MoveThePlayerLikeTheirKeys) {
    constexpr KeyCode left_key = 37;
    constexpr int held_step_count = 10;
    World button_world = open_title(), key_world = button_world;
    const double start_x = key_world.player()[Field::x];
    key_world.step_with_events(std::vector<InputEvent>{{InputEvent::Type::press_key, left_key}});
    for (int step = 1; step < held_step_count; ++step) key_world.step_with_events({});
    for (int step = 0; step < held_step_count; ++step) button_world.step({Button::left});
    EXPECT_LT(key_world.player()[Field::x], start_x);
    EXPECT_EQ(button_world.player(), key_world.player());
}

}  // namespace
}  // namespace plumbline
