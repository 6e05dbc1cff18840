#include "verify/baseline.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <limits>
#include <nlohmann/json.hpp>
#include <ranges>
#include <sstream>
#include <utility>

#include "formats/scenario/json_input.hpp"
#include "support/text.hpp"
#include "verify/json_output.hpp"

namespace plumbline {
namespace {

using Json = nlohmann::ordered_json;
using StringList = std::vector<std::string>;

constexpr std::string_view baseline_format = "plumbline-baseline/1";
/// Indexed by `Baseline::Engine`.
constexpr std::array<std::string_view, 2> baseline_engine_names{"builtin", "port"};

struct SelectionKey {
    std::string_view key, option;
    StringList Selection::* patterns;
    bool is_exclusion;  ///< Whether the patterns exclude their matches from the comparison.
};
constexpr std::array<SelectionKey, 4> selection_keys{{
    {"objects", "--object", &Selection::objects, false},
    {"ignore_objects", "--ignore-object", &Selection::ignored_objects, true},
    {"fields", "--field", &Selection::fields, false},
    {"ignore_fields", "--ignore-field", &Selection::ignored_fields, true},
}};

StringList find_missing_patterns(const StringList& list, StringList candidates) {
    std::erase_if(candidates, [&](const std::string& text) { return std::ranges::contains(list, text); });
    return candidates;
}

StringList read_string_list(const std::optional<JsonInput>& list) {
    StringList strings;
    if (!list) return strings;
    for (const JsonInput& item : list->get_elements()) strings.push_back(item.get_string());
    return strings;
}

CompareOptions read_compare_options(const JsonInput& input) {
    input.require_known_keys({"objects", "ignore_objects", "fields", "ignore_fields", "steps", "pair",
                              "tolerance", "shared_fields", "sparse"});
    CompareOptions options;
    for (const SelectionKey& list : selection_keys)
        options.*list.patterns = read_string_list(input.find_member(list.key));
    if (const auto steps = input.find_member("steps"))
        options.step_limit = steps->get_integer(0, std::numeric_limits<int>::max());
    if (const auto pair = input.find_member("pair"))
        options.pairing = static_cast<Pairing>(pair->get_choice_index(pairing_names, "pairing"));
    if (const auto tolerance = input.find_member("tolerance")) options.tolerance = tolerance->get_number();
    if (const auto shared = input.find_member("shared_fields"))
        options.shared_fields_only = shared->get_boolean();
    if (const auto sparse = input.find_member("sparse")) options.allows_sparse_traces = sparse->get_boolean();
    return options;
}

FieldSet read_field_set(const JsonInput& input) {
    FieldSet fields;
    for (const auto& [object, names] : input.get_members()) {
        std::istringstream stream(names.get_string());
        for (std::string field; stream >> field;) fields.emplace(Name(object), Name(field));
    }
    return fields;
}

/// Serializes `json` on one line, with a space after each comma and colon.
std::string serialize_spaced(const Json& json) {
    return replace_all(replace_all(serialize_json(json, 0), ",\n", ", "), "\n", "");
}

/// Sorts and deduplicates the patterns, so that the file does not depend on the order of the options.
Json make_options_json(const CompareOptions& options) {
    Json json = Json::object();
    for (const SelectionKey& list : selection_keys) {
        if (const StringList& patterns = options.*list.patterns; !patterns.empty())
            json[list.key] = std::set<std::string>(patterns.begin(), patterns.end());
    }
    if (options.step_limit) json["steps"] = *options.step_limit;
    json["pair"] = pairing_names.at(std::to_underlying(options.pairing));
    if (options.tolerance) json["tolerance"] = make_value_json(Value(*options.tolerance));
    if (options.shared_fields_only) json["shared_fields"] = true;
    if (options.allows_sparse_traces) json["sparse"] = true;
    return json;
}

/// Maps each object name to its space-separated field names.
Json make_field_set_json(const FieldSet& fields) {
    std::map<Name, std::vector<std::string_view>> names_by_object;
    for (const auto& [object, field] : fields) names_by_object[object].push_back(field.get_text());
    Json json = Json::object();
    for (const auto& [object, names] : names_by_object) json[object.get_text()] = join_text(names, " ");
    return json;
}

/// Omits draw calls, because a golden that gains them does not make a port without them worse.
std::set<std::string> list_omissions(const Comparison& comparison) {
    std::set<std::string> omissions = comparison.coverage.gap_descriptions;
    for (const std::string_view description :
         {unselected_draw_calls_description, unshared_draw_calls_description})
        omissions.erase(std::string(description));
    return omissions;
}

}  // namespace

Baseline::Entry Baseline::Entry::from_verdict(const Verdict& verdict) {
    if (!verdict.comparison) return {};
    const Comparison& comparison = *verdict.comparison;
    std::set<std::string> false_facts;
    if (!verdict.contradicts_golden) {
        for (const FactResult* fact : verdict.list_false_facts()) false_facts.insert(fact->text);
    }
    const bool passes = verdict.matches_golden;
    // A passing scenario with nothing to compare counts as matching every step.
    if (passes && !comparison.has_compared_values) return {comparison.expected_step_count, true, true};
    const bool has_matching_start =
        comparison.matched_step_count > 0 || (comparison.is_start_matched && comparison.has_compared_values);
    if (!has_matching_start) return {.false_facts = std::move(false_facts)};
    return {comparison.matched_step_count,
            has_matching_start,
            passes,
            comparison.is_lenient ? std::optional(comparison.coverage.compared_fields) : std::nullopt,
            list_omissions(comparison),
            std::move(false_facts),
            comparison.has_compared_draw_calls};
}

std::optional<std::string> Baseline::Entry::find_dropped_coverage(const Comparison& comparison) const {
    if (!start_matches || !comparison.has_compared_values) return std::nullopt;
    if (has_compared_draw_calls && !comparison.has_compared_draw_calls) return "draw calls";
    for (const std::string& omission : list_omissions(comparison)) {
        if (!omissions.contains(omission)) return omission;
    }
    if (!comparison.is_lenient) return std::nullopt;
    FieldSet dropped = compared_fields.value_or(comparison.coverage.unshared_fields);
    if (compared_fields)
        std::erase_if(dropped, [&](const FieldSet::value_type& field) {
            return comparison.coverage.compared_fields.contains(field);
        });
    return dropped.empty() ? std::nullopt
                           : std::optional(format_field_set(dropped, comparison.coverage.compared_fields));
}

Baseline::Baseline(const std::filesystem::path& file) {
    read_json(read_file(file), file, [&](const JsonInput& root) {
        if (root["format"].get_string() != baseline_format)
            root["format"].throw_error(std::format("a baseline's format is \"{}\"", baseline_format));
        root.require_known_keys({"format", "engine", "compared", "scenarios"});
        engine_ = Engine::port;
        if (const auto engine = root.find_member("engine"))
            engine_ = static_cast<Engine>(engine->get_choice_index(baseline_engine_names, "engine"));
        options_ = read_compare_options(root["compared"]);
        for (const auto& [name, entry_input] : root["scenarios"].get_members()) {
            entry_input.require_known_keys(
                {"steps", "start", "passes", "fields", "trace_leaves_out", "false_facts", draw_calls_key});
            const auto read_flag = [&input = entry_input](std::string_view key) {
                return input.find_member(key) && input[key].get_boolean();
            };
            Entry& entry = entries_[name];
            entry.matched_step_count = entry_input["steps"].get_integer(0, max_steps);
            entry.passes = read_flag("passes");
            entry.has_compared_draw_calls = read_flag(draw_calls_key);
            entry.start_matches = entry.matched_step_count > 0 || entry.passes || read_flag("start");
            if (const auto fields = entry_input.find_member("fields"))
                entry.compared_fields = read_field_set(*fields);
            for (std::string& omission : read_string_list(entry_input.find_member("trace_leaves_out")))
                entry.omissions.insert(std::move(omission));
            entry.false_facts.insert_range(read_string_list(entry_input.find_member("false_facts")));
        }
    });
}

OutputSignature Baseline::get_output_kind() { return {"a baseline", "", {to_json_string(baseline_format)}}; }

std::vector<std::string> Baseline::find_narrowings(const CompareOptions& options) const {
    StringList phrases;
    for (const SelectionKey& list : selection_keys) {
        const StringList& stored = options_.*list.patterns;
        const StringList& current = options.*list.patterns;
        if (current.empty()) continue;
        const bool is_addition = list.is_exclusion || stored.empty();
        if (const StringList changed =
                is_addition ? find_missing_patterns(stored, current) : find_missing_patterns(current, stored);
            !changed.empty())
            phrases.push_back(std::format("{} {} {}", is_addition ? "adds" : "drops", list.option,
                                          join_text(changed, ",")));
    }
    if (options.step_limit && options.step_limit < options_.step_limit.value_or(max_steps))
        phrases.push_back(std::format("has --steps {}", *options.step_limit));
    if (options.pairing > options_.pairing)
        phrases.push_back(std::format("pairs by {}", pairing_names.at(std::to_underlying(options.pairing))));
    if (options.tolerance && options.tolerance > options_.tolerance)
        phrases.push_back("has --tolerance " + format_number(*options.tolerance));
    if (options.shared_fields_only && !options_.shared_fields_only)
        phrases.emplace_back("adds --shared-fields");
    if (options.allows_sparse_traces && !options_.allows_sparse_traces) phrases.emplace_back("adds --sparse");
    return phrases;
}

Trend Baseline::compute_trend(const Verdict& verdict) const {
    const auto entry = entries_.find(verdict.name);
    if (entry == entries_.end()) return {Trend::Direction::added, 0, "not in the baseline"};
    const Entry& stored = entry->second;
    const Entry current = Entry::from_verdict(verdict);
    const auto make_trend = [&](bool is_better, std::string format_file) {
        return Trend{is_better ? Trend::Direction::better : Trend::Direction::worse,
                     stored.matched_step_count, std::move(format_file)};
    };
    for (const std::string& fact : current.false_facts) {
        if (!stored.false_facts.contains(fact))
            return make_trend(false, std::format("{} is now false on the original", quote_text(fact)));
    }
    const auto dropped =
        verdict.comparison ? stored.find_dropped_coverage(*verdict.comparison) : std::nullopt;
    if (dropped && current.matched_step_count >= stored.matched_step_count)
        return make_trend(false, "its trace now leaves out " + *dropped);
    if (const bool has_increased = current.matched_step_count > stored.matched_step_count;
        current.matched_step_count != stored.matched_step_count)
        return make_trend(
            has_increased,
            std::format("{}, {} from {}", format_count(current.matched_step_count, "step"),
                        has_increased ? "up" : "down", format_integer(stored.matched_step_count)));
    if (current.passes != stored.passes)
        return make_trend(current.passes, current.passes ? "it now passes" : "it used to pass");
    if (current.start_matches != stored.start_matches)
        return make_trend(current.start_matches,
                          current.start_matches ? "its start now matches" : "its start used to match");
    if (!verdict.facts.empty() && current.false_facts != stored.false_facts)
        return make_trend(true, "fewer facts of its story are false");
    return {Trend::Direction::same, stored.matched_step_count};
}

std::set<std::string> Baseline::get_names() const {
    return std::views::keys(entries_) | std::ranges::to<std::set>();
}

bool Baseline::has_progress() const {
    return std::ranges::any_of(std::views::values(entries_), &Entry::start_matches);
}

void Baseline::update_entries(std::span<const Verdict> verdicts, const CompareOptions& options,
                              Engine engine) {
    engine_ = engine;
    const auto is_accepted = [](const Verdict& verdict) {
        return verdict.trend && verdict.trend->is_accepted;
    };
    if (std::ranges::all_of(verdicts, is_accepted)) options_ = options;
    for (const Verdict& verdict : verdicts) {
        if (is_accepted(verdict)) entries_[verdict.name] = Entry::from_verdict(verdict);
    }
}

std::string Baseline::format_file() const {
    const auto format_member = [](std::string_view key, const Json& value) {
        return to_json_string(key) + ": " + serialize_spaced(value);
    };
    StringList lines;
    for (const auto& [name, entry] : entries_) {
        Json json{{"steps", entry.matched_step_count}};
        if (entry.passes) json["passes"] = true;
        if (entry.start_matches && entry.matched_step_count == 0 && !entry.passes) json["start"] = true;
        if (entry.has_compared_draw_calls) json[draw_calls_key] = true;
        if (entry.compared_fields) json["fields"] = make_field_set_json(*entry.compared_fields);
        if (!entry.omissions.empty()) json["trace_leaves_out"] = entry.omissions;
        if (!entry.false_facts.empty()) json["false_facts"] = entry.false_facts;
        lines.push_back("    " + format_member(name, json));
    }
    // One line per header member and per entry keeps version control diffs small.
    StringList header{format_member("format", baseline_format)};
    header.push_back(format_member("engine", baseline_engine_names.at(std::to_underlying(engine_))));
    header.push_back(format_member("compared", make_options_json(options_)));
    return "{\n  " + join_text(header, ",\n  ") + ",\n  \"scenarios\": {\n" + join_text(lines, ",\n") +
           "\n  }\n}\n";
}

}  // namespace plumbline
