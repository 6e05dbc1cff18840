#include "formats/trace/port_frame.hpp"

#include <simdjson.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <map>
#include <unordered_map>
#include <utility>

#include "formats/trace/json_stream.hpp"
#include "formats/trace/port_draw_calls.hpp"
#include "formats/trace/port_field_mappings.hpp"
#include "formats/trace/port_header.hpp"
#include "formats/trace/port_json.hpp"
#include "formats/trace/text_cache.hpp"
#include "formats/trace/variable_names.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

namespace json = simdjson::ondemand;

void read_views(json::object built_ins, Record& world) {
    for_each_member(built_ins, [&](std::string_view key, json::value value) {
        if (const auto field = find_mapped_field(key, builtin_mappings))
            world.set_field(*field, read_number_member(key, value));
    });
}

TracedDrawCalls read_port_draw_calls(json::array texts) {
    std::vector<RunnerDrawCall> calls;
    for (json::value text : texts) {
        if (const auto call = parse_port_draw_call(read_string_member(draw_calls_key, text)))
            calls.push_back(*call);
    }
    return normalize_draw_calls(calls);
}

/// The built-in variables, beyond the standard fields, that have the same name in both formats.
constexpr auto extra_built_in_keys = std::to_array<std::string_view>(
    {"object_index", "xprevious", "yprevious", "hspeed", "vspeed", "speed", "direction", "gravity",
     "friction", "image_speed", "image_xscale", "image_yscale", "image_angle", "image_alpha", "depth",
     "sprite_index", "visible", "solid", "image_blend"});

constexpr std::size_t alarm_count = 12;
constexpr double inactive_alarm = -1;
/// Bounds the elements that are filled in for one array. The game's largest array has 1,280.
constexpr std::size_t max_array_elements = 100'000;

/// A trace file stores an infinity or NaN in an extra field as text.
Value make_extra_value(double number) {
    return std::isfinite(number) ? Value(number) : Value(Name(format_number(number)));
}

/// Reads a value that is not an array. A recording truncates strings to the same length.
Value read_scalar(std::string_view key, json::value value) {
    if (value.type() != json::json_type::string) return make_extra_value(read_number_member(key, value));
    return Name(value.get_string().value().substr(0, Name::max_length));
}

/// A variable whose name is also a field of every instance has the prefix `self.`.
Name make_instance_variable_name(std::string_view variable) {
    constexpr auto reserved_names =
        std::to_array<std::string_view>({"object", "sprite", "frame", "active", "mask"});
    return std::ranges::contains(reserved_names, variable) ? Name(std::format("self.{}", variable))
                                                           : Name(variable);
}

/// Sorts `values`, and keeps the last value of a repeated field.
FieldValues sort_fields(FieldValues values) {
    std::ranges::reverse(values);
    std::ranges::stable_sort(values, has_lower_index, &FieldValues::value_type::first);
    values.erase(std::ranges::unique(values, {}, &FieldValues::value_type::first).begin(), values.end());
    return values;
}

void read_alarms(json::object alarms, PortDetail detail, FieldValues& values) {
    static const auto names = [] {
        std::array<Name, alarm_count> alarm_names;
        for (std::size_t index = 0; index < alarm_count; ++index)
            alarm_names[index] = Name(std::format("alarm{}", index));
        return alarm_names;
    }();
    if (detail == PortDetail::all_variables) {
        for (const Name name : names) values.emplace_back(name, inactive_alarm);
    }
    for_each_member(alarms, [&](std::string_view key, json::value value) {
        const auto index = parse_number<std::uint32_t>(key);
        if (!index || *index >= alarm_count)
            throw InputError(
                std::format("alarm index {} must be from 0 to {}", quote_text(key), alarm_count - 1));
        values.emplace_back(names[*index], make_extra_value(read_number_member(key, value)));
    });
}

/// GameMaker allocates each row up to its last assigned element, and initializes the elements to 0.
void add_unassigned_elements(std::string_view key, std::map<std::uint32_t, Value>& elements) {
    elements.try_emplace(0, 0.0);
    for (auto element = elements.begin(); element != elements.end(); ++element) {
        for (std::uint32_t index = element->first;
             index % array_row_length != 0 && elements.try_emplace(index - 1, 0.0).second;)
            --index;
        if (elements.size() > max_array_elements)
            throw InputError(std::format("the array {} has more than {}", quote_text(key),
                                         format_count(max_array_elements, "element")));
    }
}

