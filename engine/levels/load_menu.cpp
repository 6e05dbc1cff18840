// The menu of `rLoadLevel`, in which the user types or selects the name of a custom level.
#include "levels/load_menu.hpp"

#include <ranges>

#include "levels/custom_level.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

constexpr int names_per_page = 10, first_name_y = 112, name_height = 8;

/// Returns the names that the menu lists. A name that starts with `!` is hidden, and the file `.lvl` ends the
/// list.
std::vector<std::string_view> list_level_names(const Game& game) {
    std::vector<std::string_view> names;
    for (std::string_view name : game.program.level_files.get_files() | std::views::keys) {
        if (name.starts_with('!')) continue;
        name.remove_suffix(level_file_extension.size());
        if (!name.empty() || !names.empty()) names.push_back(name);
        if (name.empty()) break;
    }
    return names;
}

int count_menu_pages(const Game& game) {
    return (static_cast<int>(list_level_names(game).size()) + names_per_page - 1) / names_per_page;
}

/// Returns the character that `key` appends to the name, or 0.
char get_typed_character(KeyCode key, bool is_shift_held) {
    constexpr KeyCode key_period = 190, key_slash = 191;
    constexpr std::array<char, 10> shifted_digits{')', '!', '@', 0, '$', '%', 0, '&', 0, '('};
    const auto character = static_cast<char>(key);
    if (key >= '0' && key <= '9') return is_shift_held ? shifted_digits[key - std::size_t{'0'}] : character;
    if (key == ' ' || (key >= 'A' && key <= 'Z')) return character;
    if (key == key_period) return '.';
    return key == key_slash ? '?' : '\0';
}

/// Returns the room pixel under the mouse. The menu's view is at the room's corner.
Box get_mouse_pixel(const Game& game) {
    const Settings& settings = game.program.settings;
    return make_pixel_box(round(Real{game.devices.mouse_x} / settings.screen_scale),
                          round(Real{game.devices.mouse_y} / settings.screen_scale));
}

/// The button exists exactly while the menu is shown, so it handles the events of all the menu's objects.
struct LoadButton : Instance {
    int page = 1;
    int error_steps = 0;  ///< The steps for which the menu still says that the level does not exist.

    void on_input(Game& game) {
        const SwitchStates& keys = game.devices.keys;
        if (keys.was_pressed(key_up) && game.find_first(oPageUp) != nullptr) turn_to_previous_page(game);
        if (keys.was_pressed(key_down) && game.find_first(oPageDown) != nullptr) turn_to_next_page(game);
        if (keys.was_any_pressed()) handle_key(game, game.devices.current_key);
        if (!destroyed && !game.is_leaving_room()) handle_mouse(game);
    }

    /// Quirk: Escape loads the level if it was not the last key pressed, or was released within the step.
    void on_step(Game& game) {
        if (error_steps > 0) --error_steps;
        if (game.devices.keys.was_pressed(key_escape)) load_typed_level(game);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), page, error_steps); }

