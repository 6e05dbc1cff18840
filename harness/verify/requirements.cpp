#include "verify/requirements.hpp"

#include <algorithm>
#include <format>
#include <unordered_map>

#include "support/error.hpp"
#include "support/text.hpp"
#include "verify/reference.hpp"

namespace plumbline {
namespace {

void collect_actors(DeltaSource& source, std::set<Name>& actors) {
    std::unordered_map<Id, Name> objects;
    bool is_start = true;
    for (Delta delta; source.next(delta); is_start = false) {
        const bool is_new_room = is_start || delta.enters_room();
        for (const auto& [id, field, value] : delta.spawn) {
            if (field != fields::object) continue;
            objects[id] = value.get_name();
            if (!is_new_room) actors.insert(value.get_name());
        }
        for (const auto& [id, field, value] : delta.change) {
            if (field != fields::active && field != get_field_name(Field::frame))
                actors.insert(objects.at(id));
        }
        for (const Id id : delta.destroy) {
            if (!is_new_room) actors.insert(objects.at(id));
            objects.erase(id);
        }
    }
}

}  // namespace

std::string get_required_tiles(const Scenario& scenario) {
    std::set<char> tiles;
    for (const std::string& row : scenario.level) tiles.insert(row.begin(), row.end());
    tiles.erase('0');
    return {tiles.begin(), tiles.end()};
}

void validate_editor_tiles(std::string_view tiles) {
    for (const char tile : tiles) {
        if (is_tile(tile)) continue;
        throw InputError(
            std::format("--tiles: {} is not one of the editor's tiles; write them together, as in 12wv",
                        quote_text({&tile, 1})));
    }
}

Buttons get_required_buttons(const Scenario& scenario) {
    Buttons buttons;
    for (const Buttons step_buttons : make_button_timeline(scenario))
        buttons = Buttons::from_bits(buttons.bits() | step_buttons.bits());
    return buttons;
}

std::set<Name> find_required_actors(const Scenario& scenario, const PlayOptions& options) {
    std::set<Name> actors;
    for (const Placement& placement : scenario.setup.place) actors.emplace(name_of(placement.object));
    try {
        ReferenceRun run(scenario, options);
        StandardFieldSource source(run);
        collect_actors(source, actors);
    } catch (const UnmodelledStepError&) {
        return actors;
    }
    return actors;
}

}  // namespace plumbline
