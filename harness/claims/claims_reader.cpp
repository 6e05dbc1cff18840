#include <algorithm>
#include <array>
#include <format>
#include <map>

#include "claims/claim.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/scenario/json_input.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

fs::path get_default_claims_directory() {
    // `scenarios/` and `golden/` each have a `claims` subdirectory that contains no claims files.
    return fs::is_directory("claims") && fs::is_directory("scenarios") ? "claims"
                                                                       : get_bundled_directory() / "claims";
}

std::vector<fs::path> find_claims_files(const fs::path& path) {
    if (!fs::is_directory(path)) return {path};
    std::vector<fs::path> files;
    for (const fs::path& file : fs::directory_iterator(path)) {
        const std::string name = to_lower_case(file.filename().string());
        if (name.ends_with(".json") && !name.starts_with('.')) files.push_back(file);
    }
    if (files.empty()) throw InputError(path, "", "there is no claims file (*.json) in it; check the path");
    std::ranges::sort(files, {}, &fs::path::stem);
    return files;
}

std::string read_nonempty_string(const JsonInput& value) {
    if (value.get_string().empty()) value.throw_error("is empty; expected a non-empty string");
    return value.get_string();
}

std::string read_optional_string(const JsonInput& object, std::string_view key) {
    const auto value = object.find_member(key);
    return value ? read_nonempty_string(*value) : "";
}

std::vector<JsonInput> read_optional_array(const JsonInput& object, std::string_view key) {
    const auto list = object.find_member(key);
    return list ? list->get_elements() : std::vector<JsonInput>{};
}

/// Reads claims files, and caches the scenarios that they name.
class ClaimsReader {
public:
    void read(const fs::path& file) {
        file_ = file;
        read_json(read_file(file), file, [&](const JsonInput& root) {
            if (root["format"].get_string() != claims_format)
                root["format"].throw_error(std::format("must be {}", quote_text(claims_format)));
            root.require_known_keys({"format", "claims"});
            const std::vector<JsonInput> entries = root["claims"].get_elements();
            if (entries.empty())
                root["claims"].throw_error("is empty, so nothing would be checked; add a claim");
            for (const JsonInput& entry : entries) claims_.push_back(read_claim(entry));
        });
    }

    std::vector<Claim> take_claims() { return std::move(claims_); }

private:
    Claim read_claim(const JsonInput& entry) {
        entry.require_known_keys({"id", "page", "section", "statement", "checks", "odds", "controls",
                                  "finding", "note", "unchecked"});
        Claim claim;
        claim.id = read_id(entry["id"]);
        claim.page = read_nonempty_string(entry["page"]);
        claim.section = read_nonempty_string(entry["section"]);
        claim.statement = read_nonempty_string(entry["statement"]);
        claim.finding = read_optional_string(entry, "finding");
        claim.note = read_optional_string(entry, "note");
        claim.unchecked_reason = read_optional_string(entry, "unchecked");

        for (const JsonInput& check : read_optional_array(entry, "checks"))
            claim.checks.push_back(read_check(check, Check::Role::prediction));
        for (const JsonInput& odds : read_optional_array(entry, "odds"))
            claim.checks.push_back(read_odds(odds));
        if (claim.checks.empty() && claim.unchecked_reason.empty())
            entry.throw_error(
                R"(has nothing to check; give it "checks", or say in "unchecked" why no run can)");
        for (const JsonInput& check : read_optional_array(entry, "controls"))
            claim.checks.push_back(read_check(check, Check::Role::control));
        if (!claim.finding.empty()) add_finding_checks(read_optional_array(entry, "checks"), claim.checks);
        if (!claim.unchecked_reason.empty() && (!claim.checks.empty() || !claim.finding.empty()))
            entry["unchecked"].throw_error(
                R"(cannot be combined with "checks", "odds", "controls" or "finding"; remove it)");
        return claim;
    }

