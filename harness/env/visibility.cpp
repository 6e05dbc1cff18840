#include "env/visibility.hpp"

#include <cmath>

namespace plumbline::env {

void LitCells::add_circle(double centre_column, double centre_row, double radius) {
    for (std::size_t row = 0; row < grid_row_count; ++row) {
        const double dy = static_cast<double>(row) + 0.5 - centre_row;
        for (int column = 0; std::fabs(dy) <= radius && column < grid_column_count; ++column) {
            const double dx = column + 0.5 - centre_column;
            if (dx * dx + dy * dy <= radius * radius) row_masks_[row] |= 1U << column;
        }
    }
}

}  // namespace plumbline::env
