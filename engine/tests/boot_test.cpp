// Worlds that start at boot: input events, the load-level menu, level files, and the pause menu.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "gm/input_devices.hpp"
#include "levels/level_file.hpp"
#include "plumbline/world.hpp"

namespace plumbline::boot_test {
namespace {

using gm::key_enter, gm::key_escape, gm::key_f10, gm::key_f3;
using ::testing::ElementsAre, ::testing::HasSubstr, ::testing::ThrowsMessage;

/// Returns a level file with two rows of tiles. `fields` are its lines after the author and the music.
std::string make_level_text(std::string_view fields) {
    std::string text = "0@0\r\n111\r\n";
    for (int row = 2; row < level_rows; ++row) text += "\r\n";
    return text.append("AUTHOR\r\nCAVE\r\n").append(fields);
}

/// Plays one step with `key` pressed, and one with it released.
void tap_key(World& world, KeyCode key) {
    for (const auto type : {InputEvent::Type::press_key, InputEvent::Type::release_key})
        world.step_with_events(std::vector<InputEvent>{{type, key}});
}

void type_text(World& world, std::string_view text) {
    for (const char character : text) tap_key(world, static_cast<KeyCode>(character));
}

World open_load_menu(GameFiles files) {
    World world = World::boot({.seed = 1, .files = std::move(files)}, Layouts{});
    for (int tap = 0; tap < 100 && world.room() != "rTitle"; ++tap) tap_key(world, 'X');
    tap_key(world, 'X');
    tap_key(world, key_f3);
    EXPECT_EQ(world.room(), "rLoadLevel");
    return world;
}

World load_level(std::string_view fields) {
    World world = open_load_menu({{"levels/a.lvl", make_level_text(fields)}});
    type_text(world, "A");
    tap_key(world, key_enter);
    return world;
}

std::size_t count_active_instances(const World& world) {
    return static_cast<std::size_t>(std::ranges::count_if(
        world.instances(), [](const InstanceState& instance) { return instance[Field::active] != 0; }));
}

TEST(Boot, RejectsEventsForWorldThatStartsInLevel) {
    World world = World::custom(std::vector<std::string>{"@"});
    EXPECT_THROW(world.step_with_events({}), std::invalid_argument);
}

TEST(Boot, RejectsLevelFilesThatDifferOnlyInCase) {
    EXPECT_THAT([] { World::boot({.files = {{"levels/a.lvl", ""}, {"Levels/A.LVL", ""}}}, Layouts{}); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("differ only in case")));
}

TEST(Boot, RejectsScreenScaleBelowOne) {
    EXPECT_THAT([] { World::boot({.settings = {.screen_scale = 0}}, Layouts{}); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("screen_scale")));
}

TEST(Boot, HashDependsOnLevelFilesAndTypedName) {
    World world = open_load_menu({{"levels/a.lvl", "1"}});
    EXPECT_EQ(world.hash(), open_load_menu({{"levels/a.lvl", "1"}}).hash());
    EXPECT_NE(world.hash(), open_load_menu({{"levels/a.lvl", "2"}}).hash());
    World copy = world;
    type_text(world, "AC");
    type_text(copy, "BC");
    EXPECT_NE(world.hash(), copy.hash());
}

TEST(Boot, SnapshotInMenuKeepsFilesAndTypedName) {
    World world = open_load_menu({{"levels/Ab.lvl", make_level_text("7\r\n8\r\n9\r\nNONE")}});
    type_text(world, "A");
    World copy = world, loaded = World::load(world.save());
    for (World* snapshot : {&world, &copy, &loaded}) {
        EXPECT_EQ(snapshot->outcome(), StepOutcome::on_screen);
        type_text(*snapshot, "B");
        tap_key(*snapshot, key_enter);
        EXPECT_EQ(snapshot->outcome(), StepOutcome::playing);
        EXPECT_EQ(snapshot->state()[WorldField::life], 7);
        EXPECT_EQ(snapshot->hash(), world.hash());
    }
}

TEST(Boot, SnapshotWhilePausedResumesIdentically) {
    World world = load_level("");
    tap_key(world, key_escape);
    ASSERT_EQ(count_active_instances(world), 0U);
    World loaded = World::load(world.save());
    for (World* snapshot : {&world, &loaded}) {
        tap_key(*snapshot, key_escape);
        EXPECT_EQ(snapshot->player()[Field::active], 1);
        EXPECT_EQ(snapshot->hash(), world.hash());
    }
}

TEST(Boot, F10QuitsOnlyWhilePaused) {
    World world = load_level("");
    tap_key(world, key_f10);
    EXPECT_FALSE(world.over());
    tap_key(world, key_escape);
    tap_key(world, key_f10);
    EXPECT_EQ(world.outcome(), StepOutcome::quit);
    EXPECT_EQ(world.room(), "");
}

TEST(LevelFile, ReadsListsAfterNextLevel) {
    const engine::LevelFile file =
        engine::parse_level_file(make_level_text("4\r\n4\r\n4\r\nB\r\n2\r\nC\r\nD\r\n1\r\nHELLO"));
    EXPECT_EQ(file.next_name, "B");
    EXPECT_THAT(file.door_names, ElementsAre("C", "D"));
    EXPECT_THAT(file.sign_texts, ElementsAre("HELLO"));
}

TEST(LevelFile, DropsCarriageReturnsAndEndsLineAtCtrlZ) {
    const engine::LevelFile file = engine::parse_level_file(
        "1\r2\r\r\n3\x1a"
        "4\n5");
    EXPECT_THAT(std::span{file.rows}.first(4), ElementsAre("12", "3", "5", ""));
}

TEST(Boot, StopsAtLevelNameThatIsDevice) {
    World world = open_load_menu({});
    type_text(world, "NUL");
    EXPECT_THAT([&] { tap_key(world, key_enter); }, ThrowsMessage<Unmodelled>(HasSubstr("device")));
}

TEST(LevelFile, StopsWithNameOfMalformedField) {
    EXPECT_THAT([] { load_level("four"); }, ThrowsMessage<Unmodelled>(HasSubstr("life is not a number")));
    EXPECT_THAT([] { load_level("4\r\n1e"); }, ThrowsMessage<Unmodelled>(HasSubstr("bomb count")));
    EXPECT_THAT([] { load_level("4\r\n4\r\n4\r\nB\r\n1e9"); },
                ThrowsMessage<Unmodelled>(HasSubstr("door count exceeds 32000")));
}

}  // namespace
}  // namespace plumbline::boot_test
