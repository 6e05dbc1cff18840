#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compare/compare.hpp"
#include "formats/scenario/play.hpp"
#include "plumbline/render.hpp"

namespace plumbline {

/// The maximum number of steps in one page: 20 minutes of play.
inline constexpr int max_page_step_count = 36'000;

/// The content of a viewer page.
struct View {
    struct Side {
        std::string name;
        std::function<std::unique_ptr<DeltaSource>()> open_source;
        const Scenario* scenario = nullptr;  ///< The side's scenario, or null if it is unknown.
    };

    std::string title;
    std::vector<Side> sides;                 ///< One run, or the expected and the actual run.
    std::optional<Comparison> comparison{};  ///< The comparison of the two sides.
    CompareOptions options{};                ///< The options of `comparison`.
    std::optional<int> first_step{};         ///< Defaults to 0, or later to include the first difference.
    /// Why the run failed. It describes a failure that is not a difference, such as a port's timeout.
    std::string failure_reason{};
    std::vector<std::string> notes{};
    std::string details{};       ///< Collapsible text, such as a port's output.
    bool is_in_report = false;   ///< Whether the page is in the directory of a report's index.
    std::optional<Art> art{};    ///< If set, the page paints instances with these sprites.
    PlayOptions play_options{};  ///< Plays the sides' scenarios, for the backgrounds of `art`.
};

/// Writes one self-contained page to `path`, and returns the page's notes about omitted data.
std::vector<std::string> write_view(const std::filesystem::path& path, const View& view);

}  // namespace plumbline
