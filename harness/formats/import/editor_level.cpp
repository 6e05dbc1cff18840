// Reads the level editor's files, by the rules of the game's scrLoadLevel.
#include <algorithm>
#include <cmath>
#include <filesystem>
#include <format>

#include "formats/import/import.hpp"
#include "formats/scenario/lines.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr int idle_step_count = 300;
constexpr int max_supply_count = 99;

/// Indices of the lines after the tiles. `door_count` door names follow them, and then the sign texts.
enum FooterLine : std::uint8_t { author, music, life, bombs, ropes, next_level, door_count };

/// Drops the five byte values that are undefined in Windows-1252.
std::string from_windows_1252(std::string_view bytes) {
    // The characters of the bytes 0x80 to 0x9F. Every other byte is its own code point.
    constexpr std::u16string_view high_characters =
        u"\u20AC?\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152?\u017D?"
        u"?\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153?\u017E\u0178";
    std::u16string text;
    for (const char character : bytes) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte < 0x80 || byte > 0x9F) {
            text += byte;
        } else if (high_characters[byte - 0x80U] != u'?') {
            text += high_characters[byte - 0x80U];
        }
    }
    return std::filesystem::path(text).string();  // The standard library's conversion to UTF-8.
}

/// Counts the grid anomalies of one type for a single note, which gives the location of the first.
struct AnomalyCounter {
    int count = 0;
    std::string first_location;

    void add_anomaly(const ImportLine& row, std::string_view detail = "") {
        if (count++ == 0) first_location = std::format("line {}{}", row.number, detail);
    }
    void append_note(std::string_view verb, std::string_view noun, ImportResult& imported) const {
        if (count == 0) return;
        imported.notes.push_back(std::format("{} {}, as the game does ({}{})", verb,
                                             format_count(count, noun), count > 1 ? "the first is at " : "",
                                             first_location));
    }
};

/// The game reads the first 40 bytes of a row, and creates no instance for a missing or unknown tile.
std::vector<std::string> read_tiles(std::span<const ImportLine> rows, ImportResult& imported) {
    AnomalyCounter short_rows, long_rows, unknown_tiles;
    std::vector<std::string> level;
    for (const ImportLine& row : rows) {
        if (row.text.size() < level_columns) short_rows.add_anomaly(row);
        if (row.text.size() > level_columns) long_rows.add_anomaly(row);
        std::string& tiles = level.emplace_back(row.text.substr(0, level_columns));
        for (std::size_t column = 0; column < tiles.size(); ++column) {
            if (is_tile(tiles[column])) continue;
            unknown_tiles.add_anomaly(row,
                                      std::format(", column {}: {}", column + 1,
                                                  quote_text(from_windows_1252(tiles.substr(column, 1)))));
            tiles[column] = '0';
        }
    }
    short_rows.append_note("padded", "short row", imported);
    long_rows.append_note(std::format("ignored all past column {} of", level_columns), "long row", imported);
    unknown_tiles.append_note("ignored", "unknown tile", imported);
    return remove_level_padding(std::move(level));
}

int read_supply(const ImportLine& line, std::string_view name, int min_value, ImportResult& imported) {
    const std::string_view text = trim_whitespace(line.text);
    const auto parsed = text.empty() ? 0 : parse_finite_number(text);
    if (!parsed) {
        line.throw_error(
            std::format("expected a number for {} but found {}; {} rows of tiles, the author and the "
                        "music come before life, bombs and ropes",
                        name, quote_text(text), level_rows));
    }
    const int clamped =
        static_cast<int>(std::clamp<double>(std::floor(*parsed), min_value, max_supply_count));
    if (clamped != *parsed)
        imported.notes.push_back(
            std::format("{} is {}, as the game reads {}", name, clamped, quote_text(text)));
    return clamped;
}

/// The game starts at the first unnamed entrance. A scenario's doors have no names.
bool has_named_first_entrance(std::span<const std::string> level, std::span<const ImportLine> footer) {
    std::string doors;
    for (const std::string& row : level) {
        std::ranges::copy_if(row, std::back_inserter(doors),
                             [](char tile) { return tile == '@' || tile == 'X'; });
    }
    if (std::ranges::count(doors, '@') < 2 || footer.size() <= door_count) return false;
    const ImportLine& count_line = footer[door_count];
    const std::size_t name_count =
        count_line.text.empty() ? 0 : count_line.parse_step_count(trim_whitespace(count_line.text));
    const std::size_t name_index = door_count + std::min(doors.find('@') + 1, name_count);
    return name_count > 0 && name_index < footer.size() && !footer[name_index].text.empty();
}

}  // namespace

ImportResult import_editor_level(std::string_view text, const std::filesystem::path& file) {
    if (text.find('\0') != std::string_view::npos)
        throw InputError(file, "", "the file is UTF-16 or binary; save it as ANSI, as the game does");
    const bool has_byte_order_mark = text.starts_with(byte_order_mark);
    if (has_byte_order_mark) text.remove_prefix(byte_order_mark.size());
    const std::vector<ImportLine> lines = split_raw_lines({text, &file, 1});
    if (lines.size() <= std::size_t{level_rows} + ropes) {
        throw InputError(
            file, "",
            std::format("the file is truncated at {}: {} rows of tiles should be followed by the author, "
                        "music, life, bombs and ropes",
                        format_count(std::ssize(lines), "line"), level_rows));
    }
    const auto footer = std::span(lines).subspan(level_rows);

    ImportResult imported;
    Scenario& scenario = imported.scenario;
    scenario.origin = file.filename().string();
    if (const std::string_view name = trim_whitespace(footer[author].text); !name.empty())
        scenario.origin += ", by " + (has_byte_order_mark ? std::string(name) : from_windows_1252(name));
    scenario.step_count = idle_step_count;
    scenario.level = read_tiles(std::span(lines).first(level_rows), imported);
    scenario.setup.life = read_supply(footer[life], "life", 1, imported);
    scenario.setup.bombs = read_supply(footer[bombs], "bombs", 0, imported);
    scenario.setup.ropes = read_supply(footer[ropes], "ropes", 0, imported);
    if (has_named_first_entrance(scenario.level, footer)) {
        imported.notes.emplace_back(
            "the doors' names are left out, so the player starts at the first entrance; the game may choose "
            "another");
    }
    return imported;
}

}  // namespace plumbline
