#include "rules/screens/ending/credit_pages.hpp"

#include <span>

#include "catalogue/texts.hpp"

namespace plumbline::engine {
namespace {

constexpr int credits_margin = 16;

/// Draws the first line as a heading, and the others below it at `left`.
void draw_indented_credits(Canvas& canvas, std::span<const TextDigest> lines, int left) {
    canvas.draw_text(Font::small, credits_margin, credits_margin, lines.front(), color_yellow);
    for (int y = credits_margin; const TextDigest line : lines.subspan(1))
        canvas.draw_text(Font::small, left, y += 16, line);
}

void draw_tool_credits(Canvas& canvas) {
    int y = credits_margin;
    for (std::size_t index = 0; index < texts::credits_tools.size(); index += 2, y += 24) {
        canvas.draw_text(Font::small, credits_margin, y, texts::credits_tools[index], color_yellow);
        canvas.draw_text(Font::small, credits_margin, y + 8, texts::credits_tools[index + 1]);
    }
}

void draw_tester_credits(Canvas& canvas) {
    constexpr std::size_t first_column_size = 10;
    const auto draw_column = [&](std::span<const TextDigest> names, int left) {
        for (int y = credits_margin; const TextDigest name : names)
            canvas.draw_text(Font::small, left, y += 8, name);
    };
    canvas.draw_text(Font::small, credits_margin, credits_margin, texts::credits_testers_heading,
                     color_yellow);
    draw_column(std::span{texts::credits_testers}.first(first_column_size), credits_margin);
    draw_column(std::span{texts::credits_testers}.subspan(first_column_size), 128);
}

}  // namespace

void draw_credit_page(Canvas& canvas, int page_number) {
    switch (page_number) {
        case 1:
            return canvas.draw_text(Font::large, credits_margin, credits_margin, texts::credits_title,
                                    color_yellow);
        case 2: return draw_indented_credits(canvas, texts::credits_author, 64);
        case 3: return draw_tool_credits(canvas);
        case 4: return draw_indented_credits(canvas, texts::credits_music, 32);
        case 5: return draw_tester_credits(canvas);
        default: return draw_indented_credits(canvas, texts::credits_farewell, 32);
    }
}

}  // namespace plumbline::engine
