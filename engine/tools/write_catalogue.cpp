// write_catalogue GAME ENGINE OUT: writes into OUT the tables of every object and sprite that the sources
// under ENGINE name, with their properties from the game's executable. `scripts/catalogue` runs it.

#include <algorithm>
#include <filesystem>
#include <format>
#include <fstream>
#include <iostream>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>

#include "tools/game_resources.hpp"

namespace plumbline::tools {
namespace {

namespace fs = std::filesystem;
using NameSet = std::set<std::string>;

std::string read_file(const fs::path& file) {
    std::ifstream in{file, std::ios::binary};
    if (!in) throw std::invalid_argument(std::format("{} cannot be read", file.string()));
    return (std::ostringstream{} << in.rdbuf()).str();
}

/// Returns the identifiers under `engine`, outside comments and strings, that have the form of an object or
/// sprite name. `objects.def` is scanned too, so an object is never dropped and scenarios can keep naming it.
NameSet find_resource_names(const fs::path& engine) {
    const std::regex comment_or_name{R"(//.*|"[^"\n]*"|\b([os][A-Z]\w*))"};
    NameSet names{"oNone"};
    for (const fs::path& file : fs::recursive_directory_iterator{engine}) {
        const bool is_sprite_table = file.filename() == "sprites.def" || file.filename() == "hit_shapes.def";
        if (!fs::is_regular_file(file) || is_sprite_table) continue;
        const std::string code = read_file(file);
        for (std::sregex_iterator match{code.begin(), code.end(), comment_or_name}, end; match != end;
             ++match) {
            if ((*match)[1].matched) names.insert((*match)[1]);
        }
    }
    return names;
}

/// Returns the objects in `names`. The parent of each is its nearest ancestor that is also in `names`.
std::vector<GameObject> select_objects(const NameSet& names, std::span<const GameObject> all_objects) {
    std::vector<GameObject> objects;
    for (GameObject object : all_objects) {
        if (!names.contains(object.name)) continue;
        while (!names.contains(object.parent))
            object.parent = std::ranges::find(all_objects, object.parent, &GameObject::name)->parent;
        objects.push_back(object);
    }
    return objects;
}

std::ofstream open_table(const fs::path& file, std::string_view description, std::string_view row) {
    std::ofstream out;
    out.exceptions(std::ios::failbit | std::ios::badbit);
    out.open(file);
    std::print(out, "// {}\n// `scripts/catalogue` writes this file.\n//\n// {}\n\n", description, row);
    return out;
}

void write_objects(const fs::path& output_directory, std::span<const GameObject> objects) {
    std::ofstream out =
        open_table(output_directory / "objects.def",
                   "The objects that a run can hold, in the game's order, which decides when each runs.",
                   "OBJECT(name, parent, first sprite, depth)");
    for (const auto& [name, parent, sprite, depth] : objects)
        std::print(out, "OBJECT({}, {}, {}, {})\n", name, parent, sprite, depth);
}

std::string join_with_commas(const auto& texts) {
    return texts | std::views::join_with(std::string_view{", "}) | std::ranges::to<std::string>();
}

std::string format_mask(const Mask& mask) {
    const auto format_row = [](auto row) { return std::format("{:#x}", row); };
    const std::string rows =
        mask.rows.empty()
            ? ""
            : std::format(", {{{}}}", join_with_commas(mask.rows | std::views::transform(format_row)));
    return std::format("{{{}, {}, {}, {}{}}}", mask.left, mask.top, mask.right, mask.bottom, rows);
}

std::string wrap_line(std::string text) {
    constexpr std::size_t columns = 110;
    for (std::size_t line = 0; text.size() - line > columns; ++line) {
        line = text.rfind(' ', line + columns);
        text.replace(line, 1, "\n       ");
    }
    return text;
}

void write_sprites(const fs::path& output_directory, const NameSet& names, const GameResources& game) {
    std::ofstream boxes = open_table(
        output_directory / "sprites.def", "The properties of the sprites that the rules use.",
        "SPRITE(name, width, height, frames, then its box from its origin: left, top, right, bottom)");
    std::ofstream shapes = open_table(output_directory / "hit_shapes.def",
                                      "The hit shapes of the sprites that do not collide by their box.",
                                      "SHAPES(sprite, a `HitShape` for each frame, or one for all)");
    for (const std::string& name : names) {
        if (!game.has_sprite(name)) continue;
        const auto [width, height, frames, masks] = game.read_sprite(name);
        using std::ranges::max, std::ranges::min;
        std::print(boxes, "SPRITE({}, {}, {}, {}, {}, {}, {}, {})\n", name, width, height, frames,
                   min(masks, {}, &Mask::left).left, min(masks, {}, &Mask::top).top,
                   max(masks, {}, &Mask::right).right, max(masks, {}, &Mask::bottom).bottom);
        if (masks.size() == 1 && masks.front().rows.empty()) continue;
        std::vector<std::string> texts(masks.size());
        std::ranges::transform(masks, texts.begin(), format_mask);
        std::print(shapes, "{}\n", wrap_line(std::format("SHAPES({}, {})", name, join_with_commas(texts))));
    }
}

void write_catalogue(const fs::path& executable, const fs::path& engine, const fs::path& output_directory) {
    const GameResources game{engine::GameArchive{read_file(executable)}};
    NameSet names = find_resource_names(engine);
    const std::vector<GameObject> objects = select_objects(names, game.get_objects());
    for (const GameObject& object : objects) names.insert(object.sprite);
    write_objects(output_directory, objects);
    write_sprites(output_directory, names, game);
}

}  // namespace
}  // namespace plumbline::tools

int main(int argument_count, char** arguments) try {
    if (argument_count != 4)
        throw std::invalid_argument("usage: write_catalogue GAME ENGINE_DIRECTORY OUTPUT_DIRECTORY");
    plumbline::tools::write_catalogue(arguments[1], arguments[2], arguments[3]);
} catch (const std::exception& error) {
    std::cerr << "write_catalogue: " << error.what() << '\n';
    return 2;
}
