// Writes the data of the viewer's page. page/data.d.ts describes it.
#include "viewer/view.hpp"

#include <algorithm>
#include <format>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "compare/explain.hpp"
#include "formats/trace/trace_file.hpp"
#include "inspect/role.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "verify/json_output.hpp"
#include "viewer/art_json.hpp"
#include "viewer/decisions.hpp"
#include "viewer/differing_frames.hpp"
#include "viewer/excerpt.hpp"
#include "viewer/milestones.hpp"
#include "viewer/page_template.hpp"

namespace plumbline {
namespace {

using Json = nlohmann::ordered_json;

/// Maps each object in `names` to its role. Omits the role `other`.
Json make_roles_json(const std::set<Name>& names) {
    Json roles = Json::object();
    for (const Name name : names) {
        if (const Role role = get_object_role(name); role != Role::other)
            roles[name.get_text()] = role_names.at(std::to_underlying(role));
    }
    return roles;
}

/// Maps each sprite in `names` to its extent.
Json make_extents_json(const std::set<Name>& names) {
    Json extents = Json::object();
    for (const Name name : names) {
        if (const auto sprite = sprite_named(name.get_text()); sprite && name != Name()) {
            const auto [left, top, right, bottom] = extent_of(*sprite);
            extents[name.get_text()] = Json::array({left, top, right, bottom});
        }
    }
    return extents;
}

/// Returns null for a scenario from boot, whose trace names its first room.
Json make_start_room_json(const Scenario& scenario) {
    if (scenario.boot) return nullptr;
    if (!scenario.generate) return {{"room", "rLoadLevel"}};
    return {{"room", "rLevel"}, {"level", scenario.generate->level}};
}

Json make_inputs_json(const Scenario& scenario, int first_step) {
    const std::vector<Press> inputs =
        scenario.boot ? extract_presses(make_button_timeline(scenario)) : scenario.inputs;
    Json presses = Json::array();
    for (const auto& [step, button, hold] : merge_presses(inputs, first_step + max_page_step_count)) {
        if (step + hold > first_step)
            presses.push_back({{"step", step}, {"button", format_buttons({button})}, {"hold", hold}});
    }
    return presses;
}

std::string summarize_difference(const Difference& difference) {
    if (!difference.actual_id) return std::format("{} is only in A", difference.object.get_text());
    if (!difference.expected_id) return std::format("{} is only in B", difference.object.get_text());
    return std::format("{} is {} in A, {} in B", difference.format_label(), difference.expected.to_string(),
                       difference.actual.to_string());
}

/// Describes a comparison that fails with no differing value.
std::string summarize_end(const Comparison& comparison) {
    if (!comparison.has_compared_values || !comparison.actual_step_count) return format_headline(comparison);
    const bool is_a_shorter = comparison.actual_step_count > comparison.expected_step_count;
    return std::format("{} ends here, and the other goes on", is_a_shorter ? "A" : "B");
}

/// A sparse trace has fewer matched steps than elapsed steps, so the matched count is only a fallback.
int get_divergence_step(const Comparison& comparison) {
    if (comparison.divergence) return comparison.divergence->step;
    return comparison.actual_step_count
               ? std::min(*comparison.actual_step_count, comparison.expected_step_count)
               : comparison.matched_step_count;
}

Json make_difference_json(const View& view) {
    const std::optional<Comparison>& comparison = view.comparison;
    if (!comparison || comparison->is_match()) return nullptr;
    const auto make_entry = [](int step, int side, Id id, Name field, std::string_view summary) {
        return Json{{"step", step},
                    {"side", side},
                    {"id", id == world_id ? Json() : Json(id)},
                    {"field", field.get_text()},
                    {"summary", summary}};
    };
    if (const auto& divergence = comparison->divergence) {
        const Difference& first = divergence->differences.front();
        return make_entry(
            divergence->step, first.expected_id ? 0 : 1,
            first.expected_id.value_or(first.actual_id.value_or(world_id)),
            first.field == fields::object || first.field == get_id_field() ? fields::y : first.field,
            summarize_difference(first));
    }
    return make_entry(get_divergence_step(*comparison), 0, world_id, fields::rng,
                      view.failure_reason.empty() ? summarize_end(*comparison) : view.failure_reason);
}

int choose_first_step(const View& view, const CompareOptions& options) {
    if (view.first_step) return *view.first_step;
    const int earliest_step = options.first_step + 1;
    if (!view.comparison || view.comparison->is_match()) return earliest_step;
    const int divergence_step = get_divergence_step(*view.comparison);
    return divergence_step < earliest_step + max_page_step_count ? earliest_step
                                                                 : divergence_step - max_page_step_count / 2;
}

/// Returns the first step of a side's clip, or else `start_step`. The page clamps it to its own steps.
int get_initial_step(const View& view) {
    for (const View::Side& side : view.sides) {
        if (side.scenario == nullptr) continue;
        if (const std::optional<ClipRange>& clip = side.scenario->clip) return clip->first_step;
    }
    return start_step;
}

/// Returns the page's `frames`. If a side has a draw call that cannot be executed, adds the reason to
/// `notes`.
Json render_differing_frames(const View& view, StepRange steps, std::vector<std::string>& notes) {
    if (!view.comparison || !view.comparison->divergence || !view.comparison->has_compared_draw_calls)
        return nullptr;
    try {
        return make_frames_json(*view.sides.front().open_source(), *view.sides.back().open_source(),
                                view.options, steps, view.art.value_or(Art::get_hit_shapes()));
    } catch (const InputError& error) {
        notes.push_back(std::format("No frames are shown: {}", error.what()));
        return nullptr;
    }
}

/// Serializes the page's `sides`, and collects the names, notes and step range that they contain.
struct SideWriter {
    std::vector<std::string> notes;
    std::string json_text{};  ///< The elements of the array, separated by commas.
    std::set<Name> names{};
    int last_step = start_step;
    bool is_truncated = false;
    bool uses_game_rooms = false;

