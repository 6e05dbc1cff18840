#include "report/console.hpp"

#include <cstdlib>
#include <format>

#include "support/system/system.hpp"

namespace plumbline {

std::string_view get_environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string apply_status_colour(ExitStatus status, std::string_view text) {
    static const bool is_colour_enabled = enable_escape_sequences(stdout) &&
                                          get_environment_variable("NO_COLOR").empty() &&
                                          get_environment_variable("TERM") != "dumb";
    if (!is_colour_enabled) return std::string(text);
    constexpr int red = 31, green = 32, yellow = 33;
    return std::format("\x1b[1;{}m{}\x1b[0m",
                       status == ExitStatus::ok           ? green
                       : status == ExitStatus::unmodelled ? yellow
                                                          : red,
                       text);
}

}  // namespace plumbline
