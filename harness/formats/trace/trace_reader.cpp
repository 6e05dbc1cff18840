#include <simdjson.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <optional>
#include <set>
#include <unordered_set>

#include "formats/trace/draw_call_reader.hpp"
#include "formats/trace/json_number.hpp"
#include "formats/trace/json_stream.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): `data()` gives error positions, never C strings

namespace plumbline {
namespace {

namespace json = simdjson::ondemand;

static_assert(JsonStream::padding_bytes >= simdjson::SIMDJSON_PADDING);

constexpr std::size_t max_live_instances = 200'000;

/// An error within one value. The reader adds the file and the line.
struct TraceParseError {
    std::string message;
    const char* position = nullptr;
};

/// Avoids a copy for a key without escape sequences, which is the common case.
std::string_view read_key(json::field& member) {
    const char* const begin = member.key().raw();
    const char* end = begin;
    while (*end != '"' && *end != '\\') ++end;
    return *end == '"' ? std::string_view(begin, end) : member.unescaped_key().value();
}

template <class... Arguments>
[[noreturn, gnu::noinline]] void throw_parse_error(std::format_string<Arguments...> format,
                                                   Arguments&&... arguments) {
    throw TraceParseError{std::format(format, std::forward<Arguments>(arguments)...)};
}

[[noreturn, gnu::noinline]] void throw_type_error(json::value& value, std::string_view key,
                                                  std::string_view expected_type) {
    const std::string_view token = value.raw_json_token();
    throw TraceParseError{
        std::format("{} must be {}, not {}", quote_text(key), expected_type, token.substr(0, 40)),
        token.data()};
}

std::uint32_t read_index(json::value& value, std::string_view key) {
    const double number = read_json_number(value).value_or(-1);
    if (number < 0 || number >= world_id || number != static_cast<std::uint32_t>(number)) {
        throw_type_error(value, key, "a whole number from 0 to 4294967294");
    }
    return static_cast<std::uint32_t>(number);
}

Assignment read_field(std::string_view key, json::value& value, FieldTypes types) {
    const Name field(key);
    const bool is_lenient = types == FieldTypes::any && field != fields::object;
    if (is_lenient && value.type() == json::json_type::boolean)
        return {world_id, field, value.get_bool().value() ? 1 : 0};
    // A port may have its own "room" or "level" field, of either type.
    const bool accepts_any_type =
        is_lenient || !field.is_standard() || field == fields::room || field == fields::level;
    if (accepts_any_type ? value.type() == json::json_type::string : is_name_field(field)) {
        std::string_view text;
        if (value.get_string().get(text) != simdjson::SUCCESS)
            throw_type_error(value, key, "a name in quotes");
        return {world_id, field, Name(text)};
    }
    const auto number = read_json_number(value);
    if (!number) throw_type_error(value, key, "a number");
    return {world_id, field, *number};
}

json::array read_array(json::value value, std::string_view key) {
    json::array array;
    if (value.get_array().get(array) != simdjson::SUCCESS) throw_type_error(value, key, "a list in [ ]");
    return array;
}

bool is_array_or_null(json::value& value) {
    return value.type() == json::json_type::array || value.is_null().value();
}

// This is the hot path of reading a trace. `flatten` inlines every call, so the slow paths must be
// `noinline`.
[[gnu::flatten]] void read_instances(json::value value, std::string_view key, FieldTypes types,
                                     std::vector<Assignment>& assignments) {
    for (json::object instance : read_array(value, key)) {
        const std::size_t first_index = assignments.size();
        std::optional<Id> id;
        for (json::field member : instance) {
            const std::string_view name = read_key(member);
            if (name != "id") {
                assignments.push_back(read_field(name, member.value(), types));
            } else if (std::exchange(id, read_index(member.value(), name))) {
                throw_parse_error(R"("id" is given twice in one entry)");
            }
        }
        if (!id) throw_parse_error(R"(an entry of "{}" has no "id")", key);
        if (assignments.size() == first_index && key == "spawn")
            throw_parse_error("instance {} has no \"object\"", *id);
        for (Assignment& assignment : std::span(assignments).subspan(first_index)) assignment.id = *id;
    }
}

/// Reads the start or one step, and returns its "step" member, if any. `previous_calls` are the draw calls of
/// the step before it.
std::optional<std::uint32_t> read_delta(json::object entry, FieldTypes types,
                                        const std::optional<TracedDrawCalls>& previous_calls, Delta& delta) {
    static const TracedDrawCalls no_calls;
    std::optional<std::uint32_t> step;
    bool has_draw_calls_key = false;
    delta.clear();
    for (json::field member : entry) {
        const std::string_view key = read_key(member);
        if (key == "step") {
            step = read_index(member.value(), key);
        } else if (key == "change") {
            read_instances(member.value(), key, types, delta.change);
        } else if (key == "spawn") {
            read_instances(member.value(), key, types, delta.spawn);
        } else if (key == "destroy") {
            for (json::value id : read_array(member.value(), key))
                delta.destroy.push_back(read_index(id, key));
        } else if (key == draw_calls_key && is_array_or_null(member.value())) {
            if (std::exchange(has_draw_calls_key, true))
                throw_parse_error("{} is given twice", quote_text(key));
            if (member.value().type() == json::json_type::array)
                delta.draw_calls =
                    read_draw_call_edits(member.value(), previous_calls ? *previous_calls : no_calls);
        } else {
            delta.world.push_back(read_field(key, member.value(), types));
        }
    }
    if (!has_draw_calls_key) delta.draw_calls = previous_calls;
    delta.sort();
    return step;
}

void reject_duplicate_fields(const std::vector<Assignment>& assignments) {
    const auto duplicate = std::ranges::adjacent_find(
        assignments,
        [](const Assignment& a, const Assignment& b) { return a.id == b.id && a.field == b.field; });
    if (duplicate == assignments.end()) return;
    const std::string instance_suffix =
        duplicate->id == world_id ? "" : std::format(" for instance {}", duplicate->id);
    throw TraceParseError{
        std::format("{} is given twice{}", quote_text(duplicate->field.get_text()), instance_suffix)};
}

/// Applies `delta` to `live_ids`, and throws if `delta` is inconsistent with that set.
void update_live_instances(const Delta& delta, std::unordered_set<Id>& live_ids) {
    for (const auto* assignments : {&delta.world, &delta.change, &delta.spawn})
        reject_duplicate_fields(*assignments);
    for_each_instance(delta.change, [&](Id id, auto /*assignments*/) {
        if (!live_ids.contains(id))
            throw_parse_error("instance {} changes, but is not alive; spawn it first", id);
    });
    for_each_instance(delta.spawn, [&](Id id, auto spawned_fields) {
        if (!live_ids.insert(id).second || std::ranges::binary_search(delta.destroy, id)) {
            throw TraceParseError{
                std::format("instance {} spawns, but is already alive or is destroyed on the same step", id)};
        }
        if (std::ranges::find(spawned_fields, fields::object, &Assignment::field) == spawned_fields.end()) {
            throw_parse_error("instance {} has no \"object\"", id);
        }
    });
    for (const Id id : delta.destroy) {
        if (live_ids.erase(id) == 0) throw_parse_error("instance {} is destroyed, but is not alive", id);
    }
    if (live_ids.size() > max_live_instances) {
        throw TraceParseError{
            std::format("more than {} are alive on one step", format_count(max_live_instances, "instance"))};
    }
}

}  // namespace

class TraceReader::Reader {
public:
    Reader(const std::filesystem::path& path, FieldTypes types)
        : path_(path), field_types_(types), stream_(path) {
        if (!stream_.accept_symbol('{')) {
            if (stream_.is_at_end()) throw InputError(path_, "", "the file is empty, so it is not a trace");
            stream_.throw_unexpected_token("a trace, which is JSON in UTF-8 and begins with {");
        }
        if (read_up_to_steps() && seen_keys_.contains("start")) return;

        // "steps" is missing or precedes "start": skip the steps to read the start, then rewind.
        while (seen_keys_.contains("steps") && has_next_step()) stream_.read_value();
        read_to_end();
        stream_.rewind();
        stream_.accept_symbol('{');
        seen_keys_.clear();
        step_count_ = 0;
        read_up_to_steps();
    }