    void add_side(const View::Side& side, DeltaSource& source, int first_step) {
        Excerpt excerpt(source, first_step, max_page_step_count);
        MilestoneCollector milestones(excerpt, first_step - 1);
        std::string trace;
        write_trace_to_sink([&](std::string_view text) { trace += text; }, {}, milestones);
        const Json members{
            {"name", side.name},
            {"inputs", side.scenario != nullptr ? make_inputs_json(*side.scenario, first_step) : Json()},
            {"startRoom", side.scenario != nullptr ? make_start_room_json(*side.scenario) : Json()},
            {"milestones", milestones.to_json()}};
        json_text.append(json_text.empty() ? "" : ",").append(serialize_object_prefix(members));
        json_text.append(R"("trace":)").append(trace).append("}");
        const auto* reader = dynamic_cast<const TraceReader*>(&source);
        uses_game_rooms = uses_game_rooms || (side.scenario != nullptr && side.scenario->uses_game_rooms()) ||
                          (reader != nullptr && reader->get_provenance().uses_game_rooms());
        names.insert(excerpt.get_names().begin(), excerpt.get_names().end());
        last_step = std::max(last_step, excerpt.get_step() - (excerpt.is_truncated() ? 1 : 0));
        is_truncated = is_truncated || excerpt.is_truncated();
        if (const auto& stop = excerpt.get_stop_message())
            notes.push_back(std::format("{}: {}", side.name, *stop));
    }
};

}  // namespace

std::vector<std::string> write_view(const std::filesystem::path& path, const View& view) {
    std::vector<std::unique_ptr<DeltaSource>> sources;
    sources.reserve(view.sides.size());
    for (const View::Side& side : view.sides) sources.push_back(side.open_source());
    const CompareOptions options = adapt_options_to_sources(*sources.front(), *sources.back(), view.options);
    const int first_step = choose_first_step(view, options);

    SideWriter sides{view.notes};
    if (view.comparison) {
        const std::string line = format_exclusions_line(options.list_exclusions());
        sides.notes.push_back(line.substr(0, line.find_last_of('\n')));
    }
    if (view.comparison && view.comparison->is_match()) sides.notes.push_back(view.failure_reason);
    std::erase(sides.notes, "");
    for (std::size_t index = 0; index < sources.size(); ++index)
        sides.add_side(view.sides[index], *sources[index], first_step);
    if (view.first_step > std::max(0, sides.last_step))
        throw InputError(std::format("there is no step {}: the last is {}", first_step, sides.last_step));
    if (first_step > options.first_step + 1 || sides.is_truncated) {
        sides.notes.push_back(
            std::format("Only steps {} to {} are shown; `plumbline view --from N` shows others", first_step,
                        sides.last_step));
    }

    const StepRange steps{first_step - 1, sides.last_step};
    const std::string decisions =
        view.comparison ? format_decisions_json(*view.sides.front().open_source(),
                                                *view.sides.back().open_source(), view.options, steps)
                        : "[]";
    Json frames = render_differing_frames(view, steps, sides.notes);
    Json members;
    if (sides.uses_game_rooms) members["rooms"] = "game";
    members["title"] = view.title;
    members["notes"] = sides.notes;
    members["details"] = view.details;
    members["pageInReport"] = view.is_in_report ? Json(path.filename().string()) : Json();
    members["firstStep"] = first_step;
    members["initialStep"] = get_initial_step(view);
    members["notice"] = view.art && view.art->is_from_game() ? art_copyright_notice : "";
    members["art"] = view.art ? make_art_json(*view.art, sides.names, view, steps) : Json();
    members["frames"] = std::move(frames);
    members["buttons"] = button_names;
    members["roles"] = make_roles_json(sides.names);
    members["extents"] = make_extents_json(sides.names);
    members["stepsMatched"] = view.comparison ? view.comparison->matched_step_count : 0;
    members["difference"] = make_difference_json(view);
    // `decisions` and `sides` are large and already serialized, so they are appended as text.
    std::string data = serialize_object_prefix(members);
    data.append(R"("decisions":)")
        .append(decisions)
        .append(R"(,"sides":[)")
        .append(sides.json_text)
        .append("]}");
    write_page(path, view.is_in_report ? PageType::failure : PageType::viewer, data);
    return sides.notes;
}

}  // namespace plumbline
