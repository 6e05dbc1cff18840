#include "formats/trace/traced_draw_call.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>
#include <utility>

#include "plumbline/draw_calls.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

std::string format_argument(std::string_view parameter, double value) {
    const bool is_word = value >= 0 && value < 0x1p32 && value == std::floor(value);
    if (is_word && (parameter == "color" || parameter == "crc32"))
        return std::format("0x{:0{}X}", static_cast<std::uint32_t>(value), parameter == "color" ? 6 : 8);
    return format_number(value);
}

}  // namespace

std::span<const DrawCallSignature> get_draw_call_signatures() {
    constexpr DrawParameter x{"x"}, y{"y"}, alpha{"alpha", 1};
    constexpr DrawParameter black{"color", color_black}, white{"color", color_white};
    static const std::array<DrawCallSignature, std::variant_size_v<DrawCall>> signatures{{
        {"target", true},
        {"view", false, {x, y}},
        {"blend", true},
        {"clear", false, {black}},
        {"background", true, {{"tiled", 1}}},
        {"tile", true, {{"left"}, {"top"}, {"width"}, {"height"}, x, y}},
        {"sprite", true, {{"frame"}, x, y, {"x_scale", 1}, {"y_scale", 1}, {"angle", 0}, white, alpha}},
        {"rectangle", false, {{"left"}, {"top"}, {"right"}, {"bottom"}, black, alpha}},
        {"circle", false, {x, y, {"radius"}, black, alpha}},
        {"text", true, {x, y, {"length"}, {"crc32"}, white, alpha}},
        {"surface", true},
    }};
    return signatures;
}

const DrawCallSignature& get_signature(DrawCallType type) {
    return get_draw_call_signatures()[std::to_underlying(type)];
}

TracedDrawCall make_traced_draw_call(DrawCallType type, Name name, std::initializer_list<double> numbers) {
    TracedDrawCall call{type, name};
    // The addition turns negative zero, which draws the same pixels, into zero.
    std::ranges::transform(numbers, call.numbers.begin(), [](double number) { return number + 0.0; });
    return call;
}

std::string format_draw_call(const TracedDrawCall& call) {
    const DrawCallSignature& signature = get_signature(call.type);
    std::string text(signature.type_name);
    if (signature.has_name) text += std::format(" {}", call.name.get_text());
    for (const auto& [parameter, value] : std::views::zip(signature.parameters, call.numbers)) {
        if (parameter.default_value != value)
            text += std::format(" {}={}", parameter.name, format_argument(parameter.name, value));
    }
    return text;
}

}  // namespace plumbline
