#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace plumbline {

/// The level types that have their own layouts and room tiles. The City of Gold is a Temple, and its theme
/// holds only the layouts that it adds.
enum class Theme : std::uint8_t { jungle, market, temple, mines, ice_caves, yeti_lair, city_of_gold, olmec };
inline constexpr std::array all_themes{Theme::jungle,    Theme::market,    Theme::temple,       Theme::mines,
                                       Theme::ice_caves, Theme::yeti_lair, Theme::city_of_gold, Theme::olmec};
inline constexpr std::array<std::string_view, all_themes.size()> theme_names{
    "Jungle", "Black Market", "Temple", "Mines", "Ice Caves", "Yeti Lair", "City of Gold", "Olmec's Lair"};
/// The keys of a scenario's `rooms`. No key is also the name of a slot.
inline constexpr std::array<std::string_view, all_themes.size()> theme_keys{
    "jungle", "market", "temple", "mines", "ice_caves", "yeti_lair", "city_of_gold", "olmec"};

inline constexpr std::array generated_levels{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};

/// The level at which a run begins.
struct Generate {
    int level = 5;  ///< One of `generated_levels`.
    bool flooded = false, black_market = false, dark_allowed = false, city_of_gold = false;
    /// The run has already generated the moai. Only then can a level of the Ice Caves have the mothership or
    /// be a yeti lair.
    bool after_moai = false;

    /// Never returns `yeti_lair`, because that depends on the seed.
    constexpr Theme theme() const {
        constexpr std::array by_area{Theme::mines, Theme::jungle, Theme::ice_caves, Theme::temple};
        if (level < 1 || level >= generated_levels.back()) return Theme::olmec;
        const Theme usual = by_area[static_cast<std::size_t>((level - 1) / 4)];
        return usual == Theme::jungle && black_market ? Theme::market : usual;
    }
    /// The name of the level's GameMaker room, as `World::room` returns it.
    constexpr std::string_view room() const {
        if (flooded) return "rLevel3";
        return theme() == Theme::olmec ? "rOlmec" : theme() == Theme::ice_caves ? "rLevel2" : "rLevel";
    }
    bool operator==(const Generate&) const = default;
};

/// The special features that a level can have.
enum class LevelFeature : std::uint8_t {
    dark,
    snake_pit,
    graveyard,
    lake,
    black_market,
    moai,
    mothership,
    yeti_lair,
    sacrifice_pit,
    city_of_gold,
};
inline constexpr std::array<std::string_view, 10> feature_names{
    "dark", "snake_pit",  "graveyard", "lake",          "black_market",
    "moai", "mothership", "yeti_lair", "sacrifice_pit", "city_of_gold"};

/// A category from which the generator selects a layout: a room, or an obstacle that a marker in a room
/// requests.
enum class LayoutSlot : std::uint8_t {
    entrance,
    entrance_drop,
    exit,
    exit_landing,
    exit_lake,
    corridor,
    landing,
    drop,
    side,
    idol,
    crypt,
    altar,
    shop_right,
    dice_right,
    parlour_right,
    shop_left,
    dice_left,
    parlour_left,
    ankh_shop,
    lake_surface,
    lake_bed,
    lair,
    pit_top,
    pit_middle,
    pit_bottom,
    moai,
    ship_front,
    ship_middle,
    ship_back,
    statue,
    hall,
    foundation,

    door,
    ground,
    grove,
    air,
    vines,
    ledge,
    floes,
};
inline constexpr std::size_t layout_slot_count = static_cast<std::size_t>(LayoutSlot::floes) + 1;

struct SlotInfo {
    LayoutSlot slot;
    std::string_view name;
    int layouts;  ///< The number of layouts that the game selects from.
    int columns, rows;
};

/// The slots that a theme uses, in the order of `LayoutSlot`.
std::vector<SlotInfo> slots_of(Theme theme);

/// A predefined instance of a GameMaker room, including controller objects such as `oGame`.
struct RoomInstance {
    std::string_view object;  ///< Has static storage duration.
    int x, y;
    int id;  ///< Traces number the room's instances in the order of their ids.

