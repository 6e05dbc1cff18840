#include "formats/trace/port_header.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <span>
#include <vector>

#include "formats/trace/port_field_mappings.hpp"
#include "formats/trace/port_filter.hpp"
#include "formats/trace/port_json.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

namespace json = simdjson::ondemand;

constexpr int port_format_version = 1;
constexpr std::string_view game_name = "spelunky-classic-1.1";

std::vector<PortField> list_port_fields() {
    std::vector<PortField> port_fields{{"seed", fields::rng},
                                       {"room_name", fields::room},
                                       {"globals.currLevel", fields::level},
                                       {"sprite", fields::sprite},
                                       {"active", fields::active}};
    const auto add_fields = [&](std::string_view prefix, std::span<const FieldMapping> mappings) {
        for (const auto& [key, field] : mappings)
            port_fields.push_back({std::format("{}{}", prefix, key), field});
    };
    add_fields("globals.", global_mappings);
    add_fields("builtins.", builtin_mappings);
    add_fields("", instance_builtin_mappings);
    add_fields("vars.", variable_mappings);
    std::ranges::sort(port_fields, std::less(), &PortField::field);
    return port_fields;
}

void read_filter(json::object filter, PortFrame& frame) {
    Selection selection;
    for_each_member(filter, [&](std::string_view key, json::value patterns) {
        static constexpr std::array<std::string_view, 4> keys{"objects", "ignore_objects", "fields",
                                                              "ignore_fields"};
        const std::array pattern_lists{&selection.objects, &selection.ignored_objects, &selection.fields,
                                       &selection.ignored_fields};
        const auto* found = std::ranges::find(keys, key);
        if (found == keys.end())
            throw InputError(std::format("unknown key {} in the filter; {}", quote_text(key),
                                         suggest_correction(key, keys)));
        for (json::value item : patterns.get_array())
            pattern_lists.at(found - keys.begin())->emplace_back(read_string_member(key, item));
    });
    frame.filter = convert_port_filter(selection, list_port_fields());
    frame.has_field_filter = !selection.fields.empty() || !selection.ignored_fields.empty();
}

}  // namespace

bool read_header_member(std::string_view key, json::value value, PortFrame& frame) {
    if (key == "version") {
        if (const double version = read_number_member(key, value); version != port_format_version) {
            throw InputError(std::format("the port's format has version {}, but only version {} is supported",
                                         format_number(version), port_format_version));
        }
    } else if (key == "game") {
        if (const std::string_view game = read_string_member(key, value); game != game_name)
            throw InputError(
                std::format("the file is a trace of {}, not of \"{}\"", quote_text(game), game_name));
    } else if (key == "filter") {
        read_filter(value.get_object(), frame);
    } else {
        return key == "format";
    }
    return true;
}

}  // namespace plumbline
