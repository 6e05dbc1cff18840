#pragma once

namespace plumbline::probe {

/// Reports each of the game's draw calls, as it is made, until `stop_draw_capture`.
void start_draw_capture();
void stop_draw_capture();

}  // namespace plumbline::probe
