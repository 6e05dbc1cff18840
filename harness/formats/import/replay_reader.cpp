// Reads the replays of the spelunky.ai port: one directive or one event on each line.
#include <algorithm>
#include <array>
#include <format>
#include <limits>
#include <nlohmann/json.hpp>
#include <ranges>
#include <set>

#include "formats/import/import.hpp"
#include "formats/import/story.hpp"
#include "formats/scenario/boot.hpp"
#include "formats/scenario/events.hpp"
#include "formats/scenario/lines.hpp"
#include "support/line_endings.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::array<std::string_view, 10> directive_names{
    "seed", "frames", "time", "room", "settings", "keys", "gamepad", "joystick", "highscore", "file"};
constexpr std::array<std::string_view, 7> event_verbs{"press", "release", "hold", "mouse",
                                                      "wheel", "close",   "axis"};
constexpr std::string_view story_prefix = "story:";
constexpr std::string_view first_room_name = "rScreenInit";
constexpr std::array released_gamepad_buttons{2, 1, 3, 5, 7, 8, 4, 6, 10};

/// Replaces each CRLF and each lone CR with LF.
std::string convert_line_breaks(std::string_view text) {
    std::string lines = normalize_line_endings(text);
    std::ranges::replace(lines, '\r', '\n');
    return lines;
}

/// Removes the first word from `text`, and returns it.
std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(whitespace_characters));
    text = trim_whitespace(text.substr(word.size()));
    return word;
}

std::string_view remove_comment(std::string_view text) {
    return trim_whitespace(text.substr(0, text.find('#')));
}

/// Returns the entries of a `# story:` line.
std::optional<std::string_view> find_story_text(std::string_view line) {
    if (!line.starts_with('#')) return std::nullopt;
    const std::string_view comment = trim_whitespace(line.substr(1));
    if (to_lower_case(comment.substr(0, story_prefix.size())) != story_prefix) return std::nullopt;
    return trim_whitespace(comment.substr(story_prefix.size()));
}

int parse_int32(std::string_view word, std::string_view noun) {
    using Limits = std::numeric_limits<std::int32_t>;
    return parse_integer(word, Limits::min(), Limits::max(), noun);
}

std::vector<int> parse_integer_list(std::string_view text) {
    std::vector<int> values;
    while (!text.empty()) values.push_back(parse_int32(take_word(text), "the value"));
    return values;
}

std::string parse_quoted_string(std::string_view text) {
    if (text.starts_with('"')) {
        const auto json = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
        if (json.is_string()) return json;
    }
    throw InputError(
        std::format("the line must end with one JSON string in UTF-8, not {}", quote_text(text)));
}

/// The port selects config.exe by the directory of the replay, not by its content.
bool is_config_replay(const std::filesystem::path& file) {
    const auto directory = std::filesystem::absolute(file).lexically_normal().parent_path();
    return directory.filename() == "settings" && directory.parent_path().filename() == "fidelity";
}

/// The wiki publishes every clip's replay under one file name, so that name needs its directory.
std::filesystem::path get_replay_label(const std::filesystem::path& file) {
    if (file.filename() != "replay.txt") return file.filename();
    return std::filesystem::absolute(file).lexically_normal().parent_path().filename() / file.filename();
}

class ReplayReader {
public:
    ImportResult read(const ImportLine& content) && {
        std::vector<ImportLine> story_lines;
        bool has_content = false;
        for (const ImportLine& line : split_trimmed_lines(content)) {
            if (const auto story = find_story_text(line.text))
                story_lines.push_back({*story, line.file, line.number});
            if (remove_comment(line.text).empty()) continue;
            has_content = true;
            try {
                read_line(line);
            } catch (const UnsupportedReplayError&) {
                throw;
            } catch (const InputError& error) {
                line.throw_error(error.what());
            }
        }
        if (!has_content)
            throw InputError(*content.file, "",
                             "the replay has no directive and no event; add a line such as frames 100");

        ImportResult imported;
        Scenario& scenario = imported.scenario;
        sort_events(events_);
        scenario.origin = get_replay_label(*content.file).string();
        scenario.title = get_replay_label(*content.file).replace_extension().string();
        scenario.step_count = compute_step_count();
        scenario.boot = std::move(boot_);
        scenario.events = std::move(events_);
        for (const ImportLine& line : story_lines) import_story(line, 0, imported);
        return imported;
    }

private:
    [[noreturn]] static void reject_feature(const ImportLine& line, std::string_view feature) {
        throw UnsupportedReplayError(*line.file, std::format("line {}", line.number), feature);
    }