/// A port may write the RNG state as a signed or an unsigned 32-bit integer.
double to_signed_rng_state(double state) { return state >= 0x1p31 ? state - 0x1p32 : state; }

}  // namespace

class PortFrameParser::Implementation {
public:
    void set_detail(PortDetail detail) { detail_ = detail; }

    PortFrame parse_line(std::string_view line) {
        instance_cache_.remove_unused();
        variable_cache_.remove_unused();
        json::document document = parser_.iterate(line, line.size() + JsonStream::padding_bytes);
        PortFrame frame = read_frame(document.get_object());
        if (document.current_location().error() != simdjson::OUT_OF_BOUNDS)
            throw InputError("malformed JSON: text follows the frame's closing brace");
        return frame;
    }

private:
    bool reads_extra_fields() const { return detail_ != PortDetail::standard; }

    PortFrame read_frame(json::object line) {
        PortFrame frame;
        bool is_header = false, has_active = false, has_inactive = false;
        for_each_member(line, [&](std::string_view key, json::value value) {
            if (key == "frame") {
                frame.frame_number = static_cast<int>(read_integer_member(key, value, 1'000'000'000));
            } else if (key == "seed") {
                frame.world.set_field(fields::rng, to_signed_rng_state(read_number_member(key, value)));
            } else if (key == "globals") {
                read_globals(value.get_object(), frame);
            } else if (key == "room_name") {
                frame.room = Name(read_string_member(key, value));
            } else if (key == "builtins") {
                read_views(value.get_object(), frame.world);
            } else if (key == draw_calls_key) {
                frame.draw_calls = read_port_draw_calls(value.get_array());
            } else if (key == "instances" || key == "deactivated") {
                const bool is_active = key == "instances";
                (is_active ? has_active : has_inactive) = true;
                for (json::object entry : value.get_array()) add_instance(entry, is_active, frame);
            } else if (read_header_member(key, value, frame)) {
                is_header = true;
            }
        });
        if (!frame.frame_number && (!is_header || has_active))
            throw InputError(R"(a line of a .jsonl trace needs "frame", unless it is the header)");
        for (auto* entries : {&frame.instances, &frame.controllers}) {
            std::ranges::stable_sort(*entries, {}, &PortInstanceEntry::get_id);
            if (const auto duplicate = std::ranges::adjacent_find(*entries, {}, &PortInstanceEntry::get_id);
                duplicate != entries->end())
                throw InputError(std::format("frame {} lists instance {} twice",
                                             frame.frame_number.value_or(0), duplicate->get_id()));
        }
        if (frame.room || !frame.extra_globals.empty()) frame.dump_level = DumpLevel::world;
        frame.world.for_each_field(
            [&](Name /*field*/, Value /*value*/) { frame.dump_level = DumpLevel::world; });
        if (has_active) frame.dump_level = has_inactive ? DumpLevel::everything : DumpLevel::active_instances;
        return frame;
    }

    void read_globals(json::object globals, PortFrame& frame) {
        for_each_member(globals, [&](std::string_view key, json::value value) {
            if (const auto field = find_mapped_field(key, global_mappings)) {
                frame.world.set_field(*field, read_number_member(key, value));
            } else if (key == "currLevel" || key == "customLevel") {
                const double number = read_number_member(key, value);
                if (key == "currLevel") frame.level = number;
                if (key == "customLevel") frame.is_custom_level = number != 0;
                if (reads_extra_fields())
                    frame.extra_globals.emplace_back(get_global_name(key), make_extra_value(number));
            } else if (reads_extra_fields()) {
                read_variable(get_global_name(key), value, frame.extra_globals);
            }
        });
        frame.extra_globals = sort_fields(std::move(frame.extra_globals));
    }

    void add_instance(json::object entry, bool is_active, PortFrame& frame) {
        auto instance = instance_cache_.get_or_parse(entry.raw_json(), [&] {
            entry.reset().value();
            return read_instance(entry);
        });
        auto& entries = is_controller_object(instance->object) ? frame.controllers : frame.instances;
        entries.push_back({std::move(instance), is_active});
    }

    PortInstance read_instance(json::object& entry) {
        static const Name runner_id_field("runner_id");
        static const auto no_variables = std::make_shared<const FieldValues>();
        std::optional<Id> id;
        PortInstance instance;
        instance.variables = no_variables;
        FieldValues values;
        bool has_no_sprite = false;
        for_each_member(entry, [&](std::string_view key, json::value value) {
            if (key == "id") {
                id = read_integer_member(key, value, world_id - 1);
                if (reads_extra_fields()) values.emplace_back(runner_id_field, *id);
            } else if (key == "object") {
                instance.object = Name(read_string_member(key, value));
                values.emplace_back(fields::object, instance.object);
            } else if (key == "sprite") {
                has_no_sprite =
                    values.emplace_back(fields::sprite, Name(read_string_member(key, value))).second ==
                    Name();
            } else if (key == "vars") {
                instance.variables = get_variables(value.get_object());
            } else if (const auto field = find_mapped_field(key, instance_builtin_mappings)) {
                const double number = read_number_member(key, value);
                values.emplace_back(*field, number);
                if (key == "image_index") instance.age = number;
            } else if (reads_extra_fields() && key == "alarms") {
                read_alarms(value.get_object(), detail_, values);
            } else if (reads_extra_fields() && std::ranges::contains(extra_built_in_keys, key)) {
                values.emplace_back(Name(key), make_extra_value(read_number_member(key, value)));
            }
        });
        if (!id || instance.object == Name()) throw InputError(R"(an instance has no "id" or no "object")");
        instance.id = *id;
        if (!has_no_sprite) instance.age.reset();
        instance.built_ins = sort_fields(std::move(values));
        return instance;
    }

    std::shared_ptr<const FieldValues> get_variables(json::object variables) {
        return variable_cache_.get_or_parse(variables.raw_json(), [&] {
            variables.reset().value();
            FieldValues values;
            for_each_member(variables, [&](std::string_view key, json::value value) {
                if (const auto field = find_mapped_field(key, variable_mappings)) {
                    values.emplace_back(*field, read_number_member(key, value));
                } else if (reads_extra_fields()) {
                    read_variable(make_instance_variable_name(key), value, values);
                }
            });
            return sort_fields(std::move(values));
        });
    }

    /// An array is an object whose keys are element indices.
    void read_variable(Name field, json::value value, FieldValues& values) {
        const std::string_view name = field.get_text();
        if (value.type() != json::json_type::object) {
            values.emplace_back(field, read_scalar(name, value));
            return;
        }
        std::map<std::uint32_t, Value> elements;
        for_each_member(value.get_object(), [&](std::string_view key, json::value element) {
            if (key == "real") {
                elements[0] = make_extra_value(read_number_member(name, element));
            } else if (const auto index = parse_number<std::uint32_t>(key)) {
                elements[*index] = read_scalar(name, element);
            } else {
                throw InputError(std::format("the array {} has the index {}, which is not a whole number",
                                             quote_text(name), quote_text(key)));
            }
        });
        if (detail_ == PortDetail::all_variables && !elements.empty())
            add_unassigned_elements(name, elements);
        for (const auto& [index, element] : elements) {
            const auto [entry, is_new] =
                element_names_.try_emplace(std::uint64_t{field.get_index()} << 32U | index);
            if (is_new) entry->second = make_element_name(field, index);
            values.emplace_back(entry->second, element);
        }
    }

    Name get_global_name(std::string_view variable) {
        const auto [entry, is_new] = global_names_.try_emplace(Name(variable).get_index());
        if (is_new) entry->second = make_global_name(variable);
        return entry->second;
    }

    json::parser parser_;
    PortDetail detail_ = PortDetail::standard;
    TextCache<PortInstance> instance_cache_;
    TextCache<FieldValues> variable_cache_;
    std::unordered_map<std::uint32_t, Name> global_names_;   ///< By the variable's name index.
    std::unordered_map<std::uint64_t, Name> element_names_;  ///< By the array's name index and the element.
};

PortFrameParser::PortFrameParser() : implementation_(std::make_unique<Implementation>()) {}
PortFrameParser::~PortFrameParser() = default;

void PortFrameParser::set_detail(PortDetail detail) { implementation_->set_detail(detail); }

PortFrame PortFrameParser::parse_line(std::string_view line) {
    try {
        return implementation_->parse_line(line);
    } catch (const simdjson::simdjson_error& error) {
        throw InputError(std::format("malformed JSON: {}", error.what()));
    }
}

}  // namespace plumbline
