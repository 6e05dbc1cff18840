#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace plumbline {

/// The program's exit status.
enum class ExitStatus : std::uint8_t {
    ok = 0,          ///< Every check passed.
    mismatch = 1,    ///< A difference or a failed fact.
    bad_input = 2,   ///< Bad usage or input.
    unmodelled = 3,  ///< A scenario reached a feature that the engine does not model.
};

/// Returns the status with the higher precedence: bad input, then a mismatch, then an unmodelled stop.
ExitStatus get_worse_status(ExitStatus a, ExitStatus b);

/// An error in user input. The program prints the message and exits with status 2.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// Formats the message as "FILE: LOCATION: MESSAGE". `location` is a line or a key and may be empty;
    /// `message` ends with the likely fix.
    InputError(const std::filesystem::path& file, std::string_view location, std::string_view message);
};

}  // namespace plumbline
