// Tests the files that the viewer writes. The tests in node/ cover how a browser shows them.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/import/scenario_file.hpp"
#include "support/base64.hpp"
#include "support/checksum.hpp"
#include "support/sha256.hpp"
#include "tests/project.hpp"
#include "viewer/art_json.hpp"

namespace plumbline::testing {
namespace {

using ViewerFiles = Project;

TEST_F(ViewerFiles, ReplaceOnlyAnUnmodifiedPage) {
    for (const std::string name : {"page.html", "page.html.gz"}) {
        ASSERT_EQ(run_in_project({"view", "swim", "-o", name}).status, 0);
        ASSERT_EQ(run_in_project({"view", "golden/swim.json", "-o", name}).status, 0);
        const std::string page = read_file(directory_ / name);
        for (const std::string& edited : {replace_first(page, "<body>", "<body>Note"), page + "Note"}) {
            write_file(directory_ / name, edited);
            EXPECT_THAT(run_in_project({"view", "swim", "-o", name}),
                        ExitsWith(2, StderrContains("its checksum")));
            EXPECT_TRUE(read_file(directory_ / name) == edited);
        }
    }
}

TEST(ChecksumFormat, CoversTheContentAndTheSalt) {
    ChecksumFormat format{.prefix = "<", .suffix = ">.", .replaced_end = ".", .salt = "a"};
    const std::string bytes = format.add_checksum("b.");
    EXPECT_EQ(bytes, "b<" + compute_sha256_hex("ab.") + ">.");
    EXPECT_TRUE(format.has_valid_checksum(bytes));
    EXPECT_FALSE(format.has_valid_checksum("b" + bytes));
    EXPECT_FALSE(format.has_valid_checksum("b."));
    format.salt = "c";
    EXPECT_FALSE(format.has_valid_checksum(bytes));
}

TEST(Base64, PadsItsOutput) { EXPECT_EQ(encode_base64("\xFF\xFEpng"), "//5wbmc="); }

TEST(ArtJson, HasTheNamedSpritesAndABackdropForEachRoom) {
    const Scenario scenario = read_scenario(get_source_path("scenarios/runs/won.json"));
    const View view{.title = "", .sides = {{"known", {}, &scenario}, {"unknown", {}, nullptr}}};
    const std::set<Name> names{Name("sBrick"), Name("oBrick"), Name("oPlayer1"), Name("sUnknown"), Name()};
    const auto art = make_art_json(Art::get_hit_shapes(), names, view, {9, 700});

    ASSERT_EQ(art["sprites"].size(), 1U);
    EXPECT_EQ(art["sprites"]["sBrick"].dump(),
              R"({"image":0,"frameCount":1,"width":16,"height":16,"originX":0,"originY":0})");
    EXPECT_THAT(art["images"][0].get<std::string>(),
                ::testing::StartsWith("data:image/png;base64,iVBORw0KGg"));
    EXPECT_GT(art["depths"]["oBrick"].get<int>(), art["depths"]["oPlayer1"].get<int>());
    std::vector<int> steps;
    for (const auto& backdrop : art["backdrops"][0]) steps.push_back(backdrop["step"]);
    EXPECT_THAT(steps, ::testing::ElementsAre(9, 605, 641));
    EXPECT_TRUE(art["backdrops"][1].empty());
}

}  // namespace
}  // namespace plumbline::testing
