#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "plumbline/generation.hpp"
#include "tests/layout_helpers.hpp"

namespace plumbline::layouts_test {
namespace {

using enum LayoutSlot;

Layouts make_edited_layouts() {
    Layouts layouts;
    layouts.set(Theme::mines, drop, {make_room_layout("1"), make_room_layout("2")});
    return layouts;
}

TEST(Layouts, RepeatToFillASlot) {
    EXPECT_EQ(make_edited_layouts().at(Theme::mines, drop, 5), make_room_layout("2"));
}

TEST(Layouts, BuiltInLayoutsAreValidForEverySlot) {
    const Layouts builtin;
    Layouts checked;
    for (const Theme theme : all_themes) {
        for (const SlotInfo& slot : slots_of(theme))
            checked.set(theme, slot.slot, builtin.of(theme, slot.slot));
    }
    EXPECT_TRUE(checked == builtin);
}

TEST(Layouts, SetDoesNotModifyCopies) {
    const Layouts before = make_edited_layouts();
    Layouts after = before;
    after.set(Theme::mines, drop, {make_room_layout("4")});
    EXPECT_TRUE(before == make_edited_layouts());
    EXPECT_FALSE(before == after);
    EXPECT_EQ(after.origin(), Layouts::Origin::edited);
    EXPECT_EQ(Layouts{}.origin(), Layouts::Origin::own);
}

TEST(Layouts, SetValidatesLayouts) {
    const auto make_setter = [](LayoutSlot slot, const std::vector<std::string>& layouts) {
        return [=] { Layouts(Theme::jungle).set(slot, layouts); };
    };
    EXPECT_THAT(make_setter(side, {"11"}), throws_invalid_argument("is not 10 tiles by 8"));
    EXPECT_THAT(make_setter(side, {make_room_layout("\xb1")}),
                throws_invalid_argument("unknown tile in row 8, column 10"));
    EXPECT_THAT(make_setter(side, {make_room_layout("K")}), throws_invalid_argument("only a shop"));
    EXPECT_THAT(make_setter(side, {}), throws_invalid_argument("chooses among 8"));
    EXPECT_THAT(make_setter(pit_top, {make_room_layout("")}), throws_invalid_argument("chooses among 0"));
}

TEST(Layouts, RoundTripThroughBytes) {
    EXPECT_LT(Layouts{}.to_bytes().size(), 16);
    for (const Layouts& layouts : {Layouts{}, make_edited_layouts()}) {
        const Layouts read = Layouts::from_bytes(layouts.to_bytes());
        EXPECT_TRUE(read == layouts);
        EXPECT_EQ(read.origin(), layouts.origin());
    }
}

/// Returns the built-in layouts with their origin byte set to `game`, in the full form that release b2af2f2
/// wrote for the game's layouts.
Layouts make_fake_game_layouts() {
    constexpr std::size_t origin_offset = 8;
    return Layouts::from_bytes(make_edited_layouts().to_bytes().replace(
        origin_offset, 1, 1, static_cast<char>(Layouts::Origin::game)));
}

TEST(Layouts, GameLayoutsAreSavedByReference) {
    Layouts game = make_fake_game_layouts();
    Layouts modified = game;
    modified.set(Theme::mines, drop, {make_room_layout("4")});
    for (const Layouts& layouts : {game, modified}) {
        const std::string bytes = layouts.to_bytes();
        EXPECT_THAT(bytes, testing::Not(testing::HasSubstr(game.at(Theme::temple, side, 0))));
        const Layouts loaded = Layouts::from_bytes(bytes, [&](const auto&) { return game; });
        EXPECT_TRUE(loaded == layouts);
        EXPECT_EQ(loaded.origin(), layouts.origin());
        EXPECT_THAT([&] { Layouts::from_bytes(bytes, [](const auto&) { return Layouts{}; }); },
                    throws_invalid_argument("hash does not match"));
        EXPECT_THAT(
            [&] { Layouts::from_bytes(bytes, [](const auto&) { return Layouts::of_game("missing.exe"); }); },
            throws_invalid_argument("set SPELUNKY_EXE"));
    }
}

TEST(Layouts, SavedWorldOmitsGameLayouts) {
    Layouts game = make_fake_game_layouts();
    const World world = World::generated({.level = 1}, game);
    const std::vector<std::byte> saved = world.save();
    const std::string& layout = game.at(Theme::temple, side, 0);
    EXPECT_TRUE(std::ranges::search(saved, std::as_bytes(std::span{layout})).empty());
    EXPECT_EQ(World::load(saved, [&](const auto&) { return game; }).hash(), world.hash());
}

TEST(Layouts, RejectTruncatedOrCorruptBytes) {
    const std::string bytes = make_edited_layouts().to_bytes();
    const auto is_rejected = throws_invalid_argument("cannot load the saved layouts");
    for (std::size_t size = 0; size < bytes.size(); size += 499) {
        EXPECT_THAT([&] { Layouts::from_bytes(bytes.substr(0, size)); }, is_rejected);
    }
    // The tag, the origin, a count, a tile, and the last instance's object and position.
    for (const std::size_t offset : {0UZ, 8UZ, 12UZ, 16UZ, bytes.size() - 16, bytes.size() - 9}) {
        EXPECT_THAT([&] { Layouts::from_bytes(std::string{bytes}.replace(offset, 1, "\xff")); }, is_rejected)
            << offset;
    }
    EXPECT_THAT([&] { Layouts::from_bytes(bytes + '0'); }, is_rejected);
}

TEST(Layouts, HaveUniqueScriptLiterals) {
    std::set<std::pair<std::string_view, std::uint32_t>> locations;
    for (const ScriptLiteral& literal : Layouts{}.script_literals()) {
        EXPECT_TRUE(locations.emplace(literal.script, literal.ordinal).second)
            << literal.script << literal.ordinal;
    }
}

TEST(GameLayouts, RejectMissingExecutable) {
    EXPECT_THAT([] { Layouts::of_game("nowhere/Spelunky.exe"); },
                throws_invalid_argument("nowhere/Spelunky.exe: "));
}

/// Returns the fraction of equal cells, among the cells that are not empty in `a` or `b`.
double compute_similarity(const std::string& a, const std::string& b) {
    double filled_count = 0, equal_count = 0;
    for (std::size_t cell = 0; cell < a.size(); ++cell) {
        filled_count += a[cell] != '0' || b[cell] != '0' ? 1 : 0;
        equal_count += a[cell] != '0' && a[cell] == b[cell] ? 1 : 0;
    }
    return equal_count / filled_count;
}

std::string mirror_layout(std::string layout, int columns) {
    for (auto row = layout.begin(); row != layout.end(); row += columns) std::reverse(row, row + columns);
    return layout;
}

class InstalledGameLayouts : public ::testing::Test {
protected:
    void SetUp() override {
        const char* executable = std::getenv("SPELUNKY_EXE");
        if (executable == nullptr) GTEST_SKIP() << "SPELUNKY_EXE is not set";
        game = Layouts::of_game(executable);
    }

