#pragma once

#include "core/canvas.hpp"

namespace plumbline::engine {

/// Draws the page of the credits with `page_number`, from 1 to 6.
void draw_credit_page(Canvas& canvas, int page_number);

}  // namespace plumbline::engine
