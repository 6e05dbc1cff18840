// Each hook replaces calls of one of the runner's drawing routines, reports the arguments, and then calls the
// routine. The hooks cover the Draw stage and every drawing function that the game's GML calls.
#include "draw_capture.hpp"

#include <initializer_list>
#include <unordered_map>
#include <utility>

#include "channel.hpp"
#include "patch.hpp"
#include "runner.hpp"

namespace plumbline::probe {
namespace {

using runner::access_memory;
using runner::Address;
using runner::call_function;

constexpr std::int32_t no_resource = -1, window_surface = -1, white = 0xffffff;

bool is_capturing = false;
/// The index of each sprite and of each background, by its address. The game creates and frees none.
std::unordered_map<Address, std::int32_t> resource_indices;

void index_resources(Address table) {
    for (std::int32_t index = 0; const Address resource : runner::get_array<Address>(table))
        resource_indices[resource] = index++;
}

void report_call(DrawCallType type, Address resource, std::string_view text, auto... numbers) {
    if (!is_capturing) return;
    protocol::Writer& report = begin_report(protocol::ReportType::draw_call).write(type);
    report.write(resource == 0 ? no_resource : resource_indices.at(resource)).write_text(text);
    (report.write(static_cast<double>(numbers)), ...);
    send_report(report);
}

/// The runner stores the current colour as 0xAARRGGBB.
std::uint32_t get_draw_color() { return __builtin_bswap32(access_memory<std::uint32_t>(0x58d344)) >> 8U; }
double get_draw_alpha() { return access_memory<double>(0x58d348); }

bool DELPHI set_target(std::int32_t surface) {
    report_call(DrawCallType::target, 0, {}, surface);
    return call_function<bool>(0x4a0e30, surface);
}

bool DELPHI reset_target() {
    report_call(DrawCallType::target, 0, {}, window_surface);
    return call_function<bool>(0x4a0f6c);
}

void DELPHI set_view(double angle, double height, double width, double y, double x) {
    if (is_capturing && angle != 0) report_failure("a trace cannot hold a draw call with a rotated view");
    report_call(DrawCallType::view, 0, {}, x, y, width, height);
    call_function(0x4a2440, angle, height, width, y, x);
}

void DELPHI set_room_view(double angle, double height, double width, double y, double x) {
    if (is_capturing) report_failure("a trace cannot hold the draw calls of a room without a view");
    call_function(0x4a2440, angle, height, width, y, x);
}

void DELPHI set_blend_mode(std::int32_t source, std::int32_t destination) {
    report_call(DrawCallType::blend, 0, {}, source, destination);
    call_function(0x4a1adc, source, destination);
}

void DELPHI clear_target(std::int32_t color) {
    report_call(DrawCallType::clear, 0, {}, color & white, 1);
    call_function(0x49caa8, color);
}

void DELPHI draw_background(Address background, std::uint8_t is_tiled_across, std::uint8_t is_tiled_down,
                            double alpha, std::int32_t color, double area_height, double area_width,
                            double area_y, double area_x, double y_scale, double x_scale, double y,
                            double x) {
    report_call(DrawCallType::background, background, {}, x, y, is_tiled_across != 0, is_tiled_down != 0,
                x_scale, y_scale, color & white, alpha);
    call_function(0x4a78c8, background, is_tiled_across, is_tiled_down, alpha, color, area_height, area_width,
                  area_y, area_x, y_scale, x_scale, y, x);
}

void DELPHI draw_tile(Address background, std::int32_t color, double alpha, double y_scale, double x_scale,
                      double y, double x, double height, double width, double top, double left) {
    report_call(DrawCallType::tile, background, {}, left, top, width, height, x, y, x_scale, y_scale,
                color & white, alpha);
    call_function(0x4a7804, background, color, alpha, y_scale, x_scale, y, x, height, width, top, left);
}

/// The runner wraps `frame`, and draws nothing for a sprite without frames.
void report_sprite(Address sprite, std::int32_t frame, auto... numbers) {
    const auto frame_count = access_memory<std::int32_t>(sprite + 4);
    if (frame_count > 0)
        report_call(DrawCallType::sprite, sprite, {}, (frame % frame_count + frame_count) % frame_count,
                    numbers...);
}

void DELPHI draw_plain_sprite(Address sprite, std::int32_t frame, double y, double x) {
    report_sprite(sprite, frame, x, y, 1, 1, 0, white, 1);
    call_function(runner::draw_plain_sprite_address, sprite, frame, y, x);
}

void DELPHI draw_sprite(Address sprite, std::int32_t frame, std::int32_t color, double alpha, double angle,
                        double y_scale, double x_scale, double y, double x) {
    report_sprite(sprite, frame, x, y, x_scale, y_scale, angle, color & white, alpha);
    call_function(runner::draw_sprite_address, sprite, frame, color, alpha, angle, y_scale, x_scale, y, x);
}

void DELPHI draw_rectangle(std::uint8_t is_outline, double bottom, double right, double top, double left) {
    report_call(DrawCallType::rectangle, 0, {}, left, top, right, bottom, get_draw_color(), get_draw_alpha(),
                is_outline);
    call_function(0x49d270, is_outline, bottom, right, top, left);
}

void DELPHI draw_circle(std::uint8_t is_outline, double radius, double y, double x) {
    report_call(DrawCallType::circle, 0, {}, x, y, radius, get_draw_color(), get_draw_alpha(), is_outline);
    call_function(0x49d844, is_outline, radius, y, x);
}

void DELPHI draw_text(runner::String text, std::int32_t line_height, std::int32_t width, double y, double x) {
    const auto font = access_memory<std::int32_t>(0x58f2b0);
    report_call(DrawCallType::text, 0, text.get_view(), font, x, y, get_draw_color(), get_draw_alpha());
    call_function(0x549908, text, line_height, width, y, x);
}

void DELPHI draw_surface(std::int32_t surface, double y, double x) {
    report_call(DrawCallType::surface, 0, {}, surface, x, y, 1, 1, white, 1);
    call_function(0x4a1010, surface, y, x);
}

void DELPHI draw_stretched_surface(std::int32_t surface, std::int32_t color, double alpha, double height,
                                   double width, double y, double x) {
    // Each entry of the runner's table of surfaces is a texture, a width, a height and a flag.
    const auto& entry = runner::get_array<std::array<std::int32_t, 4>>(0x6c7240)[surface];
    report_call(DrawCallType::surface, 0, {}, surface, x, y, width / entry[1], height / entry[2],
                color & white, alpha);
    call_function(0x4a10c0, surface, color, alpha, height, width, y, x);
}

template <typename Function>
void redirect_calls(std::initializer_list<Address> sites, Function* hook) {
    for (const Address site : sites) redirect_call(site, hook);
}

void install_draw_hooks() {
    index_resources(0x58d3d4);
    index_resources(0x58d3e0);
    redirect_call(0x556a2b, set_target);
    redirect_calls({0x4a0d6b, 0x556a50}, reset_target);
    redirect_calls({0x4bf8f0, 0x4bf9d8}, set_view);
    redirect_call(0x4bfa37, set_room_view);
    redirect_calls({0x4a1aa5, 0x4a1ab5, 0x4a1ac5, 0x4a1ad5, 0x553851}, set_blend_mode);
    redirect_calls({0x4befe3, 0x4bf888, 0x55386a}, clear_target);
    redirect_calls({0x4bf0b9, 0x4bf6c2}, draw_background);
    redirect_call(0x4bf48d, draw_tile);
    redirect_calls({0x4bf56f, 0x554b74}, draw_plain_sprite);
    redirect_calls({0x4bf5b6, 0x4bf753, 0x554c49}, draw_sprite);
    redirect_call(0x553936, draw_rectangle);
    redirect_call(0x553a08, draw_circle);
    redirect_call(0x55439e, draw_text);
    redirect_call(0x556aa2, draw_surface);
    redirect_call(0x556e42, draw_stretched_surface);
}

}  // namespace

void start_draw_capture() {
    if (resource_indices.empty()) install_draw_hooks();
    is_capturing = true;
}

void stop_draw_capture() { is_capturing = false; }

}  // namespace plumbline::probe
