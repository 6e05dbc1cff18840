#include <nlohmann/json.hpp>

#include "report/claims_report.hpp"
#include "report/verification_summary.hpp"
#include "verify/json_output.hpp"

namespace plumbline {
namespace {

using Json = nlohmann::ordered_json;

Json make_nullable_string(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json make_claim_json(const CheckResult& result) {
    Json facts = Json::array();
    for (const FactResult& fact : result.facts)
        facts.push_back(
            {{"fact", fact.text}, {"holds", fact.holds}, {"found", make_nullable_string(fact.actual)}});
    return {{"verdict", get_outcome_name(result.outcome)},
            {"problem", make_nullable_string(result.error_message)},
            {"facts", facts}};
}

Json make_claim_json(const ClaimResult& result) {
    Json checks = Json::array();
    for (const Evidence& evidence : result.evidence) {
        checks.push_back({{"scenario", evidence.check->name},
                          {"control", evidence.check->role == Check::Role::control},
                          {"of_finding", evidence.check->role == Check::Role::finding},
                          {"recording", make_claim_json(evidence.recording)},
                          {"engine", make_claim_json(evidence.engine)}});
    }
    const Claim& claim = *result.claim;
    return {{"id", claim.id},
            {"page", claim.page},
            {"section", claim.section},
            {"statement", claim.statement},
            {"status", get_status_name(result.get_status())},
            {"recording", get_outcome_name(result.recording)},
            {"engine", get_outcome_name(result.engine)},
            {"finding", make_nullable_string(claim.finding)},
            {"note", make_nullable_string(claim.note)},
            {"unchecked", make_nullable_string(claim.unchecked_reason)},
            {"checks", checks}};
}

}  // namespace

std::string format_claims_json(std::span<const ClaimResult> results) {
    Json claims = Json::array();
    for (const ClaimResult& result : results) claims.push_back(make_claim_json(result));
    const Json report{{"format", "plumbline-claims-report/1"},
                      {"status", get_status_name(compute_overall_status(results))},
                      {"claims", claims}};
    return serialize_json(report, 2) + '\n';
}

}  // namespace plumbline
