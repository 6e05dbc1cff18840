#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/trace/draw_call_type.hpp"
#include "formats/trace/name.hpp"

namespace plumbline {

/// The key of the draw calls in a trace, in a scenario and in a golden's `source`.
inline constexpr std::string_view draw_calls_key = "draw_calls";

/// The maximum number of draw calls in one step.
inline constexpr std::size_t max_draw_calls = 100'000;

/// A `DrawCall` as a trace holds it. Like an instance, it may name a sprite that the catalogue lacks, and it
/// holds only the digest of a text.
struct TracedDrawCall {
    DrawCallType type{};
    Name name{};  ///< The sprite, background, surface, font or blend mode. Empty if the type has none.
    /// The values of the type's parameters, followed by zeros. Each is finite, and none is negative zero.
    std::array<double, 8> numbers{};

    bool operator==(const TracedDrawCall&) const = default;
};
using TracedDrawCalls = std::vector<TracedDrawCall>;

struct DrawParameter {
    std::string_view name;
    std::optional<double> default_value{};  ///< If set, every later parameter has one too.
};

struct DrawCallSignature {
    std::string_view type_name;
    bool has_name = false;
    std::vector<DrawParameter> parameters{};
};

/// Returns the signature of each type, indexed by `DrawCallType`.
std::span<const DrawCallSignature> get_draw_call_signatures();
const DrawCallSignature& get_signature(DrawCallType type);

/// `numbers` has a value for each parameter of `type`.
TracedDrawCall make_traced_draw_call(DrawCallType type, Name name, std::initializer_list<double> numbers);

/// Returns "sprite sBat frame=1 x=16 y=32.5". Omits each parameter that has its default value.
std::string format_draw_call(const TracedDrawCall& call);

}  // namespace plumbline
