#include "verify/export.hpp"

#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "formats/import/scenario_paths.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "verify/json_output.hpp"
#include "verify/reference.hpp"
#include "verify/requirements.hpp"

namespace plumbline {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view export_format = "plumbline-export/1";

/// Serializes `members`, the fields of `world` and the instances that `delta` spawns as one object, with one
/// instance per line.
std::string serialize_room(Json members, const Record& world, const Delta& delta) {
    world.for_each_field(
        [&](Name field, Value value) { members[field.get_text()] = make_value_json(value); });
    std::vector<std::string> lines;
    for_each_instance(delta.spawn, [&](Id id, std::span<const Assignment> assignments) {
        Json instance{{"id", id}};
        for (const Assignment& assignment : assignments)
            instance[assignment.field.get_text()] = make_value_json(assignment.value);
        lines.push_back('\n' + serialize_json(instance));
    });
    return serialize_object_prefix(members) + R"("spawn":[)" + join_text(lines, ",") + "]}";
}

/// Returns the members that precede `start`: the scenario's identity, and the setup that a trace omits.
Json make_export_header(const Scenario& scenario, bool is_original) {
    Json header{{"format", export_format},
                {"name", get_scenario_name(scenario.file)},
                {"title", scenario.title},
                {"from", is_original ? "original" : "engine"},
                {scenario_hash_key, compute_scenario_hash(scenario)}};
    if (scenario.uses_game_rooms()) header["rooms"] = "game";
    if (scenario.boot) {
        const Json document = Json::parse(format_scenario(scenario));
        header["seed"] = scenario.get_seed();
        header["boot"] = document["boot"];
        header["events"] = document["events"];
    }
    header["equipment"] = get_equipment_names(scenario);
    header["arrows"] = scenario.setup.arrows;
    header["favor"] = scenario.setup.favor;
    header["wanted"] = scenario.setup.wanted;
    header["murderer"] = scenario.setup.murderer;
    return header;
}

}  // namespace

OutputSignature get_export_output_kind() {
    return {"an export of Plumbline's", serialize_object_prefix({{"format", export_format}})};
}

void write_export(const std::filesystem::path& file, const Scenario& scenario, const PlayOptions& options,
                  const std::filesystem::path& golden_directory) {
    OutputFile output(file, get_export_output_kind());
    ReferenceRun run(scenario, options, golden_directory);
    StandardFieldSource source(run);
    Record world;
    Delta delta;
    const auto read_step = [&] {
        if (!source.next(delta)) return false;
        for (const auto& [id, field, value] : delta.world) world.set_field(field, value);
        return true;
    };

    read_step();
    output.write(serialize_object_prefix(make_export_header(scenario, run.is_original())));
    output.write("\n\"start\":" + serialize_room(Json::object(), world, delta) + ",\n\"steps\":[");
    const std::vector<Buttons> timeline = make_button_timeline(scenario);
    int step = 0;
    for (Value rng = world[fields::rng]; step < scenario.step_count && read_step();
         rng = world[fields::rng], ++step) {
        Json entry;
        entry["step"] = step;
        entry["buttons"] = get_button_names(timeline[step]);
        entry["rng_before"] = make_value_json(rng);
        output.write(step == 0 ? "\n" : ",\n");
        if (delta.enters_room()) {
            output.write(serialize_room(std::move(entry), world, delta));
        } else {
            entry["rng"] = make_value_json(world[fields::rng]);
            output.write(serialize_json(entry));
        }
    }
    if (step < scenario.step_count || read_step())
        throw InputError(get_golden_path(scenario.file, golden_directory), "",
                         "the golden's step count differs from the scenario's; record it again");
    output.write("\n]}\n");
    output.commit();
}

}  // namespace plumbline