    bool next(Delta& delta) {
        if (start_) {
            delta = std::move(*start_);
            start_.reset();
            return true;
        }
        if (has_ended_) return false;
        if (!has_next_step()) {
            has_ended_ = true;
            read_to_end();
            return false;
        }
        parse_delta(delta, step_count_ - 1);
        return true;
    }

    const Provenance& get_provenance() const { return provenance_; }

    SourceCoverage get_coverage() const {
        return {.is_recording = is_recording_,
                .has_all_variables = has_all_variables_,
                .has_draw_calls = has_draw_calls_};
    }

private:
    /// Reads members of the top-level object. Returns true after the opening bracket of "steps", or false
    /// after the closing brace.
    bool read_up_to_steps() {
        while (!stream_.accept_symbol('}')) {
            if (!seen_keys_.empty() && !stream_.accept_symbol(','))
                stream_.throw_unexpected_token("a comma or }");
            std::string_view text;
            if (parse_dom_value().get(text) != simdjson::SUCCESS)
                stream_.throw_error("expected a key in quotes");
            const std::string key(text);
            if (!seen_keys_.insert(key).second)
                stream_.throw_error(std::format("{} is given twice", quote_text(key)));
            if (!stream_.accept_symbol(':')) stream_.throw_unexpected_token("a colon");
            if (key != "steps") {
                read_member(key);
            } else if (stream_.accept_symbol('[')) {
                return true;
            } else {
                stream_.throw_error("a trace's \"steps\" is a list; is this a scenario?");
            }
        }
        return false;
    }

