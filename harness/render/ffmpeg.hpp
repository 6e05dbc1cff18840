#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"
#include "support/process.hpp"

namespace plumbline {

/// A running `ffmpeg` or `ffprobe`. Every failure throws an `InputError` that names `media_file`.
class FfmpegProcess {
public:
    /// The first of `arguments` is the program.
    FfmpegProcess(std::vector<std::string> arguments, std::filesystem::path media_file);

    void write(std::string_view bytes);

    /// Appends some of the program's output to `buffer`. Returns false if the program has ended successfully.
    bool read(std::string& buffer);

    /// Ends the program's input, and waits until the program ends successfully.
    void finish();

private:
    [[noreturn]] void throw_failure() const;

    std::string program_;
    std::filesystem::path media_file_;
    TemporaryDirectory log_directory_;
    ChildProcess process_;
};

}  // namespace plumbline
