#include "compare/explain.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <format>
#include <iterator>
#include <map>

#include "compare/ascii_renderer.hpp"
#include "compare/rng_calls.hpp"
#include "formats/facts/game_rooms.hpp"
#include "formats/scenario/scenario.hpp"
#include "support/table.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

using Row = std::vector<std::string>;

constexpr int map_column_count = 21;
constexpr int map_row_count = 9;
constexpr std::array<std::string_view, 3> rooms_after_play{"rEnd", "rHighscores", "rLoadLevel"};

const Record& get_difference_record(const Difference& difference, const Divergence& divergence) {
    return *(difference.expected_id ? divergence.expected.find_record(*difference.expected_id)
                                    : divergence.actual.find_record(difference.actual_id.value_or(world_id)));
}

std::string format_position(const Record& record) {
    return std::format("at ({}, {})", record[fields::x].to_string(), record[fields::y].to_string());
}

Row make_difference_row(const Difference& difference, const Divergence& divergence) {
    const Record& record = get_difference_record(difference, divergence);
    std::string instance_label = record.get_id() == world_id
                                     ? "world"
                                     : std::format("{} #{}", difference.object.get_text(), record.get_id());
    if (!difference.is_paired()) {
        return difference.expected_id ? Row{instance_label, "(missing)", format_position(record), "absent"}
                                      : Row{instance_label, "(extra)", "absent", format_position(record)};
    }
    if (difference.actual_id && difference.expected_id != difference.actual_id)
        instance_label += std::format("/{}", *difference.actual_id);
    return {instance_label, std::string(difference.field.get_text()), difference.expected.to_string(),
            difference.actual.to_string(), difference.previous.to_string()};
}

std::string format_differences(const Divergence& divergence, const ExplanationOptions& options) {
    const auto& differences = divergence.differences;
    const std::size_t shown_count = std::min(differences.size(), options.max_differences);
    std::vector<Row> rows{{"object", "field", "expected", "actual", "previous"}};
    for (const Difference& difference : std::span(differences).first(shown_count))
        rows.push_back(make_difference_row(difference, divergence));
    return format_table(rows) +
           (shown_count < differences.size()
                ? std::format("  ... and {} more on this step\n", differences.size() - shown_count)
                : "");
}

std::string format_history(const Divergence& divergence) {
    if (divergence.history.size() < 2) return "";
    std::vector<Row> rows{{"step", "expected " + divergence.differences.front().format_label(), "actual"}};
    for (const auto& [step, expected, actual] : divergence.history) {
        rows.push_back({format_step_argument(step), expected.to_string(), actual.to_string(),
                        step == divergence.step ? "<" : ""});
    }
    return '\n' + format_table(rows);
}

/// Returns "3 oBlood, 1 oSplash" for the unpaired instances that have the id member `id_member`.
std::string format_unpaired_counts(const Divergence& divergence, std::optional<Id> Difference::* id_member) {
    constexpr std::size_t max_counted_objects = 8;
    std::map<Name, int> counts;
    for (const Difference& difference : divergence.differences) {
        if (!difference.is_paired() && difference.*id_member) ++counts[difference.object];
    }
    Row count_labels;
    for (const auto& [object, count] : counts)
        count_labels.push_back(std::format("{} {}", count, object.get_text()));
    return format_list(count_labels, max_counted_objects);
}

/// Describes the current room, or returns an empty string before the first room change.
std::string format_room(const Divergence& divergence, const ExplanationOptions& options) {
    if (divergence.room.is_absent()) return "";
    const std::string_view name = divergence.room.get_name().get_text();
    if (name.empty())
        return divergence.enters_room
                   ? std::format("On this step, the program exits in {}.", options.expected_label)
                   : "The program has exited.";
    const bool has_play_ended =
        std::ranges::contains(rooms_after_play, name) && divergence.expected.get_instance_count() == 0;
    const std::string room =
        has_play_ended ? std::format("{}, where play is over", name)
        : get_room_type(divergence.room.get_name()) == RoomType::transition
            ? std::format("{}, on the way to level {}", name, divergence.level.to_string())
            : std::format("{}, level {}", name, divergence.level.to_string());
    return divergence.enters_room ? std::format("On this step, {} enters {}.", options.expected_label, room)
                                  : "Room: " + room;
}