    bool operator==(const RoomInstance&) const = default;
};

/// The GameMaker rooms that only a run from boot builds from predefined instances: the screens, the
/// transitions, the tutorial and the load-level menu.
std::vector<std::string_view> get_fixed_room_names();

/// The location in the original game of a layout, or of one row of an obstacle.
struct ScriptLiteral {
    Theme theme;
    std::string_view script;
    std::uint32_t ordinal;  ///< The zero-based index among the script's string literals.
    std::string text;
};

class Layouts;

/// Reads the game's layouts from the Spelunky.exe at a path: `Layouts::of_game`, or a cache in front of it.
using GameReader = std::function<Layouts(const std::filesystem::path& executable)>;

/// The room and obstacle layouts of every theme, and Olmec's room. A layout is its rows joined, top first, in
/// its theme's room tiles. Copies share their data, so copying costs no more than a pointer does.
class Layouts {
public:
    enum class Origin : std::uint8_t {
        own,     ///< Plumbline's small set, unchanged.
        game,    ///< The game's, unchanged.
        edited,  ///< Either, after `set`.
    };

    /// Plumbline's own layouts. The game's layouts can only be read from a user's copy.
    Layouts();
    /// Also sets the default theme, for the overloads that take none.
    explicit Layouts(Theme theme) : Layouts() { theme_ = theme; }

    /// Reads the game's layouts from Spelunky.exe, in a few milliseconds. Throws `std::invalid_argument` if
    /// the file cannot be read or is not Spelunky Classic 1.1.
    static Layouts of_game(const std::filesystem::path& executable);

    /// The bytes never hold the game's layouts: only their hash, the path of the executable that they came
    /// from, and any slots that were `set`.
    std::string to_bytes() const;
    /// Gets the game's layouts from `read_game`, with the saved path or, if no file is there, with the
    /// environment variable SPELUNKY_EXE. Throws `std::invalid_argument` if that does not give the saved
    /// hash, and for anything that `to_bytes` could not have written.
    static Layouts from_bytes(std::string_view bytes, const GameReader& read_game = of_game);

    /// A hash of the layouts and Olmec's room. It is the same on any processor.
    std::uint64_t get_hash() const;

    Origin origin() const;
    Theme theme() const { return theme_; }

    /// Throws `std::invalid_argument` for a slot that the theme lacks, no layouts or too many, a wrong size,
    /// or a tile that is unknown or not allowed in the slot.
    void set(Theme theme, LayoutSlot slot, std::vector<std::string> layouts);
    void set(LayoutSlot slot, std::vector<std::string> layouts) { set(theme_, slot, std::move(layouts)); }

    /// Empty for a slot that the theme lacks. The reference is valid until the next `set`.
    const std::vector<std::string>& of(Theme theme, LayoutSlot slot) const;
    const std::vector<std::string>& of(LayoutSlot slot) const { return of(theme_, slot); }

    /// Returns the layout for the game's zero-based choice `index`. A slot with too few layouts repeats them
    /// in order.
    const std::string& at(Theme theme, LayoutSlot slot, int index) const;
    const std::string& at(LayoutSlot slot, int index) const { return at(theme_, slot, index); }

    /// In the order in which their Create events run.
    const std::vector<RoomInstance>& olmec_room() const;
    /// Returns the predefined instances of a GameMaker room, such as "rTitle", in the same order. Unless the
    /// layouts were read from the game, the room is a stand-in with the same objects at other positions.
    /// Throws `std::invalid_argument` for an unknown `room_name`.
    const std::vector<RoomInstance>& get_room_instances(std::string_view room_name) const;

    /// Returns the replacements for the original game's literals that make it select from these layouts.
    std::vector<ScriptLiteral> script_literals() const;

    /// Whether both hold the same layouts and the same room.
    bool operator==(const Layouts& other) const;

private:
    struct Data;
    explicit Layouts(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
    Theme theme_ = Theme::jungle;
};

}  // namespace plumbline
