// Files that derive from the game's room layouts are marked in their metadata.
#include "tests/project.hpp"

namespace plumbline::testing {
namespace {

class GameRooms : public Project {
protected:
    /// Runs `command input -o output`, and returns whether the output has the mark.
    bool is_output_marked(const std::string& command, const std::string& input,
                          const std::string& output) const {
        const ProcessResult result = run_in_project({command, input, "-o", output});
        EXPECT_EQ(result.status, 0) << result.err;
        return read_file(directory_ / output).find(R"("rooms":"game")") != std::string::npos;
    }
};

TEST_F(GameRooms, AreMarkedInTracesExportsAndPages) {
    const std::string scenario = get_source_path("scenarios/tree/felled.json").string();
    EXPECT_TRUE(is_output_marked("run", scenario, "trace.json"));
    EXPECT_TRUE(is_output_marked("export", scenario, "export.json"));
    EXPECT_TRUE(is_output_marked("view", scenario, "scenario.html"));
    EXPECT_TRUE(is_output_marked("view", "trace.json", "trace.html"));
}

TEST_F(GameRooms, AreNotMarkedForOtherLevels) {
    for (const std::string& scenario :
         {get_source_path("scenarios/water/swim.json").string(),
          get_source_path("scenarios/rules/drain-carried-over.json").string()}) {
        EXPECT_FALSE(is_output_marked("run", scenario, "trace.json"));
        EXPECT_FALSE(is_output_marked("export", scenario, "export.json"));
        EXPECT_FALSE(is_output_marked("view", scenario, "scenario.html"));
    }
}

}  // namespace
}  // namespace plumbline::testing