/// Whether `difference` is an extra instance of an object that is not in the catalogue.
bool has_unknown_object(const Difference& difference) {
    return !difference.expected_id && !object_named(difference.object.get_text());
}

bool is_rounding_difference(const Difference& difference) {
    const double expected = difference.expected.get_number();
    const double absolute_error = std::abs(expected - difference.actual.get_number());
    return absolute_error > 0 && absolute_error < 1e-12 * std::max(std::abs(expected), 1.0);
}

std::string suggest_fix(const Divergence& divergence) {
    const Difference& first_difference = divergence.differences.front();
    if (first_difference.is_missing_data())
        return "To compare only the steps that both traces hold, add --sparse.";
    if (!first_difference.actual_id &&
        get_difference_record(first_difference, divergence)[fields::active] == Value(0.0))
        return R"(This instance is deactivated. For a .jsonl trace with no "deactivated" list, add --sparse.)";
    if (first_difference.field == get_id_field())
        return "Only ids differ. To look past them, add --pair order, or --pair position.";
    if (first_difference.expected_id == world_id && first_difference.field == fields::room &&
        first_difference.expected.is_absent())
        return "A trace names no room until the step on which the room first changes.";
    if (first_difference.is_paired() && first_difference.actual.is_absent())
        return std::format(
            "To go on without this field, add --ignore-field {}; if it has another name, use --map.",
            first_difference.field.get_text());
    if (!first_difference.is_paired() && std::ranges::any_of(divergence.differences, has_unknown_object))
        return R"(To give an object the original's name, list it under "objects" in a --map file.)";
    if (first_difference.expected.is_number() && first_difference.actual.is_name())
        return R"(To translate this text, list it under "values" in a --map file.)";
    if (is_rounding_difference(first_difference))
        return "Only the last bits differ. Suspect a decimal literal, the order of operations, or "
               "trigonometry.";
    return "";
}

std::string format_diagnostics(const Divergence& divergence, const ExplanationOptions& options) {
    const Difference& first_difference = divergence.differences.front();
    Row lines{format_room(divergence, options)};
    if (options.buttons) lines.push_back("Buttons held: " + format_buttons(*options.buttons));
    if (const auto missing = format_unpaired_counts(divergence, &Difference::expected_id); !missing.empty())
        lines.push_back(std::format("Missing from {}: {}", options.actual_label, missing));
    if (const auto unpaired_counts = format_unpaired_counts(divergence, &Difference::actual_id);
        !unpaired_counts.empty())
        lines.push_back(std::format("Only in {}: {}", options.actual_label, unpaired_counts));
    if (const auto step_delay = divergence.step_delay) {
        lines.push_back(std::format("{} has the same values, {} {}, in {}.",
                                    first_difference.is_paired()
                                        ? first_difference.format_label()
                                        : std::format("The count of {}", first_difference.object.get_text()),
                                    format_count(std::abs(*step_delay), "step"),
                                    *step_delay > 0 ? "late" : "early", options.actual_label));
    }
    if (const auto call_offset = divergence.rng_call_offset) {
        lines.push_back(
            *call_offset == 0
                ? "The random generator has the same 32 bits on both sides: write it as a signed number."
                : std::format("The random generator is {} {} in {}.",
                              format_count(std::abs(*call_offset), "call"),
                              *call_offset > 0 ? "ahead" : "behind", options.actual_label));
        std::ranges::move(format_rng_summary(divergence, options.scenario_file), std::back_inserter(lines));
    }
    lines.push_back(suggest_fix(divergence));

    std::string text;
    for (const std::string& line : lines) text += line.empty() ? "" : "  " + sanitize_line(line) + '\n';
    return text.empty() ? "" : '\n' + text;
}

/// Returns the tile of the first instance that differs, or else the player's tile.
std::optional<TileArea> find_focus_tile(const Divergence& divergence) {
    if (auto tile = find_instance_tile(get_difference_record(divergence.differences.front(), divergence)))
        return tile;
    for (const Record* instance : divergence.expected.list_instances()) {
        if (instance->get_object().get_text() == "oPlayer1") return find_instance_tile(*instance);
    }
    return std::nullopt;
}

