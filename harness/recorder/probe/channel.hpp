#pragma once

#include <string>
#include <string_view>

#include "../protocol.hpp"

namespace plumbline::probe {

/// Flushes buffered reports, and waits for the next job. Terminates the process if the recorder has exited.
std::string receive_job();

/// Starts a report, which the caller fills and passes to `send_report`. Each call reuses the same writer.
protocol::Writer& begin_report(protocol::ReportType report);
void send_report(const protocol::Writer& report);

/// Flushes buffered reports if the last flush was 250 ms ago or more, so that the recorder does not time out.
void flush_if_due();

[[noreturn]] void report_failure(std::string_view message);

}  // namespace plumbline::probe
