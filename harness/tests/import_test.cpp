#include "formats/import/import.hpp"

#include <gmock/gmock.h>

#include "formats/import/scenario_file.hpp"
#include "support/files.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::string make_editor_file(std::vector<std::string> rows, std::vector<std::string> footer,
                             const std::string& line_end = "\r\n") {
    rows.resize(level_rows);
    for (std::string& row : rows) row.resize(level_columns, '0');
    rows.insert(rows.end(), footer.begin(), footer.end());
    std::string text;
    for (const std::string& line : rows) text += (text.empty() ? "" : line_end) + line;
    return text;
}

std::vector<std::string> make_default_footer() { return {"PAT", "CAVE", "7", "0", "12", "NONE", "0", "0"}; }

std::string get_level_error(const std::string& text) {
    return capture_input_error([&] { import_editor_level(text, "pit.lvl"); });
}

/// Imports a clip. If `header` is one line, `scene` starts at line 3 of the file.
ImportResult import_test_clip(const std::string& header, const std::string& scene = "") {
    return import_clip(header + "\n[scene]\n" + scene + "\nlevel = '''\n0@0\n111\n'''\n", "walk.toml");
}

std::string get_clip_error(const std::string& header, const std::string& scene = "") {
    return capture_input_error([&] { import_test_clip(header, scene); });
}

std::vector<std::string> get_fact_texts(const ImportResult& imported) {
    std::vector<std::string> texts;
    std::ranges::transform(imported.scenario.expect, std::back_inserter(texts), &Fact::text);
    return texts;
}

TEST(ClipImport, KeepsBlankRowsAboveAndWithinTheLevel) {
    for (const std::string level : {"'''\n\n\n1@\n\n11\n\n'''", "['', '', '1@', '', '11', '']"}) {
        EXPECT_THAT(import_clip("to = 9\n[scene]\nlevel = " + level, "rows.toml").scenario.level,
                    ElementsAre("00", "00", "1@", "00", "11"));
    }
}

TEST(ClipImport, OmitsAFactThatNoValueCanViolate) {
    const ImportResult imported = import_test_clip("to = 9\nstory = '+oBat*0'");
    EXPECT_THAT(get_fact_texts(imported), IsEmpty());
    EXPECT_THAT(imported.notes, ElementsAre(HasSubstr("no value can violate")));
}

TEST(EditorLevel, KeepsTilesSuppliesAndAuthor) {
    const auto [scenario, notes] =
        import_editor_level(make_editor_file({"", "0@", "2w\\2"}, make_default_footer()), "a/pit.lvl");
    EXPECT_THAT(scenario.level, ElementsAre("0000", "0@00", "2w\\2"));
    EXPECT_EQ(std::tuple(scenario.setup.life, scenario.setup.bombs, scenario.setup.ropes),
              std::tuple(7, 0, 12));
    EXPECT_EQ(scenario.origin, "pit.lvl, by PAT");
    EXPECT_THAT(notes, IsEmpty());
}

TEST(EditorLevel, IgnoresLineEndingsAndByteOrderMark) {
    const auto import_to_text = [](const std::string& file) {
        return format_scenario(import_editor_level(file, "pit.lvl").scenario);
    };
    const std::string expected_text = import_to_text(make_editor_file({"@", "1"}, make_default_footer()));
    EXPECT_EQ(
        import_to_text("\xEF\xBB\xBF" + make_editor_file({"@", "1"}, make_default_footer(), "\n") + "\n\n"),
        expected_text);
    EXPECT_EQ(import_to_text(make_editor_file({"@", "1"}, {"PAT", "CAVE", "7.0", "0", "12"}, " \t\r\n")),
              expected_text);
}

TEST(EditorLevel, AcceptsMalformedRowsWithNotes) {
    const std::string rows =
        "\r\n @1\r\n1\xE9"
        "1\r\n" +
        std::string(40, '0') + "11\r\n";
    const auto [scenario, notes] = import_editor_level(
        rows + make_editor_file({}, make_default_footer()).substr(std::size_t{4} * 42), "pit.lvl");
    EXPECT_THAT(scenario.level, ElementsAre("000", "0@1", "101"));
    EXPECT_THAT(
        notes,
        ElementsAre("padded 3 short rows, as the game does (the first is at line 1)",
                    "ignored all past column 40 of 1 long row, as the game does (line 4)",
                    "ignored 2 unknown tiles, as the game does (the first is at line 2, column 1: \" \")"));
}

TEST(EditorLevel, DecodesTheAuthorAsWindows1252OrUtf8) {
    const auto get_origin = [](const std::string& byte_order_mark, const std::string& author) {
        return import_editor_level(byte_order_mark + make_editor_file({"@"}, {author, "", "4", "4", "4"}),
                                   "a.lvl")
            .scenario.origin;
    };
    EXPECT_EQ(get_origin("", "REN\xC9 \x81\x80"), "a.lvl, by RENÉ €");
    EXPECT_EQ(get_origin("\xEF\xBB\xBF", "RENÉ"), "a.lvl, by RENÉ");
}