    void read_line(const ImportLine& line) {
        std::string_view arguments = line.text;
        const std::string name = to_lower_case(take_word(arguments));
        // These two end in a JSON string, which may contain `#`.
        if (name == "file") {
            const std::string_view path = take_word(arguments);
            add_game_file(boot_, path, parse_quoted_string(arguments));
        } else if (name == "highscore") {
            const int value = parse_int32(take_word(arguments), "the high score");
            add_high_score(boot_, {value, parse_quoted_string(arguments)});
        } else if (parse_finite_number(name)) {
            read_event(line, remove_comment(arguments));
        } else {
            read_directive(line, name, remove_comment(arguments));
        }
    }

    void read_directive(const ImportLine& line, const std::string& name, std::string_view arguments) {
        if (!directives_.insert(name).second)
            throw InputError(std::format("{} is given twice; keep one", name));
        if (name == "seed") {
            boot_.seed = parse_int32(arguments, "the seed");
        } else if (name == "frames") {
            frame_count_ = parse_integer(arguments, 0, max_steps, "the frame count");
        } else if (name == "time") {  // The game never reads the clock.
            if (!parse_finite_number(arguments)) throw InputError("time must be a number of nanoseconds");
        } else if (name == "room") {
            if (to_lower_case(arguments) != to_lower_case(first_room_name))
                reject_feature(line, std::format("a first room other than {}", first_room_name));
        } else if (name == "settings") {
            boot_.settings = make_settings(parse_integer_list(arguments));
        } else if (name == "keys") {
            boot_.keys = make_key_bindings(parse_integer_list(arguments));
        } else if (name == "gamepad") {
            read_gamepad_buttons(parse_integer_list(arguments));
        } else if (name == "joystick") {
            reject_feature(line, "a joystick");
        } else {
            throw InputError(std::format("unknown replay directive {}; {}", quote_text(name),
                                         suggest_correction(name, directive_names)));
        }
    }

    /// Without a joystick, the bindings are only a file that the game reads.
    void read_gamepad_buttons(std::span<const int> buttons) {
        if (buttons.size() != 8 && buttons.size() != 9)
            throw InputError(std::format("expected 8 or 9 integers, not {}", buttons.size()));
        if (!std::ranges::equal(buttons, released_gamepad_buttons))
            add_game_file(boot_, "gamepad.cfg", join_text(buttons, "\r\n"));
    }

    void read_event(const ImportLine& line, std::string_view arguments) {
        const std::string verb = to_lower_case(take_word(arguments));
        if (verb == "axis" || to_lower_case(arguments).starts_with("joy")) reject_feature(line, "a joystick");
        const std::size_t index = events_.size();
        parse_event_line(remove_comment(line.text), events_);
        if (events_[index].step > last_line_step_) {
            last_line_step_ = events_[index].step;
            last_event_line_ = line;
        }
    }

    int compute_step_count() const {
        const int step_count =
            frame_count_.value_or(events_.empty() ? 0 : std::min(events_.back().step + 1, max_steps));
        if (last_line_step_ >= step_count) {
            last_event_line_.throw_error(std::format(
                "the event is on frame {}, but the replay has {}; raise frames, or remove the event",
                last_line_step_, format_count(step_count, "frame")));
        }
        return step_count;
    }

    Boot boot_;
    std::vector<TimedEvent> events_;
    std::optional<int> frame_count_;
    std::set<std::string> directives_;
    int last_line_step_ = -1;  ///< The highest step that starts a line, which is `last_event_line_`.
    ImportLine last_event_line_;
};

}  // namespace

ImportResult import_replay(std::string_view text, const std::filesystem::path& file) {
    if (is_config_replay(file)) throw UnsupportedReplayError(file, "", "the settings program, config.exe");
    const std::string lines = convert_line_breaks(remove_byte_order_mark(text, file));
    return ReplayReader().read({lines, &file, 1});
}

bool resembles_replay(std::string_view text) {
    const std::string ascii_text = convert_line_breaks(extract_lower_case_ascii(text));
    int statement_count = 0, other_count = 0;
    for (const ImportLine& line : split_trimmed_lines({ascii_text})) {
        if (find_story_text(line.text)) return true;
        std::string_view rest = remove_comment(line.text);
        if (rest.empty()) continue;
        const std::string_view first_word = take_word(rest), second_word = take_word(rest);
        const bool is_statement = parse_finite_number(first_word)
                                      ? std::ranges::contains(event_verbs, second_word)
                                      : std::ranges::contains(directive_names, first_word);
        ++(is_statement ? statement_count : other_count);
    }
    return statement_count > 0 && statement_count >= other_count;
}

}  // namespace plumbline
