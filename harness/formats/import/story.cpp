// A story is a list of `[!]WHAT[@WHEN]`. The syntax resembles that of facts, but a single step has a
// tolerance.
#include "formats/import/story.hpp"

#include <algorithm>
#include <format>

#include "formats/facts/vacuity.hpp"
#include "formats/trace/variable_names.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// The wiki interprets a single step as any step within one second of it.
constexpr int step_tolerance = 30;

/// Thrown for a well-formed story entry that has no equivalent fact.
struct UnsupportedEntry {
    std::string reason;
};

struct StepWindow {
    int first, last;
};

/// Returns the index of the first unquoted character of `text` that is in `symbols`, or else `text.size()`.
std::size_t find_unquoted(std::string_view text, std::string_view symbols, const ImportLine& story) {
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (symbols.find(text[index]) != std::string_view::npos) return index;
        if (text[index] != '"' && text[index] != '\'') continue;
        index = text.find(text[index], index + 1);
        if (index == std::string_view::npos)
            story.throw_error(std::format("a quote is never closed in the story's {}", quote_text(text)));
    }
    return text.size();
}

StepWindow parse_window(std::string_view window_text, const ImportLine& story) {
    const std::size_t separator_index = window_text.find("..");
    if (separator_index == std::string_view::npos) {
        const int step = story.parse_step_count(window_text);
        return {step - step_tolerance, step + step_tolerance};
    }
    const std::string_view first = window_text.substr(0, separator_index),
                           last = window_text.substr(separator_index + 2);
    return {first.empty() ? 0 : story.parse_step_count(first),
            last.empty() ? max_steps : story.parse_step_count(last)};
}

/// Returns `object` as a selector. A story's object does not match its children.
std::string translate_object(std::string_view object) {
    const std::optional<Object> known_object = object_named(object);
    const bool is_family = known_object && support_for(*known_object) == Support::family;
    return is_family ? std::format("{0}[object={0}]", object) : std::string(object);
}

/// `is_name` is whether the variable is compared with a name, as opposed to a number.
std::string translate_variable(std::string_view variable, bool is_name) {
    if (variable == "image_index") return "frame";
    if (variable == "sprite_index" && is_name) return "sprite";
    if (variable == "object_index" && is_name) return "object";
    if (variable == "id") return "runner_id";
    if (variable == "mask_index") {
        if (is_name) throw UnsupportedEntry{"a recording has the index of a mask, and not its name"};
        return "mask";
    }
    // The game's variables with these names differ from the trace fields.
    const bool is_shadowed = variable == "active" || variable == "frame" || variable == "sprite";
    return std::format("{}{}", is_shadowed ? "self." : "", variable);
}

/// Returns the field of a fact for `subject`, which is the left side of a story's comparison.
std::string translate_subject(std::string_view subject, bool is_name) {
    if (subject == "room" || subject == "held") return std::string(subject);
    const std::size_t dot = subject.find('.');
    if (dot == std::string_view::npos) return std::string(make_global_name(subject).get_text());
    return std::format("{}.{}", translate_object(subject.substr(0, dot)),
                       translate_variable(subject.substr(dot + 1), is_name));
}

std::string translate_comparison(std::string_view predicate_text, const ImportLine& story) {
    const std::size_t name_end = predicate_text.find_first_of("=!<>");
    const std::size_t value_start = predicate_text.find_first_not_of("=!<>", name_end);
    if (name_end == 0 || value_start == std::string_view::npos) {
        story.throw_error(
            std::format("cannot read {} in the story; write +oX, -oX or a comparison such as plife<4",
                        quote_text(predicate_text)));
    }
    const std::string_view relation = predicate_text.substr(name_end, value_start - name_end);
    std::string_view value = predicate_text.substr(value_start);
    if (value == "true" || value == "false") value = value == "true" ? "1" : "0";
    const std::optional<double> number = parse_finite_number(value);
    if (value.size() >= 2 && (value.front() == '"' || value.front() == '\'') && value.back() == value.front())
        value = value.substr(1, value.size() - 2);

    const std::string field = translate_subject(predicate_text.substr(0, name_end), !number);
    // A fact quotes the strings of the game's variables, and not the names of resources.
    const bool is_resource =
        field == "room" || field == "held" || is_name_field(Name(field.substr(field.find('.') + 1)));
    return std::format("{0}{1}{2}{3}{2}", field, relation, number || is_resource ? "" : "\"", value);
}

/// The end of a room does not count as the destruction of its instances.
std::string translate_event(std::string_view event) {
    const std::size_t object_end = std::min(event.find_first_of("*=!<>"), event.size());
    return std::format("{}{}{}{}", event.front(), translate_object(event.substr(1, object_end - 1)),
                       event.substr(object_end), event.front() == '-' ? " in room" : "");
}

Fact translate_entry(std::string_view fact, StepWindow shown, const ImportLine& story,
                     const Scenario& scenario) {
    const bool is_negated = fact.starts_with('!');
    if (is_negated) fact.remove_prefix(1);
    const std::string_view predicate_text = fact.substr(0, find_unquoted(fact, "@", story));
    const bool has_window = predicate_text != fact;
    const StepWindow requested =
        has_window ? parse_window(fact.substr(predicate_text.size() + 1), story) : shown;
    const StepWindow window{std::max(requested.first, shown.first), std::min(requested.last, shown.last)};

    const bool is_event = predicate_text.starts_with('+') || predicate_text.starts_with('-');
    const std::string predicate =
        is_event ? translate_event(predicate_text) : translate_comparison(predicate_text, story);
    if (window.first > window.last) throw UnsupportedEntry{"the clip shows none of its steps"};
    // A story has no state before the program's first frame, so everything is new on that frame.
    const bool starts_at_boot = scenario.boot && window.first == 0;
    const std::string_view mode = is_negated ? "!" : is_event || starts_at_boot ? "" : "becomes ";
    const int first_step = starts_at_boot && predicate.starts_with('+') ? start_step : window.first;
    try {
        Fact parsed = parse_fact(
            std::format("{}{} @{}..{}", mode, predicate, format_step_argument(first_step), window.last),
            shown.last + 1, {}, scenario.boot.has_value());
        if (const auto reason = find_static_vacuity(parsed)) throw UnsupportedEntry{*reason};
        return parsed;
    } catch (const InputError& error) {
        throw UnsupportedEntry{error.what()};
    }
}

}  // namespace

void import_story(const ImportLine& story, int first_shown_step, ImportResult& imported) {
    const StepWindow shown{first_shown_step, imported.scenario.step_count - 1};
    for (std::string_view rest = story.text; !rest.empty();) {
        const std::string_view fact = rest.substr(0, find_unquoted(rest, " \t", story));
        rest = trim_whitespace(rest.substr(fact.size()));
        try {
            imported.scenario.expect.push_back(translate_entry(fact, shown, story, imported.scenario));
        } catch (const UnsupportedEntry& error) {
            imported.notes.push_back(std::format("left out the story's {}: {}", fact, error.reason));
            imported.scenario.omitted_story_entries.push_back(std::format("{}: {}", fact, error.reason));
        }
    }
}

}  // namespace plumbline