TEST(EditorLevel, ClampsSuppliesWithNotes) {
    const auto [scenario, notes] =
        import_editor_level(make_editor_file({"@"}, {"", "", "0", "250", "2.9"}), "pit.lvl");
    EXPECT_EQ(std::tuple(scenario.setup.life, scenario.setup.bombs, scenario.setup.ropes),
              std::tuple(1, 99, 2));
    EXPECT_THAT(notes,
                ElementsAre(HasSubstr("life is 1"), HasSubstr("bombs is 99"), HasSubstr("ropes is 2")));
}

TEST(EditorLevel, NotesDoorNamesThatSelectAnotherEntrance) {
    const auto get_notes = [](const std::string& first_entrance) {
        const auto file =
            make_editor_file({"X@@"}, {"", "", "4", "4", "4", "", "3", "OUT", first_entrance, "B", "0"});
        return import_editor_level(file, "pit.lvl").notes;
    };
    EXPECT_THAT(get_notes("A"), ElementsAre(HasSubstr("first entrance")));
    EXPECT_THAT(get_notes(""), IsEmpty());
}

TEST(EditorLevel, ReportsTheLineOfEachError) {
    const std::string valid_level = make_editor_file({"@"}, make_default_footer());
    EXPECT_THAT(get_level_error(std::string("0\0", 2) + valid_level), HasSubstr("UTF-16"));
    EXPECT_THAT(get_level_error(valid_level.substr(42)),
                HasSubstr("line 37: expected a number for ropes but found \"NONE\""));
    EXPECT_THAT(get_level_error(make_editor_file({"@"}, {"", "", "4", "many", "4"})),
                HasSubstr("line 36: expected a number"));
    EXPECT_THAT(get_level_error(make_editor_file({"@"}, {"PAT"})),
                HasSubstr("pit.lvl: the file is truncated"));
    EXPECT_THAT(get_level_error(""), HasSubstr("truncated"));
}

TEST(Clip, ComputesStepCountAndSeedAfterMenus) {
    const Scenario defaults = import_test_clip("from = 5\nto = 99").scenario;
    EXPECT_EQ(defaults.step_count, 100);
    EXPECT_EQ(defaults.setup.seed, 110709807);
    const auto setup =
        import_test_clip("to = 99.0", "seed = 3\nlives = 9\nbombs = 0\nropes = 1").scenario.setup;
    EXPECT_EQ(std::tuple(setup.seed, setup.life, setup.bombs, setup.ropes), std::tuple(67736166, 9, 0, 1));
}

