#include "support/error.hpp"

#include <format>

#include "support/text.hpp"

namespace plumbline {

ExitStatus get_worse_status(ExitStatus a, ExitStatus b) {
    for (const ExitStatus status : {ExitStatus::bad_input, ExitStatus::mismatch, ExitStatus::unmodelled}) {
        if (a == status || b == status) return status;
    }
    return ExitStatus::ok;
}

InputError::InputError(const std::filesystem::path& file, std::string_view location, std::string_view message)
    : std::runtime_error(std::format("{}: {}{}{}", sanitize_line(file.string()), sanitize_line(location),
                                     location.empty() ? "" : ": ", message)) {}

}  // namespace plumbline
