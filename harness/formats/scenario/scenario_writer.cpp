
#include <algorithm>
#include <format>
#include <nlohmann/json.hpp>
#include <utility>

#include "formats/scenario/boot.hpp"
#include "formats/scenario/checksum.hpp"
#include "formats/scenario/events.hpp"
#include "formats/scenario/json_writer.hpp"
#include "formats/scenario/quantities.hpp"
#include "formats/scenario/rooms.hpp"
#include "formats/scenario/scenario.hpp"
#include "formats/trace/traced_draw_call.hpp"
#include "support/files.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

using OrderedJson = nlohmann::ordered_json;
using JsonLayout = JsonLayoutWriter::Layout;

OrderedJson make_generate_json(const Generate& generate) {
    OrderedJson json{{"level", generate.level}};
    if (generate.flooded) json["flooded"] = true;
    if (generate.black_market) json["black_market"] = true;
    if (generate.dark_allowed) json["dark_allowed"] = true;
    if (generate.city_of_gold) json["city_of_gold"] = true;
    if (generate.after_moai) json["after_moai"] = true;
    return json;
}

OrderedJson append_variables(OrderedJson object, const Variables& variables) {
    // The names are unique, so `emplace_back` can skip the linear key search of `operator[]`.
    auto& members = object.get_ref<OrderedJson::object_t&>();
    members.reserve(members.size() + variables.size());
    for (const auto& [name, value] : variables) members.emplace_back(name, value);
    return object;
}

void write_start(JsonLayoutWriter& writer, const Scenario& scenario, const Generate& generate,
                 const RecordedStart& start) {
    writer.begin_object("start");
    writer.write_member("seed", scenario.setup.seed);
    writer.write_member("generate", make_generate_json(generate));
    if (scenario.rooms)
        writer.write_member("rooms_sha256", compute_rooms_hash(*scenario.rooms, generate.theme()));
    if (const std::string hash = compute_loadout_hash(scenario.setup); !hash.empty())
        writer.write_member("outfit_sha256", hash);
    writer.write_member("world", append_variables(OrderedJson::object(), start.world), JsonLayout::compact);
    writer.begin_array("instances");
    for (const auto& [object, sprite, variables] : start.instances) {
        writer.write_element(
            append_variables({{"object", name_of(object)}, {"sprite", name_of(sprite)}}, variables),
            JsonLayout::compact);
    }
    writer.end_container();
    writer.end_container();
}

void write_loadout(JsonLayoutWriter& writer, const Scenario& scenario) {
    const Setup& setup = scenario.setup;
    const Setup defaults;
    for (const SetupQuantity& quantity : setup_quantities) {
        if (setup.*quantity.member != defaults.*quantity.member)
            writer.write_member(quantity.key, setup.*quantity.member);
    }
    if (setup.murderer) writer.write_member("murderer", true);
    if (const auto equipment = get_equipment_names(scenario); !equipment.empty())
        writer.write_member("equipment", equipment);
    if (setup.holding) writer.write_member("holding", name_of(*setup.holding));
}

void write_level(JsonLayoutWriter& writer, const Scenario& scenario) {
    if (scenario.boot) {
        write_boot(writer, *scenario.boot);
    } else if (scenario.generate) {
        writer.write_member("generate", make_generate_json(*scenario.generate));
    } else {
        return writer.write_member("level", scenario.level, JsonLayout::rows);
    }
    if (!scenario.rooms) return;
    const OrderedJson rooms =
        make_rooms_json(*scenario.rooms, scenario.generate ? scenario.generate->theme() : boot_theme);
    writer.begin_object("rooms");
    for (const auto& member : rooms.items())
        writer.write_member(member.key(), member.value(), JsonLayout::rows);
    writer.end_container();
}

void write_placements(JsonLayoutWriter& writer, const Setup& setup) {
    if (setup.player) writer.write_member("player", {{"x", setup.player->x}, {"y", setup.player->y}});
    if (setup.place.empty()) return;
    writer.begin_array("place");
    for (const auto& [object, x, y] : setup.place)
        writer.write_element({{"object", name_of(object)}, {"x", x}, {"y", y}});
    writer.end_container();
}

void write_inputs(JsonLayoutWriter& writer, const Scenario& scenario) {
    if (scenario.boot) {
        writer.write_member("events", format_event_lines(scenario.events), JsonLayout::rows);
        if (scenario.inputs.empty()) return;
    }
    writer.begin_array("inputs");
    for (const auto& [step, button, hold] : scenario.inputs)
        writer.write_element(
            {{"step", step}, {"button", button_names[std::to_underlying(button)]}, {"hold", hold}});
    writer.end_container();
}

/// Removes the trailing empty tiles and rows, which padding restores.
std::vector<std::string> trim_rows(std::vector<std::string> rows) {
    for (std::string& row : rows) row.erase(row.find_last_not_of('0') + 1);
    while (!rows.empty() && rows.back().empty()) rows.pop_back();
    return rows;
}

