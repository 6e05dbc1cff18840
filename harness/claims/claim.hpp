#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/scenario/scenario.hpp"
#include "statistics/level_statistics.hpp"

namespace plumbline {

inline constexpr std::string_view claims_format = "plumbline-claims/1";

/// A level generation statistic, and the scenarios in which to measure it.
struct OddsCheck {
    const Statistic* statistic = nullptr;
    std::vector<std::shared_ptr<const Scenario>> scenarios;  ///< Never empty.
};

/// Either facts about one run, or the odds of a statistic.
struct Check {
    /// If a control or a finding check fails, the claim is inconclusive.
    enum class Role : std::uint8_t {
        prediction,  ///< The behaviour that the wiki page states.
        control,     ///< Shows that the setup can produce a different result.
        finding,     ///< The behaviour that the claim's `finding` states instead.
    };

    std::string name;  ///< The scenario's name, such as `tree/climb`.
    std::shared_ptr<const Scenario> scenario;
    std::vector<Fact> facts;  ///< Never empty.
    Role role = Role::prediction;
    std::optional<OddsCheck> odds{};  ///< If set, `scenario` and `facts` are unused.
    /// Whether the scenario enters a part of the game that the engine does not model, such as the level
    /// editor.
    bool is_recording_only = false;
};

/// One statement of a wiki page, and the runs that test it. docs/claims.md describes the file.
struct Claim {
    std::string id;
    std::string page;
    std::string section;
    std::string statement;
    std::vector<Check> checks;     ///< Predictions first, then controls and finding checks.
    std::string finding;           ///< The original's behaviour, if it is known to contradict the page.
    std::string note;              ///< A restriction that the page omits from a true statement.
    std::string unchecked_reason;  ///< Why no run can check the claim. Set exactly if `checks` is empty.
};

/// Reads the claims in `paths`, which are files or directories, sorted by page. Empty `paths` selects
/// `claims/`, or else the bundled claims. Also reads the scenarios that a file names, from the `scenarios/`
/// directory beside the file's directory. Throws `InputError` with the file name, the JSON path and the
/// likely fix.
std::vector<Claim> read_claims(std::span<const std::filesystem::path> paths);

}  // namespace plumbline
