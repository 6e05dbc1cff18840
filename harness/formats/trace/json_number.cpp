#include "formats/trace/json_number.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

namespace plumbline {

[[gnu::noinline]] std::optional<double> parse_json_number(std::string_view token) {
    while (!token.empty() && static_cast<unsigned char>(token.back()) <= ' ') token.remove_suffix(1);
    const std::size_t sign_length = token.starts_with('-') ? 1 : 0;
    if (sign_length == token.size() || token[sign_length] < '0' || token[sign_length] > '9') return {};

    double number = 0;
    const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), number);
    if (end != token.data() + token.size()) return {};
    // `from_chars` also reports an error on underflow, where `strtod` returns the nearest value.
    if (error != std::errc()) number = std::strtod(std::string(token).c_str(), nullptr);
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace plumbline
