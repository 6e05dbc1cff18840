// Serialization of layouts, in two forms. The full form is a tag and the origin; then, unless the layouts are
// built in, the layouts of each slot and Olmec's room. Layouts read from the game use the reference form: a
// tag, their hash, the executable's path, and the layouts of each slot, with none for an unedited slot.
#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "levels/layouts/game_archive.hpp"
#include "levels/layouts/layout_data.hpp"

namespace plumbline {
namespace {

constexpr std::string_view layouts_tag = "rooms/1\n";
constexpr std::string_view reference_tag = "rooms@1\n";
static_assert(reference_tag.size() == layouts_tag.size());
constexpr std::uint32_t max_room_instances = 1000;

void append_uint32(std::string& bytes, std::integral auto value) {
    for (unsigned shift = 0; shift < 32; shift += 8)
        bytes += static_cast<char>(static_cast<std::uint32_t>(value) >> shift);
}

void append_slot(std::string& bytes, std::span<const std::string> layouts) {
    append_uint32(bytes, layouts.size());
    for (const std::string& layout : layouts) bytes += layout;
}

std::vector<std::string> read_slot(engine::ByteReader& reader, const SlotInfo& slot) {
    std::vector<std::string> layouts;
    for (std::uint32_t remaining = reader.read_uint32(); remaining > 0 && std::ssize(layouts) <= slot.layouts;
         --remaining)
        layouts.emplace_back(
            reader.read_bytes(static_cast<std::size_t>(slot.columns) * static_cast<std::size_t>(slot.rows)));
    return layouts;
}

std::vector<RoomInstance> read_room(engine::ByteReader& reader) {
    std::vector<RoomInstance> room(std::min(reader.read_uint32(), max_room_instances));
    for (RoomInstance& instance : room)
        instance = {engine::get_room_object_name(reader.read_int32()), reader.read_int32(),
                    reader.read_int32(), reader.read_int32()};
    return room;
}

std::string encode_hash(std::uint64_t hash) {
    std::string bytes;
    append_uint32(bytes, hash);
    append_uint32(bytes, hash >> 32U);
    return bytes;
}

/// Reads the reference form: loads the layouts from the executable, and applies the stored edits.
Layouts read_reference(engine::ByteReader& reader, const GameReader& read_game) {
    const std::string_view hash = reader.read_bytes(sizeof(std::uint64_t));
    std::filesystem::path executable = reader.read_bytes(reader.read_uint32());
    std::error_code ignored;
    if (const char* variable = std::getenv("SPELUNKY_EXE");
        variable != nullptr && !exists(executable, ignored))
        executable = variable;

    Layouts layouts;
    try {
        layouts = read_game(executable);
    } catch (const std::exception& error) {
        throw std::invalid_argument(
            std::string{"the data refers to the game's rooms; set SPELUNKY_EXE to your copy: "} +
            error.what());
    }
    if (encode_hash(layouts.get_hash()) != hash)
        throw std::invalid_argument("the stored hash does not match the rooms of " + executable.string());
    for (const Theme theme : all_themes) {
        for (const SlotInfo& slot : slots_of(theme)) {
            if (auto edits = read_slot(reader, slot); !edits.empty())
                layouts.set(theme, slot.slot, std::move(edits));
        }
    }
    return layouts;
}

}  // namespace

std::string Layouts::to_bytes() const {
    const std::optional<Data::GameReference>& game = data_->game_reference;
    std::string bytes{game ? reference_tag : layouts_tag};
    if (game) {
        bytes += encode_hash(game->hash);
        append_uint32(bytes, game->executable.string().size());
        bytes += game->executable.string();
    } else {
        append_uint32(bytes, static_cast<int>(origin()));
    }
    if (origin() == Origin::own) return bytes;
    for (const Theme theme : all_themes) {
        for (const SlotInfo& slot : slots_of(theme)) {
            const bool is_omitted = game && !game->edited_slots.contains({theme, slot.slot});
            append_slot(bytes, is_omitted ? std::span<const std::string>{} : of(theme, slot.slot));
        }
    }
    if (game) return bytes;
    append_uint32(bytes, olmec_room().size());
    for (const auto& [object, x, y, id] : olmec_room()) {
        const int number =
            std::ranges::find(engine::room_objects, object, &engine::RoomObject::name)->object_index;
        for (const int value : {number, x, y, id}) append_uint32(bytes, value);
    }
    return bytes;
}

Layouts Layouts::from_bytes(std::string_view bytes, const GameReader& read_game) try {
    engine::ByteReader reader(bytes);
    const std::string_view tag = reader.read_bytes(layouts_tag.size());
    Layouts layouts;
    if (tag == reference_tag) {
        layouts = read_reference(reader, read_game);
    } else if (tag != layouts_tag) {
        throw std::invalid_argument("unknown format tag");
    } else if (const std::uint32_t origin = reader.read_uint32();
               origin > static_cast<std::uint32_t>(Origin::edited)) {
        throw std::invalid_argument("unknown origin " + std::to_string(origin));
    } else if (static_cast<Origin>(origin) != Origin::own) {
        auto data = std::make_shared<Data>();
        data->origin = static_cast<Origin>(origin);
        for (const Theme theme : all_themes) {
            for (const SlotInfo& slot : slots_of(theme))
                data->set_slot(theme, slot.slot, read_slot(reader, slot));
        }
        data->set_olmec_room(read_room(reader));
        data->update_hash();
        if (data->origin == Origin::game) data->game_reference = {{}, data->hash};
        layouts.data_ = std::move(data);
    }
    if (!reader.is_at_end()) throw std::invalid_argument("unexpected trailing data");
    return layouts;
} catch (const std::invalid_argument& error) {
    throw std::invalid_argument(std::string{"cannot load the saved layouts: "} + error.what());
}

}  // namespace plumbline
