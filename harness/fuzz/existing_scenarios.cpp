#include "fuzz/existing_scenarios.hpp"

#include <system_error>

#include "support/text.hpp"

namespace plumbline::fuzz {
namespace {

/// Returns the last run of digits in `name`, which in a candidate's name is its seed.
std::optional<std::uint64_t> find_seed_in_name(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    name = name.substr(0, name.find_last_of(digits) + 1);
    return parse_number<std::uint64_t>(name.substr(name.find_last_not_of(digits) + 1));
}

}  // namespace

void require_replaceable_scenarios(const std::filesystem::path& directory, const ScenarioSpace& space) {
    std::error_code ignored;  // A missing directory has no entries.
    for (const auto& entry : std::filesystem::directory_iterator(directory, ignored)) {
        const std::string name = entry.path().filename().string();
        const auto seed = find_seed_in_name(name);
        if (!seed || *seed < space.seeds.first || *seed > space.seeds.last) continue;
        const Candidate candidate = space.make_candidate(*seed);
        if (name == candidate.name + ".json")
            require_replaceable(entry.path(), get_same_origin_kind(candidate.dry_run.scenario));
    }
}

}  // namespace plumbline::fuzz