    double compute_max_similarity(const std::string& layout, int columns) const {
        double max_similarity = 0;
        for (const Theme theme : all_themes) {
            for (const SlotInfo& slot : slots_of(theme)) {
                for (const std::string& other : game.of(theme, slot.slot)) {
                    if (other.size() != layout.size()) continue;
                    max_similarity = std::max({max_similarity, compute_similarity(layout, other),
                                               compute_similarity(mirror_layout(layout, columns), other)});
                }
            }
        }
        return max_similarity;
    }

    Layouts own, game;
};

TEST_F(InstalledGameLayouts, FillEverySlotAndRoundTripThroughBytes) {
    EXPECT_EQ(game.origin(), Layouts::Origin::game);
    for (const Theme theme : all_themes) {
        for (const SlotInfo& slot : slots_of(theme))
            EXPECT_EQ(std::ssize(game.of(theme, slot.slot)), slot.layouts);
    }
    EXPECT_TRUE(Layouts::from_bytes(game.to_bytes()) == game);
}

TEST_F(InstalledGameLayouts, DifferFromBuiltInLayouts) {
    for (const Theme theme : all_themes) {
        for (const SlotInfo& slot : slots_of(theme)) {
            for (const std::string& layout : own.of(theme, slot.slot)) {
                EXPECT_EQ(std::ranges::count(game.of(theme, slot.slot), layout), 0) << slot.name;
            }
        }
    }
}

TEST_F(InstalledGameLayouts, HaveAtMostHalfSimilarityToBuiltInLayouts) {
    for (const Theme theme :
         {Theme::mines, Theme::ice_caves, Theme::yeti_lair, Theme::city_of_gold, Theme::olmec}) {
        for (const SlotInfo& slot : slots_of(theme)) {
            for (const std::string& layout : own.of(theme, slot.slot)) {
                EXPECT_LE(compute_max_similarity(layout, slot.columns), 0.5) << slot.name << ' ' << layout;
            }
        }
    }
}

TEST_F(InstalledGameLayouts, DifferFromBuiltInOlmecRoom) {
    const auto is_in_the_game = [&](const RoomInstance& own_instance) {
        return std::ranges::any_of(game.olmec_room(), [&](const RoomInstance& game_instance) {
            return game_instance.object == own_instance.object && game_instance.x == own_instance.x &&
                   game_instance.y == own_instance.y;
        });
    };
    EXPECT_LT(std::ranges::count_if(own.olmec_room(), is_in_the_game), std::ssize(own.olmec_room()) / 3);
}

}  // namespace
}  // namespace plumbline::layouts_test
