#include "formats/scenario/start_output.hpp"

#include <nlohmann/json.hpp>

#include "formats/scenario/checksum.hpp"

namespace plumbline {
namespace {

std::string format_without_start(Scenario scenario) {
    scenario.start.reset();
    return format_scenario(scenario);
}

}  // namespace

OutputSignature get_recorded_start_kind(const Scenario& scenario) {
    return {.description = "an unmodified copy of this scenario",
            .accepts_content = [expected = format_without_start(scenario)](std::string_view content) {
                return get_scenario_checksum_format().has_valid_checksum(content) &&
                       format_without_start(parse_scenario(content, {})) == expected;
            }};
}

OutputSignature get_rewritable_kind(const Scenario& scenario) {
    return {.description =
                R"(a scenario that can be rewritten without loss (comments and "$schema" are dropped))",
            .accepts_content = [expected = format_scenario(scenario)](std::string_view content) {
                // Without exceptions, the parser returns a discarded value for JSON with comments.
                const auto root = nlohmann::json::parse(content, nullptr, false);
                return root.is_object() && !root.contains("$schema") &&
                       format_scenario(parse_scenario(content, {})) == expected;
            }};
}

}  // namespace plumbline
