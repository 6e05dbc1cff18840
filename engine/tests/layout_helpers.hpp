#pragma once

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>

namespace plumbline {

/// Returns a room layout that ends with `rows`, and is otherwise empty.
inline std::string make_room_layout(const std::string& rows) {
    return std::string(80 - rows.size(), '0') + rows;
}

inline auto throws_invalid_argument(const std::string& expected_text) {
    return ::testing::ThrowsMessage<std::invalid_argument>(::testing::HasSubstr(expected_text));
}

}  // namespace plumbline
