#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "support/error.hpp"

namespace plumbline {

/// An option or positional argument. Commands describe options as data, so that only main.cpp compiles CLI11.
struct Option {
    /// A `bool` is a flag. A vector is a repeatable option, or takes all the remaining positional arguments.
    using Target = std::variant<bool*, int*, std::optional<int>*, std::optional<double>*, std::string*,
                                std::optional<std::string>*, std::filesystem::path*,
                                std::vector<std::string>*, std::vector<std::filesystem::path>*>;

    std::string names;  ///< "-o,--output", or "SCENARIO" for a positional argument.
    Target target;      ///< Keeps its value if the option is not given.
    std::string help;
    std::string value_name{};  ///< Shown in the help, such as "FILE".
    bool required = false;
    std::vector<std::string> choices{};  ///< The allowed values. If empty, any value is allowed.
    std::optional<int> minimum{};
    std::string environment_variable{};  ///< A variable that supplies the value if the option is not given.
};

struct Usage {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::string examples{};  ///< Shown at the end of the help.
};

/// A subcommand of the program. Each subcommand has its own source file and an entry in commands.hpp.
class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    /// Returns the command's options, whose targets point to members of this object.
    virtual Usage get_usage() = 0;

    /// Called after the options are parsed. An `InputError` exits with status 2, and `Unmodelled` with status
    /// 3.
    virtual ExitStatus run() = 0;
};

inline Option make_number_option(const char* name, Option::Target target, const char* help,
                                 const char* value_name, int minimum = 1) {
    return {.names = name, .target = target, .help = help, .value_name = value_name, .minimum = minimum};
}

inline Option make_game_option(std::filesystem::path& game) {
    return {.names = "--game",
            .target = &game,
            .help = "Your copy of Spelunky.exe 1.1",
            .value_name = "EXE",
            .environment_variable = "SPELUNKY_EXE"};
}

inline Option make_first_frame_option(int& first_frame) {
    return {
        .names = "--first-frame",
        .target = &first_frame,
        .help =
            "The frame of a .jsonl trace that is step 0 (default: detected after the menus, otherwise 241)",
        .value_name = "N",
        .minimum = 0};
}

inline Option make_jobs_option(int& jobs) {
    return {.names = "-j,--jobs",
            .target = &jobs,
            .help = "Number of parallel jobs (default: one per processor)",
            .value_name = "N",
            .minimum = 1};
}

}  // namespace plumbline
