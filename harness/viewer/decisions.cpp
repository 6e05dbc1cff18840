#include "viewer/decisions.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <ranges>
#include <utility>
#include <vector>

#include "compare/compare.hpp"
#include "support/text.hpp"
#include "verify/json_output.hpp"

namespace plumbline {
namespace {

using Json = nlohmann::ordered_json;

/// Returns the `Mark` of page/data.d.ts that identifies `difference`.
Json make_mark_json(const Difference& difference) {
    const auto make_id_json = [](std::optional<Id> id) {
        return !id ? Json() : *id == world_id ? Json(-1) : Json(*id);
    };
    return Json::array({make_id_json(difference.expected_id), make_id_json(difference.actual_id),
                        difference.field.get_text()});
}

/// Accumulates the new instance pairs and the differences that begin or end, for one step or for all steps
/// before a page's first step.
class DifferenceUpdate {
public:
    void add_step(const StepReport& report, bool is_shown) {
        for (const auto& [expected, actual] : report.update.pairs) pairs_[expected] = actual;
        for (const Difference& difference : report.update.removed_differences) {
            Json mark = make_mark_json(difference);
            if (std::string key = serialize_json(mark); begun_marks_.erase(key) == 0)
                ended_marks_.emplace(std::move(key), std::move(mark));
        }
        for (const Difference& difference : report.update.added_differences) {
            Json mark = make_mark_json(difference);
            std::string key = serialize_json(mark);
            begun_marks_.emplace(std::move(key), std::move(mark));
        }
        const TraceState& state = report.expected.get_state();
        if (!is_shown && pairs_.size() > 2 * state.get_instance_count())
            std::erase_if(pairs_, [&](const std::pair<const Id, Id>& pair) {
                return state.find_record(pair.first) == nullptr;
            });
    }

    bool empty() const { return pairs_.empty() && begun_marks_.empty() && ended_marks_.empty(); }

    Json to_json(int step) const {
        Json json{
            {"step", step}, {"pairs", Json::array()}, {"ended", Json::array()}, {"begun", Json::array()}};
        for (const auto& [expected, actual] : pairs_)
            json["pairs"].push_back(Json::array({expected, actual}));
        for (const Json& mark : std::views::values(ended_marks_)) json["ended"].push_back(mark);
        for (const Json& mark : std::views::values(begun_marks_)) json["begun"].push_back(mark);
        return json;
    }

private:
    std::map<Id, Id> pairs_;
    std::map<std::string, Json> begun_marks_, ended_marks_;  ///< Keyed by the serialized mark.
};

}  // namespace

std::string format_decisions_json(DeltaSource& expected, DeltaSource& actual, const CompareOptions& options,
                                  StepRange steps) {
    // Each entry is serialized at once, because a JSON tree of all steps would need several times the memory.
    std::vector<std::string> entries;
    DifferenceUpdate update;
    compare_every_step(expected, actual, options, [&](const StepReport& report) {
        const bool is_shown = report.step >= steps.first;
        if (report.is_compared) update.add_step(report, is_shown);
        if (is_shown && !update.empty())
            entries.push_back(serialize_json(std::exchange(update, {}).to_json(report.step)));
        return report.step < steps.last;
    });
    return '[' + join_text(entries, ",") + ']';
}

}  // namespace plumbline
