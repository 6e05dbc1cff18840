#include "channel.hpp"

#include <windows.h>

#include <cstdlib>

namespace plumbline::probe {
namespace {

constexpr std::size_t batch_bytes = 1 << 16;
constexpr DWORD max_flush_interval_ms = 250;

protocol::Writer current_report, output_buffer;
DWORD last_flush_ms = 0;

/// Bypasses the game's exit routine, which writes files and can hang.
[[noreturn]] void terminate_process() {
    TerminateProcess(GetCurrentProcess(), 0);
    std::abort();
}

void flush_output() {
    for (std::string_view remaining = output_buffer.get_bytes(); !remaining.empty();) {
        DWORD written = 0;
        if (!WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), remaining.data(), remaining.size(), &written,
                       nullptr))
            terminate_process();
        remaining.remove_prefix(written);
    }
    output_buffer.clear();
    last_flush_ms = GetTickCount();
}

std::string receive_bytes(std::size_t size) {
    std::string bytes(size, '\0');
    for (DWORD filled = 0, read_count = 0; filled < size; filled += read_count) {
        const bool succeeded =
            ReadFile(GetStdHandle(STD_INPUT_HANDLE), &bytes[filled], size - filled, &read_count, nullptr);
        if (!succeeded || read_count == 0) terminate_process();
    }
    return bytes;
}

}  // namespace

std::string receive_job() {
    flush_output();
    return receive_bytes(protocol::Reader(receive_bytes(sizeof(std::uint32_t))).read<std::uint32_t>());
}

protocol::Writer& begin_report(protocol::ReportType report) {
    current_report.clear();
    return current_report.write(report);
}

void send_report(const protocol::Writer& report) {
    output_buffer.write_text(report.get_bytes());
    if (output_buffer.get_bytes().size() >= batch_bytes) flush_output();
}

void flush_if_due() {
    if (GetTickCount() - last_flush_ms >= max_flush_interval_ms) flush_output();
}

void report_failure(std::string_view message) {
    send_report(begin_report(protocol::ReportType::failure).write_text(message));
    flush_output();
    terminate_process();
}

}  // namespace plumbline::probe
