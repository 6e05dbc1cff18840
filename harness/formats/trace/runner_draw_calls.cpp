#include "formats/trace/runner_draw_calls.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

#include "formats/trace/draw_call_conversion.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// GameMaker numbers surfaces and fonts in order of creation. oScreen creates pSurf, screen and darkSurf
/// once, and its `scrInit` adds two fonts to the one that the executable has.
constexpr double window_surface_id = -1, large_font_id = 1;

/// GameMaker's source and destination factors, indexed by `BlendMode`.
constexpr std::array<std::array<double, 2>, blend_mode_names.size()> blend_factors{
    {{5, 6}, {2, 1}, {9, 1}, {3, 2}}};

bool is_whole_number(double number) { return number == std::floor(number); }

class DrawCallNormalizer {
public:
    void add_call(const RunnerDrawCall& call) {
        call_ = &call;
        require(std::ranges::all_of(call.numbers, [](double number) { return std::isfinite(number); }),
                "a number that is not finite");
        const auto& numbers = call.numbers;
        switch (call.type) {
            using enum DrawCallType;
            case target:
                target_ = get_surface();
                calls_.push_back(trace_draw_call(SetTarget{target_}));
                break;
            case view: add_view(); break;
            case blend: add_blend_mode(); break;
            case clear:
                require(numbers[1] == 1, "a translucent colour");
                append_call({numbers[0]});
                break;
            case background:
                require(numbers[0] == 0 && numbers[1] == 0, "a position other than (0, 0)");
                require(numbers[2] == numbers[3], "tiling in one direction");
                require_plain_image(4);
                append_call({numbers[2]});
                break;
            case tile: add_tile(); break;
            case sprite:
                append_call({numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5],
                             numbers[6], numbers[7]});
                break;
            case rectangle:
                require(numbers[6] == 0, "an outline");
                append_call({numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]});
                break;
            case circle:
                require(numbers[5] == 0, "an outline");
                append_call({numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]});
                break;
            case text: add_text(); break;
            case surface: add_surface(); break;
        }
    }

    TracedDrawCalls take_calls() && { return std::move(calls_); }

private:
    void require(bool is_expressible, std::string_view feature) const {
        if (is_expressible) return;
        throw InputError(std::format("a trace cannot hold a draw call with {}: {} {}({})", feature,
                                     get_signature(call_->type).type_name,
                                     sanitize_line(call_->name.get_text()), join_text(call_->numbers, ", ")));
    }

    /// `scale_index` is the index of the x scale, which the y scale, the colour and the alpha follow.
    void require_plain_image(std::size_t scale_index, bool allows_scale = false) const {
        const auto numbers = std::span(call_->numbers).subspan(scale_index, 4);
        require(allows_scale || (numbers[0] == 1 && numbers[1] == 1), "a scale");
        require(numbers[2] == color_white && numbers[3] == 1, "a colour or an alpha");
    }

    /// Returns the first number of the call as an index into `count` ids that begin at `first_id`.
    std::size_t get_id_index(double first_id, std::size_t count) const {
        const double index = call_->numbers[0] - first_id;
        require(index >= 0 && index < static_cast<double>(count) && is_whole_number(index), "an unknown id");
        return static_cast<std::size_t>(index);
    }

    Surface get_surface() const {
        return static_cast<Surface>(get_id_index(window_surface_id, surface_names.size()));
    }

    void append_call(std::initializer_list<double> numbers) {
        calls_.push_back(make_traced_draw_call(call_->type, call_->name, numbers));
    }

    /// Each Draw stage begins with the game's view, and ends with a view of the whole window.
    void add_view() {
        is_in_draw_stage_ = !is_in_draw_stage_;
        if (!is_in_draw_stage_) return;
        const auto& numbers = call_->numbers;
        require(numbers[2] == frame_width && numbers[3] == frame_height, "a size other than 320 by 240");
        view_x_ = numbers[0];
        view_y_ = numbers[1];
        append_call({view_x_, view_y_});
    }

    void add_blend_mode() {
        const auto* found =
            std::ranges::find(blend_factors, std::array{call_->numbers[0], call_->numbers[1]});
        require(found != blend_factors.end(), "unknown factors");
        calls_.push_back(
            trace_draw_call(SetBlendMode{static_cast<BlendMode>(found - blend_factors.begin())}));
    }

    void add_tile() {
        require_plain_image(6);
        const auto& numbers = call_->numbers;
        const double width = numbers[2], height = numbers[3], x = numbers[4], y = numbers[5];
        if (x >= view_x_ + frame_width || x + width <= view_x_ || y >= view_y_ + frame_height ||
            y + height <= view_y_)
            return;
        require(is_whole_number(x) && is_whole_number(y), "a fractional position");
        append_call({numbers[0], numbers[1], width, height, x, y});
    }

    void add_text() {
        const auto& numbers = call_->numbers;
        const Name font(font_names.at(get_id_index(large_font_id, font_names.size())));
        calls_.push_back(
            make_traced_draw_call(DrawCallType::text, font,
                                  {numbers[1], numbers[2], static_cast<double>(call_->text.length),
                                   static_cast<double>(call_->text.crc32), numbers[3], numbers[4]}));
    }

    void add_surface() {
        require(call_->numbers[1] == 0 && call_->numbers[2] == 0, "a position other than (0, 0)");
        require_plain_image(3, target_ == Surface::window);
        calls_.push_back(trace_draw_call(DrawSurface{get_surface()}));
    }

    const RunnerDrawCall* call_ = nullptr;
    TracedDrawCalls calls_;
    Surface target_ = Surface::window;
    bool is_in_draw_stage_ = false;
    double view_x_ = 0, view_y_ = 0;
};

}  // namespace

TracedDrawCalls normalize_draw_calls(std::span<const RunnerDrawCall> calls) {
    DrawCallNormalizer normalizer;
    for (const RunnerDrawCall& call : calls) normalizer.add_call(call);
    return std::move(normalizer).take_calls();
}

}  // namespace plumbline
