
#include <format>
#include <print>

#include "cli/commands.hpp"
#include "report/claims_report.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

class ClaimsCommand final : public Command {
public:
    Usage get_usage() override {
        return {"claims",
                "Check the wiki's statements on recordings of the original, and on the engine",
                {
                    {"PATH", &paths_,
                     "Claims files, or directories of them (default: claims/, or the bundled claims)"},
                    {"--filter", &filter_, "Only claims whose id, section or statement contains this text",
                     "TEXT"},
                    {"--facts", &list_all_facts_, "List every fact, not only failed facts"},
                    {"--markdown", &markdown_, "Print the report as Markdown"},
                    {"--json", &json_, "Print the report as JSON"},
                    make_jobs_option(job_count_),
                    make_game_option(play_options_.game_path),
                },
                "Example: plumbline claims --filter stomp --facts"};
    }

    ExitStatus run() override {
        if (markdown_ && json_) throw InputError("--markdown cannot be combined with --json");
        const std::vector<Claim> claims = select_claims();
        const std::vector<ClaimResult> results = evaluate_claims(claims, play_options_, job_count_);
        std::print("{}", format_report(results));
        return compute_overall_status(results);
    }

private:
    std::vector<Claim> select_claims() const {
        std::vector<Claim> claims = read_claims(paths_);
        std::erase_if(claims, [needle = to_lower_case(filter_)](const Claim& claim) {
            return !to_lower_case(claim.id + '\n' + claim.section + '\n' + claim.statement).contains(needle);
        });
        if (claims.empty()) {
            throw InputError(std::format("--filter {} matches no claim; omit --filter to check all claims",
                                         quote_text(filter_)));
        }
        return claims;
    }

    std::string format_report(std::span<const ClaimResult> results) const {
        if (json_) return format_claims_json(results);
        return markdown_ ? format_claims_markdown(results, list_all_facts_)
                         : format_claims_text(results, list_all_facts_);
    }

    std::vector<std::filesystem::path> paths_;
    std::string filter_;
    bool list_all_facts_ = false, markdown_ = false, json_ = false;
    int job_count_ = get_default_job_count();
    PlayOptions play_options_;
};

}  // namespace

std::unique_ptr<Command> make_claims_command() { return std::make_unique<ClaimsCommand>(); }

}  // namespace plumbline