    void read_member(std::string_view key) {
        if (key == "start") {
            if (has_read_start_) {
                stream_.read_value();
            } else {
                Delta& start = start_.emplace();
                parse_delta(start, start_step);
                has_read_start_ = true;
                has_draw_calls_ = start.draw_calls.has_value();
                // Only `record --everything` writes the room's size.
                has_all_variables_ =
                    std::ranges::contains(start.world, Name("room_width"), &Assignment::field);
            }
            return;
        }
        const simdjson::dom::element value = parse_dom_value();
        std::string_view text;
        if (key == "format" && (value.get(text) != simdjson::SUCCESS || text != trace_format)) {
            stream_.throw_error(std::format("the format is {}, but a trace's format is \"{}\"",
                                            quote_text(text), trace_format));
        }
        if (key == "source" && value.is_object()) {
            provenance_ = {};
            for (const auto [name, entry] : simdjson::dom::object(value)) {
                if (entry.get(text) == simdjson::SUCCESS) provenance_.entries.emplace_back(name, text);
            }
            if (!has_ended_) is_recording_ = provenance_["kind"] == "original";
        }
    }

    bool has_next_step() {
        if (stream_.accept_symbol(']')) return false;
        if (step_count_ > 0 && !stream_.accept_symbol(',')) stream_.throw_unexpected_token("a comma or ]");
        if (++step_count_ > max_steps)
            stream_.throw_error(std::format("the trace has more than {}", format_count(max_steps, "step")));
        return true;
    }

    void read_to_end() {
        if (seen_keys_.contains("steps")) read_up_to_steps();
        if (!stream_.is_at_end()) stream_.throw_unexpected_token("nothing after the trace's closing }");
        for (const char* key : {"format", "start", "steps"}) {
            if (!seen_keys_.contains(key))
                throw InputError(path_, "",
                                 std::format("the file has no \"{}\" key, so it is not a trace", key));
        }
    }

    simdjson::dom::element parse_dom_value() {
        const std::string_view text = stream_.read_value();
        simdjson::dom::element value;
        if (const auto error = dom_parser_.parse(text.data(), text.size()).get(value)) {
            stream_.throw_error(std::format("malformed JSON: {}", simdjson::error_message(error)),
                                text.data());
        }
        return value;
    }

