#pragma once

#include <array>
#include <cstdint>

#include "catalogue/texts.hpp"
#include "plumbline/buttons.hpp"
#include "plumbline/state.hpp"

namespace plumbline::engine {

class Canvas;
class Game;

/// One part of a line of a message. Unlike a `Text`, it owns no memory, so a world that has one copies
/// quickly.
struct MessagePart {
    // NOLINTNEXTLINE(performance-enum-size): a part without padding is hashed as bytes.
    enum class Type : std::uint32_t { none, literal, number, key_name, instance_text };

    Type type = Type::none;
    TextDigest literal;
    std::int32_t value = 0;

    // NOLINTBEGIN(google-explicit-constructor): a line is written as a list of its parts.
    constexpr MessagePart() = default;
    constexpr MessagePart(TextDigest digest) : type(Type::literal), literal(digest) {}
    constexpr MessagePart(int number) : type(Type::number), value(number) {}
    /// The name of the key that is bound to `button`.
    constexpr MessagePart(Button button) : type(Type::key_name), value(static_cast<int>(button)) {}
    // NOLINTEND(google-explicit-constructor)

    /// The text that the level file gives to the instance `serial`.
    static constexpr MessagePart from_instance(Serial serial) {
        MessagePart part{static_cast<int>(serial)};
        part.type = Type::instance_text;
        return part;
    }
};

using MessageLine = std::array<MessagePart, 5>;

/// The two lines at the bottom of a level.
struct Message {
    static constexpr int short_duration = 80, default_duration = 200;  ///< In units of `remaining_draws`.

    MessageLine first_line{}, second_line{};
    /// Quirk: a level that is not dark draws the message twice in each step, which halves its duration.
    int remaining_draws = default_duration;

    bool is_visible() const { return remaining_draws > 0; }
    void count_draw() { remaining_draws -= static_cast<int>(is_visible()); }
    void clear_lines() { first_line = second_line = {}; }
};

constexpr Message make_message(const std::array<TextDigest, 2>& lines,
                               int duration = Message::default_duration) {
    return {{lines[0]}, {lines[1]}, duration};
}

Text make_text(const Game& game, const MessageLine& line);

/// Draws the current message, if any, in the view whose top-left corner is (`left`, `top`).
void draw_message(const Game& game, Canvas& canvas, int left, int top, bool is_second_line_yellow);

/// Formats a duration as `M:SS`.
Text format_duration(std::int64_t seconds);

/// Formats the time in this level and the time in the run as `M:SS / M:SS`.
Text format_level_and_run_time(const Game& game);

}  // namespace plumbline::engine
