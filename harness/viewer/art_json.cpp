#include "viewer/art_json.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>
#include <variant>

#include "support/base64.hpp"

namespace plumbline {
namespace {

using Json = nlohmann::ordered_json;

/// Draws the background, and the tiles that lie behind the terrain. A run never changes those tiles.
Image draw_backdrop(const World& world, const Art& art) {
    static const std::optional<Object> solid = object_named("oSolid");
    DrawCalls calls;
    const FrameSize size = world.draw_state(calls, DrawExtent::whole_room);
    Renderer renderer(art, size.width, size.height);
    for (const DrawCall& call : calls) {
        const auto* sprite = std::get_if<DrawSprite>(&call);
        if (sprite != nullptr && solid && is_a(sprite->object, *solid)) break;
        if (std::holds_alternative<DrawBackground>(call) || std::holds_alternative<DrawTile>(call))
            renderer.execute({&call, 1});
    }
    return renderer.get_surface(Surface::scene);
}

/// Collects the page's images, each of which is stored once.
class ArtWriter {
public:
    explicit ArtWriter(const Art& art) : art_(art) {}

    /// Returns null if the sprite has no frame.
    Json add_sprite(Sprite sprite) {
        const auto [origin_x, origin_y, frames] = art_.copy_sprite(sprite);
        if (frames.empty() || frames.front().pixels.empty()) return nullptr;
        Image sheet = frames.front();
        for (const Image& frame : std::span(frames).subspan(1)) {
            sheet.pixels.append_range(frame.pixels);
            sheet.height += frame.height;
        }
        return {{"image", add_image(sheet, AlphaChannel::keep)},
                {"frameCount", frames.size()},
                {"width", sheet.width},
                {"height", frames.front().height},
                {"originX", origin_x},
                {"originY", origin_y}};
    }

    Json add_backdrops(const Scenario& scenario, const PlayOptions& options, StepRange steps) {
        Json backdrops = Json::array();
        try {
            // A recorded start has no tiles. A request for draw calls generates the level instead.
            DrawCalls unused_calls;
            World world = make_world(scenario, options, {nullptr, &unused_calls});
            const InputTimeline timeline(scenario);
            StepChanges changes;
            for (int step = start_step; step <= steps.last && step < scenario.step_count; ++step) {
                if (step != start_step) timeline.play_step(world, step);
                if (step > steps.first) world.last_changes(changes);
                if (step == steps.first || changes.room_changed)
                    backdrops.push_back(
                        {{"step", step},
                         {"image", add_image(draw_backdrop(world, art_), AlphaChannel::discard)}});
            }
        } catch (const Unmodelled&) {
            return backdrops;  // A trace can continue where the engine stops. Its later rooms have no
                               // backdrop.
        }
        return backdrops;
    }

    Json list_images() const {
        std::vector<std::string_view> urls(indices_by_url_.size());
        for (const auto& [url, index] : indices_by_url_) urls[index] = url;
        return urls;
    }

private:
    std::size_t add_image(const Image& image, AlphaChannel alpha) {
        return indices_by_url_.try_emplace(format_image_url(image, art_, alpha), indices_by_url_.size())
            .first->second;
    }

    const Art& art_;
    std::map<std::string, std::size_t> indices_by_url_;
};

}  // namespace

std::string format_image_url(const Image& image, const Art& art, AlphaChannel alpha) {
    return "data:image/png;base64," +
           encode_base64(encode_png(image, {.has_game_art = art.is_from_game()}, alpha));
}

Json make_art_json(const Art& art, const std::set<Name>& names, const View& view, StepRange steps) {
    ArtWriter writer(art);
    Json sprites = Json::object(), depths = Json::object(), backdrops = Json::array();
    for (const Name name : names) {
        if (const auto object = object_named(name.get_text()))
            depths[name.get_text()] = get_depth_key(*object);
        const auto sprite = name == Name() ? std::nullopt : sprite_named(name.get_text());
        if (Json entry = sprite ? writer.add_sprite(*sprite) : Json(); !entry.is_null())
            sprites[name.get_text()] = std::move(entry);
    }
    for (const View::Side& side : view.sides)
        backdrops.push_back(side.scenario != nullptr
                                ? writer.add_backdrops(*side.scenario, view.play_options, steps)
                                : Json::array());
    return {{"images", writer.list_images()},
            {"sprites", std::move(sprites)},
            {"depths", std::move(depths)},
            {"backdrops", std::move(backdrops)}};
}

}  // namespace plumbline
