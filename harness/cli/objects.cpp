
#include <algorithm>
#include <array>
#include <format>
#include <print>

#include "cli/commands.hpp"
#include "cli/json_list.hpp"
#include "plumbline/catalogue.hpp"
#include "support/catalogue_names.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

struct SupportLabel {
    Support support;
    std::string_view label;
    std::string_view description;
};

constexpr std::array<SupportLabel, 4> support_labels{{
    {Support::modelled, "modelled", "with everything that it does"},
    {Support::screen, "screen", "only in the rooms of a run from boot; it cannot be placed"},
    {Support::family, "family", "only a parent of other objects; it cannot be placed"},
    {Support::absent, "absent", "no run creates it, and placing it stops the run"},
}};

std::vector<Object> get_objects_by_name() {
    std::vector<Object> objects;
    objects.reserve(object_count());
    for (std::size_t index = 0; index < object_count(); ++index)
        objects.push_back(static_cast<Object>(index));
    std::ranges::sort(objects, {}, [](Object object) { return name_of(object); });
    return objects;
}

std::vector<std::string> get_editor_symbols(Object object) {
    std::vector<std::string> symbols;
    for (const TileInfo& tile : editor_tiles()) {
        if (tile.object == object) symbols.emplace_back(1, tile.symbol);
    }
    return symbols;
}

std::string format_objects_text(std::span<const Object> objects) {
    std::string text = std::format("{:<24}{:<10}{}\n", "OBJECT", "SUPPORT", "EDITOR TILES");
    std::string legend;
    for (const SupportLabel& entry : support_labels) {
        int count = 0;
        for (const Object object : objects) {
            if (support_for(object) != entry.support) continue;
            std::string line = std::format("{:<24}{:<10}{}", name_of(object), entry.label,
                                           join_text(get_editor_symbols(object), " "));
            text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
            ++count;
        }
        if (count > 0) legend += std::format("{:>4} {:<10}{}\n", count, entry.label, entry.description);
    }
    return text + '\n' + legend;
}

std::string format_objects_json(std::span<const Object> objects) {
    std::vector<nlohmann::ordered_json> entries;
    entries.reserve(objects.size());
    for (const Object object : objects) {
        entries.push_back(
            {{"object", name_of(object)},
             {"support",
              std::ranges::find(support_labels, support_for(object), &SupportLabel::support)->label},
             {"tiles", get_editor_symbols(object)}});
    }
    return format_json_list("plumbline-objects/1", "objects", entries);
}

class ObjectsCommand final : public Command {
public:
    Usage get_usage() override {
        return {"objects",
                "List the game's objects and their tiles in the level editor",
                {
                    {"NAME", &names_, "Objects such as oBat, or tiles such as b (default: all)"},
                    {"--tiles", &tiles_only_, "Only objects that have a tile in the level editor"},
                    {"--json", &json_, "Print the list as JSON"},
                },
                "Example: plumbline objects oDamsel w"};
    }

    ExitStatus run() override {
        std::vector<Object> objects = names_.empty() ? get_objects_by_name() : parse_named_objects();
        if (tiles_only_)
            std::erase_if(objects, [](Object object) { return get_editor_symbols(object).empty(); });
        std::print("{}", json_ ? format_objects_json(objects) : format_objects_text(objects));
        return ExitStatus::ok;
    }

private:
    std::vector<Object> parse_named_objects() const {
        std::vector<Object> objects;
        objects.reserve(names_.size());
        for (const std::string& name : names_)
            objects.push_back(name.size() == 1 ? find_tile_object(name) : parse_object_name(name));
        return objects;
    }

    static Object find_tile_object(const std::string& symbol) {
        const auto tiles = editor_tiles();
        const auto tile = std::ranges::find(tiles, symbol.front(), &TileInfo::symbol);
        if (tile == tiles.end()) {
            throw InputError(std::format("no object has the tile {}; plumbline objects --tiles lists them",
                                         quote_text(symbol)));
        }
        return tile->object;
    }

    std::vector<std::string> names_;
    bool tiles_only_ = false, json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_objects_command() { return std::make_unique<ObjectsCommand>(); }

}  // namespace plumbline
