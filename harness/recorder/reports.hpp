#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "recorder/protocol.hpp"

namespace plumbline {

/// The game cannot play a scenario. Unless it is a `GameProcessError`, a retry would fail in the same way.
class GameError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The game process hung or exited. Under Wine this happens occasionally, independent of the scenario.
class GameProcessError : public GameError {
public:
    using GameError::GameError;
};

/// Splits the probe's output into its reports.
class ReportReader {
public:
    /// `fill_buffer` appends more of the probe's output to its argument, or throws.
    explicit ReportReader(std::function<void(std::string&)> fill_buffer)
        : fill_buffer_(std::move(fill_buffer)) {}

    /// Advances to the next report. Throws `GameError` if it is a failure report.
    protocol::ReportType next();

    /// Returns the unread part of the current report, which is valid until the next call of `next`.
    protocol::Reader& get_body() { return body_; }

private:
    std::string_view read_bytes(std::size_t size);

    std::function<void(std::string&)> fill_buffer_;
    std::string buffer_;
    std::size_t read_offset_ = 0;
    protocol::Reader body_;
};

}  // namespace plumbline