    /// The fast path for one step per line, which needs no scan for the end of the value. Returns whether
    /// `line` is exactly one well-formed step.
    bool parse_line(std::string_view line, Delta& delta, std::optional<std::uint32_t>& step_number) try {
        json::document document = parser_.iterate(line, line.size() + JsonStream::padding_bytes);
        step_number = read_delta(document.get_object(), field_types_, draw_calls_, delta);
        return document.current_location().error() == simdjson::OUT_OF_BOUNDS;
    } catch (...) {
        return false;
    }

    void parse_delta(Delta& delta, int step) {
        std::optional<std::uint32_t> step_number;
        std::string_view text = has_one_step_per_line_ ? stream_.peek_line_object() : "";
        if (!text.empty()) has_one_step_per_line_ = parse_line(text, delta, step_number);
        if (!text.empty() && has_one_step_per_line_) {
            stream_.consume_text(text);
        } else {
            text = stream_.read_value();
            step_number = parse_value(text, delta, step);
        }
        try {
            if (step != start_step && step_number != static_cast<std::uint32_t>(step))
                throw TraceParseError{
                    std::format("\"step\" must be {}: write every step, in order from 0", step)};
            update_live_instances(delta, live_ids_);
        } catch (const TraceParseError& error) {
            throw_step_error(step, error.message, text.data());
        }
        draw_calls_ = delta.draw_calls;
    }

    std::optional<std::uint32_t> parse_value(std::string_view text, Delta& delta, int step) {
        json::document document;
        if (const auto error = parser_.iterate(text, text.size() + JsonStream::padding_bytes).get(document))
            throw_step_error(step, std::format("malformed JSON: {}", simdjson::error_message(error)),
                             text.data());
        try {
            return read_delta(document.get_object(), field_types_, draw_calls_, delta);
        } catch (const TraceParseError& error) {
            throw_step_error(step, error.message, error.position == nullptr ? text.data() : error.position);
        } catch (const simdjson::simdjson_error& error) {
            const char* position = nullptr;
            const bool has_position = document.current_location().get(position) == simdjson::SUCCESS;
            throw_step_error(step, std::format("malformed JSON: {}", error.what()),
                             has_position ? position : text.data());
        } catch (const InputError& error) {
            throw_step_error(step, error.what(), text.data());
        }
    }

    [[noreturn]] void throw_step_error(int step, std::string_view message, const char* position) const {
        stream_.throw_error(std::format("in {}, {}", format_step(step), message), position);
    }

    std::filesystem::path path_;
    FieldTypes field_types_;
    JsonStream stream_;
    json::parser parser_;
    simdjson::dom::parser dom_parser_;
    std::set<std::string, std::less<>> seen_keys_;  ///< The top-level keys read so far.
    Provenance provenance_;
    std::optional<Delta> start_;  ///< Reset when `next` returns it.
    std::unordered_set<Id> live_ids_;
    std::optional<TracedDrawCalls> draw_calls_;  ///< Of the last step that was read.
    int step_count_ = 0;
    bool has_read_start_ = false;
    bool is_recording_ = false;  ///< Constant after construction, even if "source" follows the steps.
    bool has_all_variables_ = false;
    bool has_draw_calls_ = false;
    bool has_one_step_per_line_ = true;  ///< False after a line that is not exactly one step.
    bool has_ended_ = false;
};

TraceReader::TraceReader(const std::filesystem::path& path, FieldTypes types)
    : reader_(std::make_unique<Reader>(path, types)) {}
TraceReader::~TraceReader() = default;
bool TraceReader::next(Delta& delta) { return reader_->next(delta); }
SourceCoverage TraceReader::get_coverage() const { return reader_->get_coverage(); }
const Provenance& TraceReader::get_provenance() const { return reader_->get_provenance(); }

}  // namespace plumbline

// NOLINTEND(bugprone-suspicious-stringview-data-usage)
