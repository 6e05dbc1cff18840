#include "viewer/differing_frames.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>
#include <variant>

#include "compare/compare.hpp"
#include "formats/trace/draw_call_conversion.hpp"
#include "render/frame_comparison.hpp"
#include "viewer/art_json.hpp"

namespace plumbline {
namespace {

using Json = nlohmann::ordered_json;

/// Executes the draw calls of both sides of a comparison.
class PairRenderer {
public:
    explicit PairRenderer(const Art& art) : art_(art), expected_(art), actual_(art) {}

    void execute_step(const StepReport& report) {
        execute_side(report.expected, expected_);
        execute_side(report.actual, actual_);
    }

    /// A step draws the scene that the window shows one step later, so the window can still be equal.
    Json to_json(int step, std::size_t call_index) const {
        constexpr std::array surfaces{Surface::window, Surface::scene, Surface::pause, Surface::darkness};
        const auto found = std::ranges::find_if(
            surfaces, [&](Surface candidate) { return compare_surface(candidate).marked_count > 0; });
        const Surface surface = found != surfaces.end() ? *found : Surface::window;
        const FrameDifference difference = compare_surface(surface);
        const Image panels =
            draw_difference(expected_.get_surface(surface), actual_.get_surface(surface), difference);
        return {{"step", step},
                {"image", format_image_url(panels, art_)},
                {"differingPixelCount", difference.marked_count},
                {"description",
                 std::format("Draw call {} differs. These are the contents of the {} surface{}.", call_index,
                             surface_names.at(std::to_underlying(surface)),
                             art_.is_from_game() ? "" : ", with hit shapes in place of the game's art")}};
    }

private:
    FrameDifference compare_surface(Surface surface) const {
        return compare_lossless_frames(expected_.get_surface(surface), actual_.get_surface(surface));
    }

    void execute_side(const Replay& replay, Renderer& renderer) {
        const Delta& delta = replay.get_delta();
        if (!delta.draw_calls) return;
        record_sprite_objects(replay);
        DrawCalls calls = restore_draw_calls(*delta.draw_calls);
        for (DrawCall& call : calls) {
            if (auto* sprite = std::get_if<DrawSprite>(&call))
                sprite->object = objects_by_sprite_[sprite->sprite];
        }
        renderer.execute(calls);
    }

    /// A traced call has no object, which selects the colour of a hit shape. The first object that has the
    /// sprite is used for both sides, so that equal calls have equal pixels.
    void record_sprite_objects(const Replay& replay) {
        for (const auto* assignments : {&replay.get_delta().spawn, &replay.get_delta().change}) {
            for (const auto& [id, field, value] : *assignments) {
                const Record* instance =
                    field == fields::sprite && value.is_name() ? replay.get_state().find_record(id) : nullptr;
                if (instance == nullptr) continue;
                const auto sprite = sprite_named(value.get_name().get_text());
                const auto object = object_named(instance->get_object().get_text());
                if (sprite && object) objects_by_sprite_.try_emplace(*sprite, *object);
            }
        }
    }

    const Art& art_;
    Renderer expected_, actual_;
    std::map<Sprite, Object> objects_by_sprite_;
};

}  // namespace

Json make_frames_json(DeltaSource& expected, DeltaSource& actual, const CompareOptions& options,
                      StepRange steps, const Art& art) {
    PairRenderer renderer(art);
    Json frames;
    compare_every_step(expected, actual, options, [&](const StepReport& report) {
        renderer.execute_step(report);
        if (report.step >= steps.first && report.draw_call_mismatch_index)
            frames = renderer.to_json(report.step, *report.draw_call_mismatch_index);
        return frames.is_null() && report.step < steps.last;
    });
    return frames;
}

}  // namespace plumbline
