#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace plumbline {

/// The first two arguments of `CreateProcessW`.
struct CommandLine {
    std::filesystem::path executable;
    std::wstring text;
};

/// Quotes `arguments` so that `program` receives each of them unchanged. A batch file runs in cmd.exe, and
/// throws `InputError` for an argument that cmd.exe would alter.
CommandLine make_command_line(const std::filesystem::path& program, std::span<const std::string> arguments);

}  // namespace plumbline