/// Part of `format_canonical_scenario`.
std::string format_canonical_loadout(const Setup& setup) {
    std::string text;
    for (const auto& [name, flag] : equipment_table) {
        if (setup.*flag) text += std::format("{}\n", name);
    }
    for (const SetupQuantity& quantity : run_quantities) {
        if (setup.*quantity.member != 0) text += std::format("{} {}\n", quantity.key, setup.*quantity.member);
    }
    if (setup.murderer) text += "murderer\n";
    if (setup.holding) text += std::format("holding {}\n", name_of(*setup.holding));
    return text;
}

/// Part of `format_canonical_scenario`. Buttons appear as the events of their keys.
std::string format_canonical_boot_run(const Scenario& scenario, const Boot& boot) {
    std::string text =
        std::format("seed {}\nsteps {}\n{}", boot.seed, scenario.step_count, format_canonical_boot(boot));
    if (scenario.rooms) text += std::format("rooms {}\n", compute_rooms_hash(*scenario.rooms, boot_theme));
    return text + format_played_events(scenario);
}

}  // namespace

std::string format_scenario(const Scenario& scenario) {
    JsonLayoutWriter writer;
    writer.write_member("format", scenario_format);
    if (!scenario.title.empty()) writer.write_member("title", scenario.title);
    if (!scenario.origin.empty()) writer.write_member("origin", scenario.origin);
    writer.write_member("seed", scenario.get_seed());
    writer.write_member("steps", scenario.step_count);
    if (const auto& clip = scenario.clip)
        writer.write_member(
            "clip", {{"from", clip->first_step}, {"to", clip->last_step}, {"poster", clip->poster_step}});
    if (scenario.has_draw_calls) writer.write_member(draw_calls_key, true);
    write_loadout(writer, scenario);
    write_level(writer, scenario);
    write_placements(writer, scenario.setup);
    write_inputs(writer, scenario);
    if (!scenario.expect.empty()) {
        writer.begin_array("expect");
        for (const Fact& fact : scenario.expect) writer.write_element(fact.text);
        writer.end_container();
    }
    if (scenario.generate && scenario.start)
        write_start(writer, scenario, *scenario.generate, *scenario.start);
    return std::move(writer).finish_document();
}

OutputSignature get_scenario_copy_kind(const Scenario& scenario) {
    return {.description = "an unmodified copy of this scenario",
            .accepts_content = [text = format_scenario(scenario)](std::string_view content) {
                return content == text || content == get_scenario_checksum_format().add_checksum(text);
            }};
}

OutputSignature get_same_origin_kind(const Scenario& scenario) {
    OutputSignature copies = get_scenario_copy_kind(scenario);
    if (scenario.origin.empty()) return copies;
    std::string origin = to_json_string(scenario.origin);
    if (scenario.origin.starts_with("plumbline ")) origin.resize(std::min(origin.size(), origin.find(':')));
    return {.description = "an unmodified scenario of the same origin",
            .accepts_content = [is_copy = std::move(copies.accepts_content),
                                origin_member = "\n  \"origin\": " + origin](std::string_view content) {
                return (content.find(origin_member) != std::string_view::npos &&
                        get_scenario_checksum_format().has_valid_checksum(content)) ||
                       is_copy(content);
            }};
}

void write_scenario(const std::filesystem::path& file, const Scenario& scenario,
                    const std::optional<OutputSignature>& replaces) {
    write_file(file, get_scenario_checksum_format().add_checksum(format_scenario(scenario)),
               replaces ? *replaces : get_same_origin_kind(scenario));
}

std::string compute_loadout_hash(Setup setup) {
    setup.gloves = setup.cape = false;
    const std::string text = format_canonical_loadout(setup);
    return text.empty() ? "" : compute_sha256_hex(text);
}

// The canonical text is independent of the JSON layout. A new key must add lines only if a scenario uses it.
std::string format_canonical_scenario(const Scenario& scenario) {
    if (scenario.boot) return format_canonical_boot_run(scenario, *scenario.boot);
    const Setup& setup = scenario.setup;
    std::string text = std::format("seed {}\nsteps {}\nsupplies {} {} {}\n", setup.seed, scenario.step_count,
                                   setup.life, setup.bombs, setup.ropes);
    text += format_canonical_loadout(setup);
    if (const auto& generate = scenario.generate) {
        text += std::format("generate {} {:d} {:d} {:d}\n", generate->level, generate->flooded,
                            generate->black_market, generate->dark_allowed);
        if (generate->city_of_gold) text += "city_of_gold\n";
        if (generate->after_moai) text += "after_moai\n";
        if (scenario.rooms)
            text += std::format("rooms {}\n", compute_rooms_hash(*scenario.rooms, generate->theme()));
    } else {
        for (const std::string& row : trim_rows(scenario.level)) text += std::format("row {}\n", row);
    }
    if (setup.player)
        text += std::format("player {} {}\n", format_number(setup.player->x), format_number(setup.player->y));
    for (const auto& [object, x, y] : setup.place) {
        text += std::format("place {} {} {}\n", name_of(object), format_number(x), format_number(y));
    }
    for (const auto& [step, button, hold] : merge_presses(scenario.inputs, scenario.step_count)) {
        text += std::format("press {} {} {}\n", step, format_buttons({button}), hold);
    }
    return text;
}

std::string compute_scenario_hash(const Scenario& scenario) {
    return compute_sha256_hex(format_canonical_scenario(scenario));
}

}  // namespace plumbline
