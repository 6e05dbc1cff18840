// The game stores its layouts as string literals, in one script for each theme.
#include <map>
#include <stdexcept>

#include "levels/layouts/game_archive.hpp"
#include "levels/layouts/layout_data.hpp"
#include "levels/themes/themes.hpp"

namespace plumbline {
namespace {

/// A room is one literal, and an obstacle is one for each row.
int count_literals_per_layout(const SlotInfo& slot) { return engine::is_obstacle(slot.slot) ? slot.rows : 1; }

std::vector<std::string> assemble_layouts(const std::vector<std::string_view>& literals, std::size_t next,
                                          const SlotInfo& slot) {
    std::vector<std::string> layouts(static_cast<std::size_t>(slot.layouts));
    for (std::string& layout : layouts) {
        for (int literal_count = 0; literal_count < count_literals_per_layout(slot) && next < literals.size();
             ++literal_count)
            layout += literals[next++];
    }
    return layouts;
}

class RoomReader {
public:
    explicit RoomReader(const engine::GameArchive& archive) : archive_(&archive) {}

    std::vector<RoomInstance> read_room(std::string_view name) {
        std::vector<RoomInstance> instances;
        for (const auto& [x, y, object_index, id] : archive_->read_room_instances(name)) {
            std::string_view& object = object_names_[object_index];
            if (object.empty()) object = read_object_name(object_index);
            instances.push_back({object, x, y, id});
        }
        return instances;
    }

    engine::FixedRooms read_fixed_rooms() {
        engine::FixedRooms rooms;
        for (std::size_t index = 0; index < engine::room_count; ++index) {
            const engine::RoomProperties& room = engine::room_properties[index];
            if (engine::is_fixed_room(room)) rooms.instances[index] = read_room(room.name);
        }
        return rooms;
    }

private:
    /// Returns a name from the catalogue, which outlives the archive.
    std::string_view read_object_name(int object_index) const {
        const std::string name = archive_->read_object_name(object_index);
        const std::optional<Object> object = object_named(name);
        if (!object) throw std::invalid_argument("the catalogue lacks the object " + name);
        return name_of(*object);
    }

    const engine::GameArchive* archive_;
    std::map<int, std::string_view> object_names_;  // By the game's object index.
};

}  // namespace

Layouts Layouts::of_game(const std::filesystem::path& executable) try {
    const engine::GameArchive archive(engine::read_known_executable(executable));
    auto data = std::make_shared<Data>();
    data->origin = Origin::game;
    for (const Theme theme : all_themes) {
        const engine::ThemeRules& rules = engine::get_theme_rules(theme);
        const std::string script = archive.read_script(rules.script_name);
        const std::vector<std::string_view> literals = engine::extract_string_literals(script);
        for (const SlotInfo& slot : slots_of(theme))
            data->set_slot(theme, slot.slot,
                           assemble_layouts(literals, rules.slots[slot.slot].first_literal_index, slot));
    }
    RoomReader room_reader{archive};
    data->set_olmec_room(room_reader.read_room("rOlmec"));
    data->game_rooms = std::make_shared<engine::FixedRooms>(room_reader.read_fixed_rooms());
    data->update_hash();
    data->game_reference = {std::filesystem::absolute(executable), data->hash};
    return Layouts{std::move(data)};
} catch (const std::invalid_argument& error) {
    throw std::invalid_argument(executable.string() + ": " + error.what());
}

std::vector<ScriptLiteral> Layouts::script_literals() const {
    std::vector<ScriptLiteral> literals;
    for (const Theme theme : all_themes) {
        const engine::ThemeRules& rules = engine::get_theme_rules(theme);
        for (const SlotInfo& slot : slots_of(theme)) {
            const auto length =
                static_cast<std::size_t>(slot.columns * slot.rows / count_literals_per_layout(slot));
            std::uint32_t ordinal = rules.slots[slot.slot].first_literal_index;
            for (int choice = 0; choice < slot.layouts; ++choice) {
                const std::string& layout = at(theme, slot.slot, choice);
                for (std::size_t offset = 0; offset < layout.size(); offset += length)
                    literals.push_back({theme, rules.script_name, ordinal++, layout.substr(offset, length)});
            }
        }
    }
    return literals;
}

}  // namespace plumbline
