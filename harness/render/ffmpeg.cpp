#include "render/ffmpeg.hpp"

#include <format>
#include <utility>

#include "support/error.hpp"
#include "support/system/system.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::chrono::minutes ffmpeg_timeout(10);
constexpr std::string_view log_file_name = "log";

ProcessOptions make_ffmpeg_options(std::vector<std::string> arguments,
                                   const std::filesystem::path& media_file,
                                   const std::filesystem::path& log_path) {
    if (!find_program(arguments.front())) {
        throw InputError(media_file, "",
                         std::format("needs the program {}, which is not on PATH; install the package ffmpeg",
                                     arguments.front()));
    }
    arguments.insert(arguments.begin() + 1, {"-loglevel", "error"});
    return {.arguments = std::move(arguments), .log_path = log_path, .uses_pipes = true};
}

}  // namespace

FfmpegProcess::FfmpegProcess(std::vector<std::string> arguments, std::filesystem::path media_file)
    : program_(arguments.front()),
      media_file_(std::move(media_file)),
      process_(make_ffmpeg_options(std::move(arguments), media_file_, log_directory_ / log_file_name)) {}

void FfmpegProcess::write(std::string_view bytes) {
    if (!process_.write(bytes, ffmpeg_timeout)) throw_failure();
}

bool FfmpegProcess::read(std::string& buffer) {
    if (process_.read(buffer, ffmpeg_timeout)) return true;
    finish();
    return false;
}

void FfmpegProcess::finish() {
    process_.close_input();
    if (process_.wait_for_exit(ffmpeg_timeout) != 0) throw_failure();
}

void FfmpegProcess::throw_failure() const {
    const std::string log = read_file(log_directory_ / log_file_name);
    const std::string_view lines = trim_whitespace(log);
    throw InputError(media_file_, "",
                     std::format("{} failed: {}", program_,
                                 lines.empty() ? "it was killed or it timed out"
                                               : sanitize_line(lines.substr(0, lines.find('\n')))));
}

}  // namespace plumbline