private:
    void handle_key(Game& game, KeyCode key) {
        if (key == key_enter) return load_typed_level(game);
        if (key == key_escape) {
            game.program.is_level_started = false;
            game.program.title_start = TitleStart::rope;
            return game.go_to_room(rTitle);
        }
        std::string& name = game.program.custom_levels.typed_name;
        if ((key == key_backspace || key == key_delete) && !name.empty()) name.pop_back();
        if (const char character = get_typed_character(key, game.devices.keys.is_held(key_shift)))
            name += character;
        clear_selection(game);
    }

    void handle_mouse(Game& game) {
        constexpr auto left_button = std::to_underlying(MouseButton::left);
        const Box pixel = get_mouse_pixel(game);
        const bool is_under_mouse = game.find_first_covering(object, pixel) != nullptr;
        if (!is_under_mouse) {
            switch_sprite(sLoadButton);
        } else if (game.devices.mouse_buttons.was_pressed(left_button)) {
            switch_sprite(sLoadButtonPressed);
        }
        if (!game.devices.mouse_buttons.was_released(left_button)) return;
        if (game.find_first_covering(oPageUp, pixel) != nullptr) turn_to_previous_page(game);
        if (game.find_first_covering(oPageDown, pixel) != nullptr) turn_to_next_page(game);
        if (Instance* row = game.find_first_covering(oMenuSel, pixel)) select_row(game, *row);
        if (sprite == sLoadButtonPressed) load_typed_level(game);
        switch_sprite(sLoadButton);
    }

    void turn_to_previous_page(Game& game) {
        if (--page < 1) throw_original_error("the level menu draws page 0");
        clear_selection(game);
        game.activate_instances(oPageDown);
        if (page == 1) game.deactivate_instances(get_family(oPageUp));
    }

    void turn_to_next_page(Game& game) {
        ++page;
        clear_selection(game);
        game.activate_instances(oPageUp);
        if (page >= count_menu_pages(game)) game.deactivate_instances(get_family(oPageDown));
    }

    void select_row(Game& game, Instance& row) const {
        const int row_number = (page - 1) * names_per_page + floor((row.y - first_name_y) / name_height);
        const auto index = static_cast<std::size_t>(row_number);
        const std::vector<std::string_view> names = list_level_names(game);
        if (index >= names.size()) return;
        game.program.custom_levels.typed_name = names[index];
        clear_selection(game);
        game.set_sprite(row, sMenuSelOn);
    }

    static void clear_selection(Game& game) {
        game.for_each_instance(oMenuSel, [&](Instance& row) { game.set_sprite(row, sMenuSelOff); });
    }

    void load_typed_level(Game& game) {
        constexpr int error_duration = 60;
        CustomLevelChain& chain = game.program.custom_levels;
        chain.first_name = chain.typed_name;
        if (!try_load_level_file(game, chain.typed_name)) error_steps = error_duration;
    }
};

}  // namespace

void open_load_room(Game& game) {
    CustomLevelChain& chain = game.program.custom_levels;
    game.program.keeps_score = false;
    game.program.message.clear_lines();
    game.run.level = 1;
    if (chain.is_active) {
        if (!try_load_level_file(game, chain.next_name)) game.go_to_room(rEndCustom);
        return;
    }
    game.create_instance(oLoadButton, 256, 64);
    chain.previous_name.clear();
    chain.typed_name = chain.first_name;
    game.deactivate_instances(get_family(oPageUp));
    if (count_menu_pages(game) <= 1) game.deactivate_instances(get_family(oPageDown));
}

void draw_load_menu(const Game& game, Canvas& canvas) {
    constexpr int heading_left = 32, list_left = 40, list_heading_y = 96;
    const auto* menu = instance_cast<LoadButton>(game.find_first(oLoadButton));
    if (menu == nullptr) return;
    canvas.draw_text(Font::small, heading_left, 64,
                     Text::concatenate(texts::typed_name_prefix, game.program.custom_levels.typed_name));
    canvas.draw_text(Font::small, list_left, list_heading_y, texts::level_list_heading, color_yellow);
    canvas.draw_text(Font::small, 224, list_heading_y,
                     Text::concatenate(menu->page, "/", count_menu_pages(game)), color_yellow);
    const bool has_error = menu->error_steps > 0;
    canvas.draw_text(Font::small, heading_left, 224,
                     has_error ? texts::level_not_found : texts::level_menu_prompt,
                     has_error ? color_red : color_yellow);
    const std::vector<std::string_view> names = list_level_names(game);
    const int first_index = (menu->page - 1) * names_per_page;
    for (int row = 0; row < names_per_page && first_index + row < std::ssize(names); ++row) {
        canvas.draw_text(Font::small, list_left, first_name_y + row * name_height,
                         Text::concatenate(names.begin()[first_index + row]));
    }
}

const EventTable event_tables::load_button = make_event_table<LoadButton>();

}  // namespace plumbline::engine
