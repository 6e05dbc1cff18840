#include "gm/trigonometry.hpp"

#include "gm/x87.hpp"

namespace plumbline::gm {
namespace {

constexpr x87::Extended pi{0xC90F'DAA2'2168'C235, -62};
constexpr x87::Extended radians_per_degree{0x8EFA'3512'94E9'C8AE, -69};
constexpr x87::Extended degrees_per_radian{0xE52E'E0D3'1E0F'BDC3, -58};

Rotation make_rotation_from_radians(double radians) {
    const auto [cos, sin] = x87::compute_cos_sin(radians);
    return {Real{store_double(cos)}, Real{store_double(sin)}};
}

}  // namespace

Rotation make_rotation(Real degrees) {
    return make_rotation_from_radians(multiply(x87::load_double(degrees.to_double()), radians_per_degree));
}

Rotation make_shape_rotation(Real degrees) {
    return make_rotation_from_radians(multiply(x87::load_double(degrees.to_double()), pi) / 180);
}

Real compute_direction(Real dx, Real dy) {
    if (dx.to_double() == 0) return dy.to_double() > 0 ? 270 : dy.to_double() < 0 ? 90 : 0;
    const double clockwise = divide(
        x87::load_double(multiply(x87::arctan(dy.to_double(), dx.to_double()), x87::load_double(180))), pi);
    return Real{clockwise > 0 ? 360 - clockwise : -clockwise};
}

Real compute_sine(Real radians) { return make_rotation_from_radians(radians.to_double()).sin; }

Real compute_arctan_degrees(Real slope) {
    return Real{
        multiply(x87::load_double(store_double(x87::arctan(slope.to_double(), 1))), degrees_per_radian)};
}

}  // namespace plumbline::gm