std::string format_ascii_maps(const Divergence& divergence) {
    const auto focus = find_focus_tile(divergence);
    if (!focus) return "";
    const auto compute_origin = [](int centre, int size) {
        return std::max(centre - size / 2, std::min(centre, 0));
    };
    const TileArea area{compute_origin(focus->left, map_column_count),
                        compute_origin(focus->top, map_row_count), map_column_count, map_row_count};
    AsciiRenderer renderer;
    const Row expected = renderer.render_area(divergence.expected, area);
    const Row actual = renderer.render_area(divergence.actual, area);

    std::vector<Row> rows{{"expected", "", "actual"}};
    for (int row = 0; row < area.row_count; ++row) {
        const char* marker = area.top + row == focus->top ? "<" : "";
        rows.push_back({expected[row], marker, actual[row], marker});
    }
    const std::string marker = std::string(focus->left - area.left, ' ') + '^';
    rows.push_back({marker, "", marker});
    return std::format("\n{}  {}\n", format_table(rows), sanitize_line(renderer.format_legend()));
}

}  // namespace

std::string format_headline(const Comparison& comparison) {
    if (const auto& divergence = comparison.divergence) {
        const Difference& first_difference = divergence->differences.front();
        if (first_difference.is_missing_data()) {
            return std::format("the {} trace lacks {}{}",
                               first_difference.actual.is_absent() ? "actual" : "expected",
                               first_difference.field.get_text() == "step" ? "" : "the instances of ",
                               format_step(divergence->step));
        }
        const std::string label = divergence->draw_calls
                                      ? std::format("draw call {}", divergence->draw_calls->index)
                                      : first_difference.format_label();
        const std::string values =
            first_difference.is_paired()
                ? std::format(" expected {}, actual {}", first_difference.expected.to_string(),
                              first_difference.actual.to_string())
                : "";
        return sanitize_line(
            std::format("first difference at {}: {}{}", format_step(divergence->step), label, values));
    }
    if (comparison.stop_message) return *comparison.stop_message;
    if (comparison.actual_step_count) {
        return std::format("the lengths differ: expected {}, actual {}",
                           format_count(comparison.expected_step_count, "step"),
                           format_count(*comparison.actual_step_count, "step"));
    }
    if (comparison.coverage_error) return *comparison.coverage_error;
    if (!comparison.has_compared_values) return "nothing was compared";
    const std::string_view suffix = comparison.has_compared_draw_calls ? ", with draw calls" : "";
    if (comparison.is_start_omitted && comparison.matched_step_count == comparison.expected_step_count)
        return std::format("all {} match{}", format_count(comparison.matched_step_count, "step"), suffix);
    if (!comparison.is_start_matched || comparison.matched_step_count < comparison.expected_step_count) {
        return std::format("{}{} compared, with no difference; a trace lacks the rest",
                           comparison.is_start_matched ? "the start and " : "",
                           format_count(comparison.matched_step_count, "step"));
    }
    return std::format("the start and {} match{}", format_count(comparison.matched_step_count, "step"),
                       suffix);
}

std::string explain_comparison(const Comparison& comparison, const ExplanationOptions& options) {
    if (!comparison.divergence) return "";
    const Divergence& divergence = *comparison.divergence;
    if (divergence.differences.front().is_missing_data())
        return std::format("  {}\n", suggest_fix(divergence));
    if (divergence.draw_calls)
        return format_draw_call_mismatch(*divergence.draw_calls) + format_diagnostics(divergence, options);
    return sanitize_text(format_differences(divergence, options) + format_diagnostics(divergence, options) +
                         format_history(divergence) + format_ascii_maps(divergence));
}

std::string format_exclusions_line(const std::vector<std::string>& exclusions) {
    return exclusions.empty()
               ? ""
               : sanitize_line(std::format("Left out: {}.", join_text(exclusions, "; "))) + '\n';
}

std::string format_compared_line(const ComparisonCoverage& coverage,
                                 const std::vector<std::string>& exclusions) {
    const std::string compared_fields = exclusions.empty() ? "" : format_compared_fields(coverage);
    return compared_fields.empty() ? "" : "Compared: " + sanitize_line(compared_fields) + ".\n";
}

std::string format_coverage_lines(const ComparisonCoverage& coverage,
                                  const std::vector<std::string>& exclusions) {
    return format_compared_line(coverage, exclusions) + format_exclusions_line(exclusions);
}

}  // namespace plumbline
