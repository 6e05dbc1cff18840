#include "core/message.hpp"

#include <algorithm>

#include "core/game.hpp"

namespace plumbline::engine {
namespace {

Text get_key_name(KeyCode key) {
    constexpr KeyCode key_left = 0x25;
    const auto get_offset = [&](KeyCode first_key) { return static_cast<std::size_t>(key - first_key); };
    if (key >= 'A' && key <= 'Z') return Text::concatenate(std::string(1, static_cast<char>(key)));
    if (get_offset(key_left) < texts::arrow_key_names.size())
        return texts::arrow_key_names[get_offset(key_left)];
    if (get_offset(key_shift) < texts::modifier_key_names.size())
        return texts::modifier_key_names[get_offset(key_shift)];
    if (key == ' ' || key == key_enter) return key == ' ' ? texts::space_key_name : texts::enter_key_name;
    return Text::concatenate(texts::key_code_prefix, int{key});
}

}  // namespace

Text make_text(const Game& game, const MessageLine& line) {
    Text text;
    for (const auto& [type, literal, value] : line) {
        switch (type) {
            case MessagePart::Type::none: break;
            case MessagePart::Type::literal: text.append(literal); break;
            case MessagePart::Type::number: text.append(value); break;
            case MessagePart::Type::key_name:
                text.append(get_key_name(game.program.key_bindings.get_key(static_cast<Button>(value))));
                break;
            case MessagePart::Type::instance_text:
                text.append(game.get_instance_text(static_cast<Serial>(value)));
        }
    }
    return text;
}

void draw_message(const Game& game, Canvas& canvas, int left, int top, bool is_second_line_yellow) {
    const Message& message = game.program.message;
    if (!message.is_visible()) return;
    canvas.draw_centered_text(Font::small, left, top + 216, make_text(game, message.first_line));
    canvas.draw_centered_text(Font::small, left, top + 224, make_text(game, message.second_line),
                              is_second_line_yellow ? color_yellow : color_white);
}

Text format_duration(std::int64_t seconds) {
    const auto minutes = static_cast<int>(std::max<std::int64_t>(seconds, 0) / 60);
    const auto remainder = static_cast<int>(seconds - std::int64_t{60} * minutes);
    return Text::concatenate(minutes, remainder < 10 ? ":0" : ":", remainder);
}

Text format_level_and_run_time(const Game& game) {
    const std::int64_t level_milliseconds =
        std::int64_t{game.run.level_summary.step_count} * timer_milliseconds_per_step;
    return Text::concatenate(format_duration(level_milliseconds / 1000), " / ",
                             format_duration(game.run.statistics.time_milliseconds / 1000));
}

}  // namespace plumbline::engine