TEST(Clip, ConvertsKeysToPresses) {
    const ImportResult imported = import_test_clip("to = 99", R"(inputs = """
        30 release Right
        # run up
        10 press right
        20 hold Z 50  # cut short
        25 release z
        40 hold A 2
        41 hold A 9
        90 press shift
    """)");
    EXPECT_THAT(imported.scenario.inputs,
                ElementsAre(Press{10, Button::right, 20}, Press{20, Button::jump, 5},
                            Press{40, Button::bomb, 2}, Press{90, Button::run, 10}));
}

TEST(Clip, AcceptsVirtualKeyCodes) {
    EXPECT_THAT(
        import_test_clip("to = 9", "inputs = ['1 hold 39 2', '4 press vk90', '6 release Z']").scenario.inputs,
        ElementsAre(Press{1, Button::right, 2}, Press{4, Button::jump, 2}));
}

TEST(Clip, EndsOverlappingHoldsAtTheFirstRelease) {
    EXPECT_THAT(import_test_clip("to = 99", "inputs = ['10 hold Z 10', '12 hold Z 10', '22 hold Z 3']")
                    .scenario.inputs,
                ElementsAre(Press{10, Button::jump, 10}, Press{22, Button::jump, 3}));
}

TEST(Clip, RejectsTwoEdgesOfOneKeyOnOneStep) {
    EXPECT_THAT(get_clip_error("to = 99", "inputs = ['20 hold Z 5', '10 hold Z 10']"),
                HasSubstr("Z is released and pressed again on step 20"));
    EXPECT_THAT(get_clip_error("to = 99", "inputs = ['5 press X', '5 release X']"),
                HasSubstr("X is pressed and released on step 5"));
    EXPECT_THAT(get_clip_error("to = 99", "inputs = ['1 press X', '5 press X', '5 release X']"),
                HasSubstr("X is pressed and released on step 5"));
    EXPECT_THAT(
        import_test_clip("to = 99", "inputs = ['10 hold shift 10', '20 hold shift 5']").scenario.inputs,
        ElementsAre(Press{10, Button::run, 15}));
}

TEST(Clip, ReadsQuotedValuesAndKeywords) {
    const ImportResult imported = import_test_clip(
        R"(to = 99
           story = 'message="3 MORE @ ONCE!"@5 oPlayer1.sprite_index="sHangLeft"@5..6 held=oBow@70 +oScreen')");
    EXPECT_THAT(get_fact_texts(imported),
                ElementsAre(R"(becomes global.message="3 MORE @ ONCE!" @0..35)",
                            "becomes oPlayer1.sprite=sHangLeft @5..6", "becomes held=oBow @40..99"));
    EXPECT_THAT(imported.notes, ElementsAre(HasSubstr("no trace holds the instances of oScreen")));
    EXPECT_THAT(get_clip_error("to = 9\nstory = 'message=\"A B'"), HasSubstr("never closed"));
}

TEST(Clip, ConvertsStoryWindows) {
    const ImportResult imported = import_test_clip(
        "from = 10\nto = 99\n"
        "story = '!plife<4 rope=3@20 +oSplash@90 -oTree*2@..50 !+oBubble@60.. oBat.image_index>=1@5..500'");
    EXPECT_THAT(get_fact_texts(imported), ElementsAre("!life<4 @10..99", "becomes ropes=3 @10..50",
                                                      "+oSplash @60..99", "-oTree*2 in room @10..50",
                                                      "!+oBubble @60..99", "becomes oBat.frame>=1 @10..99"));
    EXPECT_THAT(imported.notes, IsEmpty());
}

TEST(Clip, NotesInexpressibleStoryEntries) {
    const ImportResult imported =
        import_test_clip("to = 99\nzoom = 2\nstory = 'kils=1 +oGame +oNoSuchThing money>0@200..300 bombs=3'");
    EXPECT_THAT(get_fact_texts(imported), ElementsAre("becomes bombs=3 @0..99"));
    EXPECT_THAT(imported.notes, ElementsAre(HasSubstr("\"zoom\""), HasSubstr("unknown global \"kils\""),
                                            HasSubstr("the instances of oGame"), HasSubstr("+oNoSuchThing"),
                                            HasSubstr("none of its steps")));
}

TEST(Clip, ReportsTheLineOfEachError) {
    EXPECT_THAT(get_clip_error("to = 9", "inputs = '''\n1 hold Z 2\n3 hold Q 1\n'''"),
                HasSubstr("line 5: a scenario has no button for the key \"Q\""));
    EXPECT_THAT(get_clip_error("to = 9", "inputs = '1 tap Z'"), HasSubstr("line 3: cannot read \"1 tap Z\""));
    EXPECT_THAT(get_clip_error("to = 9", "live = 3"), HasSubstr("did you mean \"lives\"?"));
    EXPECT_THAT(get_clip_error("to = 1000000"), HasSubstr("line 1: to must be an integer from 0 to 999999"));
    EXPECT_THAT(get_clip_error("to = 9\nstory = 'plife'"), HasSubstr("line 2: cannot read \"plife\""));
    EXPECT_THAT(get_clip_error("to = = 9"), HasSubstr("line 1: invalid TOML"));
    EXPECT_THAT(get_clip_error("from = 0"), HasSubstr("\"to\" is missing"));
    EXPECT_THAT(capture_input_error([] { import_clip("to = 9\nreplay = 'run'", "a.toml"); }),
                HasSubstr("line 2: replay must be"));
}

TEST(Clip, RejectsExcessiveKeyDepth) {
    std::string key = "a";
    for (int depth = 0; depth < 200'000; ++depth) key += ".a";
    EXPECT_THAT(get_clip_error(key + " = 1"), HasSubstr("over the limit"));
}

TEST(ImportCommand, WritesAScenarioAndReportsOmissions) {
    const TemporaryDirectory directory;
    write_file(directory / "walk.toml", "to = 9\nstory = '+oGame !plife<4'\n[scene]\nlevel = ['@', '1']\n");
    const ProcessResult result =
        run_plumbline({"import", "walk.toml", "-o", "walk.json"}, directory.get_path());
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("walk.toml: left out the story's +oGame"));
    const Scenario scenario = read_scenario(directory / "walk.json");
    EXPECT_EQ(std::tuple(scenario.title, scenario.step_count, scenario.expect.size()),
              std::tuple("walk", 10, 1U));
}

TEST(ImportCommand, PreservesAnEditedOutput) {
    const TemporaryDirectory directory;
    write_file(directory / "pit.lvl", make_editor_file({"@"}, make_default_footer()));
    const auto get_status = [&](const std::string& flags) {
        return run_plumbline({"import", "pit.lvl", flags, "pit.json"}, directory.get_path()).status;
    };
    EXPECT_EQ(get_status("-o"), 0);
    EXPECT_EQ(get_status("-o"), 0);
    write_file(directory / "pit.json", replace_first(read_file(directory / "pit.json"), "300", "20"));
    EXPECT_EQ(get_status("-o"), 2);
    EXPECT_EQ(get_status("-fo"), 0);
}

TEST(ImportCommand, NeverOverwritesItsInput) {
    const TemporaryDirectory directory;
    const std::string level = make_editor_file({"@"}, make_default_footer());
    write_file(directory / "pit.lvl", level);
    EXPECT_EQ(run_plumbline({"import", "pit.lvl", "-o", "./pit.lvl"}, directory.get_path()).status, 2);
    EXPECT_EQ(read_file(directory / "pit.lvl"), level);
}

}  // namespace
}  // namespace plumbline::testing