    std::string read_id(const JsonInput& value) {
        const auto [entry, is_new] = file_by_id_.emplace(read_nonempty_string(value), file_);
        if (!is_new) {
            value.throw_error(std::format("{} is already a claim in {}; claim ids must be unique",
                                          quote_text(entry->first), entry->second.string()));
        }
        return entry->first;
    }

    /// For each check whose `expect` overrides its scenario's facts, adds a finding check with the scenario's
    /// facts.
    static void add_finding_checks(std::span<const JsonInput> entries, std::vector<Check>& checks) {
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const auto scenario = checks[index].scenario;
            if (entries[index].find_member("expect") && !scenario->expect.empty())
                checks.push_back({checks[index].name,
                                  scenario,
                                  scenario->expect,
                                  Check::Role::finding,
                                  {},
                                  checks[index].is_recording_only});
        }
    }

    Check read_check(const JsonInput& entry, Check::Role role) {
        entry.require_known_keys({"scenario", "recording", "expect"});
        const bool is_recording_only = entry.find_member("recording").has_value();
        if (is_recording_only && entry.find_member("scenario"))
            entry.throw_error(R"(has both "scenario" and "recording"; keep one)");
        const JsonInput name = entry[is_recording_only ? "recording" : "scenario"];
        Check check{read_nonempty_string(name), load_scenario(name, is_recording_only), {}, role, {},
                    is_recording_only};
        if (!entry.find_member("expect")) check.facts = check.scenario->expect;
        const auto parse_check_fact = [&](std::string_view text) {
            return parse_fact(text, check.scenario->step_count, check.scenario->generate,
                              check.scenario->boot.has_value());
        };
        for (const JsonInput& fact : read_optional_array(entry, "expect"))
            check.facts.push_back(parse_json_string(fact, parse_check_fact));
        if (check.facts.empty())
            entry.throw_error(R"(has no facts; give it, or its scenario, an "expect" list)");
        return check;
    }

    Check read_odds(const JsonInput& entry) {
        entry.require_known_keys({"figure", "scenarios"});
        std::vector<std::string_view> choices, names;
        for (const Statistic& statistic : get_statistics()) choices.push_back(statistic.name);
        OddsCheck odds{&get_statistics()[entry["figure"].get_choice_index(choices, "figure")], {}};
        for (const JsonInput& name : entry["scenarios"].get_elements()) {
            odds.scenarios.push_back(load_scenario(name));
            if (!odds.scenarios.back()->generate)
                name.throw_error(R"(has no "generate"; name a generated level)");
            names.push_back(name.get_string());
        }
        if (names.empty())
            entry["scenarios"].throw_error("is empty, so nothing would be counted; name a scenario");
        return {join_text(names, ", "), nullptr, {}, Check::Role::prediction, std::move(odds)};
    }

    std::shared_ptr<const Scenario> load_scenario(const JsonInput& name, bool is_recording_only = false) {
        const fs::path file = (file_.parent_path() / (is_recording_only ? "recordings" : "../scenarios") /
                               (name.get_string() + ".json"))
                                  .lexically_normal();
        std::shared_ptr<const Scenario>& scenario = scenarios_[file];
        if (!scenario) {
            if (!fs::exists(file))
                name.throw_error(std::format("there is no {}; name a scenario like \"tree/climb\"",
                                             file.generic_string()));
            scenario = std::make_shared<const Scenario>(read_scenario(file));
        }
        return scenario;
    }

    fs::path file_;
    std::vector<Claim> claims_;
    std::map<std::string, fs::path> file_by_id_;
    std::map<fs::path, std::shared_ptr<const Scenario>> scenarios_;
};

}  // namespace

std::vector<Claim> read_claims(std::span<const fs::path> paths) {
    const std::array default_paths{get_default_claims_directory()};
    ClaimsReader reader;
    for (const fs::path& path : paths.empty() ? default_paths : paths) {
        for (const fs::path& file : find_claims_files(path)) reader.read(file);
    }
    std::vector<Claim> claims = reader.take_claims();
    std::ranges::stable_sort(claims, {}, &Claim::page);
    return claims;
}

}  // namespace plumbline
