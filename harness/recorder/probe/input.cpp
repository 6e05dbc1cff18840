#include "input.hpp"

#include "patch.hpp"
#include "runner.hpp"

namespace plumbline::probe {
namespace {

using runner::Address;
using runner::call_function;

constexpr Address key_down_handler = 0x5141c4, key_up_handler = 0x51432c, mouse_down_handler = 0x514394,
                  mouse_up_handler = 0x5143e8, wheel_up_handler = 0x514438, wheel_down_handler = 0x514470,
                  close_handler = 0x5144a8;

/// In pixels of the window's drawing region.
POINT mouse_position{};

BOOL WINAPI get_mouse_position(POINT* position) {
    *position = mouse_position;
    return TRUE;
}

/// Replaces the runner's conversion from desktop coordinates, which depends on the size of the display.
void DELPHI convert_to_region(std::int32_t x, std::int32_t y, std::int32_t* region_x,
                              std::int32_t* region_y) {
    *region_x = x;
    *region_y = y;
}

/// Replaces `joyGetPos` and `joyGetPosEx`.
MMRESULT WINAPI report_unplugged_joystick(UINT, void*) { return JOYERR_UNPLUGGED; }

// No handler reads its object, its sender, the modifier keys or the position of a click.

void call_key_handler(Address handler, std::uint16_t key) { call_function(handler, 0, 0, &key, 0); }

void call_mouse_handler(Address handler, MouseButton button) {
    call_function(handler, 0, 0, static_cast<std::int32_t>(button), 0, 0, 0);
}

}  // namespace

void install_mouse_hooks() {
    redirect_call(0x460660, get_mouse_position);
    write_branch(0x49b6b4, jump_opcode, runner::get_address(convert_to_region));
}

void hide_joysticks() {
    for (const Address import_address : {0x70d354, 0x70d358})
        overwrite_value(import_address, runner::get_address(report_unplugged_joystick));
}

void send_input(const InputEvent& input) {
    bool handler_result = false;
    switch (input.type) {
        using enum InputEvent::Type;
        case press_key: call_key_handler(key_down_handler, input.key); break;
        case release_key: call_key_handler(key_up_handler, input.key); break;
        case press_mouse: call_mouse_handler(mouse_down_handler, input.mouse_button); break;
        case release_mouse: call_mouse_handler(mouse_up_handler, input.mouse_button); break;
        case move_mouse: mouse_position = {input.x, input.y}; break;
        case wheel_up: call_function(wheel_up_handler, 0, 0, 0, &handler_result, &mouse_position); break;
        case wheel_down: call_function(wheel_down_handler, 0, 0, 0, &handler_result, &mouse_position); break;
        case close_window: call_function(close_handler, 0, 0, &handler_result); break;
    }
}

}  // namespace plumbline::probe
