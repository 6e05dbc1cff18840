#pragma once

#include <cstdint>

#include "core/canvas.hpp"

namespace plumbline::engine {

/// The player's effects that are only drawn: flashing while invincible, and turning red from blood.
class PlayerAppearance {
public:
    bool is_hidden() const { return is_hidden_; }
    Color get_color() const { return redness_ > 0 ? make_color(200 + redness_, 0, 0) : color_white; }

    void start_flashing(std::uint8_t steps) { flash_steps_ = steps; }
    void update_flashing() {
        is_hidden_ = flash_steps_ > 0 && !is_hidden_;
        if (flash_steps_ > 0) --flash_steps_;
    }

    void add_blood() {
        if (redness_ < max_redness) redness_ += redness_increment;
        is_redness_fading_ = false;
    }
    void update_redness() {
        if (redness_ == 0) return;
        if (is_redness_fading_) {
            redness_ -= redness_increment;
        } else if (redness_ < min_peak_redness) {
            redness_ += redness_increment;
        } else {
            is_redness_fading_ = true;
        }
    }

    void serialize(gm::BinarySerializer& serializer) {
        serializer(flash_steps_, redness_, is_hidden_, is_redness_fading_);
    }

private:
    static constexpr std::uint8_t redness_increment = 5, min_peak_redness = 20, max_redness = 55;

    std::uint8_t flash_steps_ = 0, redness_ = 0;
    bool is_hidden_ = false, is_redness_fading_ = false;
};

}  // namespace plumbline::engine
