#include "formats/trace/draw_call_conversion.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <ranges>
#include <utility>

#include "support/catalogue_names.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// Returns the element of `Names` for `enumerator`.
template <const auto& Names, typename Enum>
Name get_enumerator_name(Enum enumerator) {
    static const auto names = std::ranges::to<std::vector<Name>>(
        Names | std::views::transform([](std::string_view text) { return Name(text); }));
    return names.at(std::to_underlying(enumerator));
}

class DrawCallTracer {
public:
    TracedDrawCall operator()(const SetTarget& call) const {
        return make_call(DrawCallType::target, get_enumerator_name<surface_names>(call.surface));
    }
    TracedDrawCall operator()(const SetView& call) const {
        return make_call(DrawCallType::view, {}, call.x, call.y);
    }
    TracedDrawCall operator()(const SetBlendMode& call) const {
        return make_call(DrawCallType::blend, get_enumerator_name<blend_mode_names>(call.mode));
    }
    TracedDrawCall operator()(const ClearTarget& call) const {
        return make_call(DrawCallType::clear, {}, call.color);
    }
    TracedDrawCall operator()(const DrawBackground& call) const {
        return make_call(DrawCallType::background, get_enumerator_name<background_names>(call.background),
                         call.is_tiled);
    }
    TracedDrawCall operator()(const DrawTile& call) const {
        return make_call(DrawCallType::tile, get_enumerator_name<background_names>(call.background),
                         call.left, call.top, call.width, call.height, call.x, call.y);
    }
    TracedDrawCall operator()(const DrawSprite& call) const {
        return make_call(DrawCallType::sprite, get_trace_name(call.sprite), call.frame, call.x, call.y,
                         call.x_scale, call.y_scale, call.angle, call.color, call.alpha);
    }
    TracedDrawCall operator()(const DrawRectangle& call) const {
        return make_call(DrawCallType::rectangle, {}, call.left, call.top, call.right, call.bottom,
                         call.color, call.alpha);
    }
    TracedDrawCall operator()(const DrawCircle& call) const {
        return make_call(DrawCallType::circle, {}, call.x, call.y, call.radius, call.color, call.alpha);
    }
    TracedDrawCall operator()(const DrawText& call) const {
        const TextDigest digest = call.text.compute_digest();
        return make_call(DrawCallType::text, get_enumerator_name<font_names>(call.font), call.x, call.y,
                         digest.length, digest.crc32, call.color, call.alpha);
    }
    TracedDrawCall operator()(const DrawSurface& call) const {
        return make_call(DrawCallType::surface, get_enumerator_name<surface_names>(call.surface));
    }

private:
    static TracedDrawCall make_call(DrawCallType type, Name name, auto... numbers) {
        return make_traced_draw_call(type, name, {static_cast<double>(numbers)...});
    }
};

template <typename Enum>
Enum parse_enumerator(std::span<const std::string_view> names, const TracedDrawCall& call) {
    const auto found = std::ranges::find(names, call.name.get_text());
    if (found == names.end()) {
        throw InputError(std::format("unknown name in the draw call {}; {}",
                                     quote_text(format_draw_call(call)),
                                     suggest_correction(call.name.get_text(), names)));
    }
    return static_cast<Enum>(found - names.begin());
}

template <typename Integer>
Integer get_integer_argument(const TracedDrawCall& call, std::size_t index) {
    const double number = call.numbers.at(index);
    if (number < std::numeric_limits<Integer>::min() || number > std::numeric_limits<Integer>::max() ||
        number != std::floor(number)) {
        throw InputError(std::format("{} must be a 32-bit whole number in the draw call {}",
                                     get_signature(call.type).parameters.at(index).name,
                                     quote_text(format_draw_call(call))));
    }
    return static_cast<Integer>(number);
}

DrawCall restore_draw_call(const TracedDrawCall& call) {
    const auto& numbers = call.numbers;
    const auto get_int = [&](std::size_t index) { return get_integer_argument<int>(call, index); };
    const auto get_word = [&](std::size_t index) { return get_integer_argument<std::uint32_t>(call, index); };
    switch (call.type) {
        using enum DrawCallType;
        case target: return SetTarget{parse_enumerator<Surface>(surface_names, call)};
        case view: return SetView{get_int(0), get_int(1)};
        case blend: return SetBlendMode{parse_enumerator<BlendMode>(blend_mode_names, call)};
        case clear: return ClearTarget{get_word(0)};
        case background:
            return DrawBackground{parse_enumerator<Background>(background_names, call), numbers[0] != 0};
        case tile:
            return DrawTile{parse_enumerator<Background>(background_names, call),
                            get_int(0),
                            get_int(1),
                            get_int(2),
                            get_int(3),
                            get_int(4),
                            get_int(5)};
        case sprite:
            return DrawSprite{parse_sprite_name(call.name.get_text()),
                              get_int(0),
                              numbers[1],
                              numbers[2],
                              numbers[3],
                              numbers[4],
                              numbers[5],
                              get_word(6),
                              numbers[7]};
        case rectangle:
            return DrawRectangle{numbers[0], numbers[1], numbers[2], numbers[3], get_word(4), numbers[5]};
        case circle: return DrawCircle{numbers[0], numbers[1], numbers[2], get_word(3), numbers[4]};
        case text:
            return DrawText{parse_enumerator<Font>(font_names, call), numbers[0],  numbers[1],
                            TextDigest{get_word(2), get_word(3)},     get_word(4), numbers[5]};
        case surface: return DrawSurface{parse_enumerator<Surface>(surface_names, call)};
    }
    std::unreachable();
}

}  // namespace

TracedDrawCall trace_draw_call(const DrawCall& call) { return std::visit(DrawCallTracer(), call); }

TracedDrawCalls trace_draw_calls(const DrawCalls& calls) {
    return std::ranges::to<TracedDrawCalls>(calls | std::views::transform(trace_draw_call));
}

DrawCalls restore_draw_calls(const TracedDrawCalls& calls) {
    return std::ranges::to<DrawCalls>(calls | std::views::transform(restore_draw_call));
}

}  // namespace plumbline
