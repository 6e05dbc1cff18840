#pragma once

#include "../protocol.hpp"

/// Input reaches the game through the event handlers that its window calls for Windows messages.
namespace plumbline::probe {

/// Makes the runner read the mouse position that `send_input` last set, instead of the desktop's.
void install_mouse_hooks();

/// Makes the runner find no joystick, whatever is connected to the machine.
void hide_joysticks();

void send_input(const InputEvent& input);

}  // namespace plumbline::probe
