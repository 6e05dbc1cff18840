
#include <CLI/CLI.hpp>
#include <cstdio>
#include <format>
#include <print>
#include <type_traits>

#include "cli/commands.hpp"
#include "plumbline/world.hpp"
#include "support/interrupt.hpp"
#include "support/system/system.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// Prevents CLI11 from parsing `060` as octal.
std::string strip_leading_zeros(std::string text) {
    const std::size_t first = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    while (text.size() > first + 1 && text[first] == '0' && text[first + 1] >= '0' && text[first + 1] <= '9')
        text.erase(first, 1);
    return text;
}

template <typename T>
constexpr bool is_integer_option = std::is_integral_v<T>;
template <typename T>
constexpr bool is_integer_option<std::optional<T>> = is_integer_option<T>;

template <typename T>
CLI::Option* bind_option(CLI::App& app, const Option& option, T& target) {
    CLI::Option* cli_option = app.add_option(option.names, target, option.help);
    return is_integer_option<T> ? cli_option->transform(strip_leading_zeros) : cli_option;
}

CLI::Option* bind_option(CLI::App& app, const Option& option, bool& target) {
    return app.add_flag(option.names, target, option.help);
}

template <typename T>
CLI::Option* bind_option(CLI::App& app, const Option& option, std::vector<T>& target) {
    // A repeatable option takes one value per occurrence, so that it does not consume the paths after it.
    return app.add_option(option.names, target, option.help)
        ->allow_extra_args(!option.names.starts_with('-'));
}

CLI::Validator make_minimum_validator(int minimum) {
    const auto check = [minimum](const std::string& text) {
        return std::strtod(text.c_str(), nullptr) >= minimum ? ""
                                                             : std::format("must be {} or more", minimum);
    };
    return {check, ""};
}

void add_command(CLI::App& program, const Usage& usage) {
    CLI::App& app = *program.add_subcommand(usage.name, usage.summary)->footer(usage.examples);
    for (const Option& option : usage.options) {
        CLI::Option* cli_option =
            std::visit([&](auto* target) { return bind_option(app, option, *target); }, option.target);
        cli_option->type_name(option.value_name)
            ->required(option.required)
            ->envname(option.environment_variable);
        if (!option.choices.empty()) cli_option->check(CLI::IsMember(option.choices));
        if (option.minimum) cli_option->check(make_minimum_validator(*option.minimum));
    }
}

ExitStatus report_fatal_error(ExitStatus status, std::string_view message) {
    std::fflush(stdout);
    std::print(stderr, "plumbline: {}\n", sanitize_text(message));
    return status;
}

ExitStatus dispatch_command(int argc, char** argv) {
    CLI::App program("A fidelity harness for Spelunky Classic 1.1.", "plumbline");
    program.set_version_flag("--version", "plumbline " PLUMBLINE_VERSION);
    program.require_subcommand(0, 1);
    program.allow_windows_style_options(false);  // An argument that starts with a slash is a path.
    program.footer(
        "Exit status: 0 all agrees, 1 a difference or a failed fact, 2 bad usage or input, 3 not modelled.");

    std::map<std::string, std::unique_ptr<Command>> commands;
    for (CommandFactory* factory : get_command_factories()) {
        auto command = factory();
        const Usage usage = command->get_usage();
        add_command(program, usage);
        commands[usage.name] = std::move(command);
    }
    if (argc > 1 && argv[1][0] != '-' && !commands.contains(argv[1])) {
        std::vector<std::string_view> names;
        names.reserve(commands.size());
        for (const auto& [name, command] : commands) names.emplace_back(name);
        throw InputError(
            std::format("unknown command {}; {}", quote_text(argv[1]), suggest_correction(argv[1], names)));
    }

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitStatus::ok : ExitStatus::bad_input;
    }
    if (program.get_subcommands().empty()) {
        std::print(stderr, "{}", program.help());
        return ExitStatus::bad_input;
    }
    return commands.at(program.get_subcommands().front()->get_name())->run();
}

ExitStatus run_program(int argc, char** argv) {
    initialize_process();
    try {
        const ExitStatus status = dispatch_command(argc, argv);
        throw_if_interrupted();
        return std::fflush(stdout) == 0
                   ? status
                   : report_fatal_error(ExitStatus::bad_input, "cannot write to standard output");
    } catch (const Interrupted& interrupted) {
        report_fatal_error(ExitStatus::bad_input, "interrupted");
        std::fflush(stderr);
        exit_by_signal(interrupted.signal);
    } catch (const Unmodelled& stop) {
        return report_fatal_error(ExitStatus::unmodelled, stop.what());
    } catch (const std::exception& error) {
        return report_fatal_error(ExitStatus::bad_input, error.what());
    }
}

}  // namespace
}  // namespace plumbline

// NOLINTNEXTLINE(bugprone-exception-escape): only a failure to print the error message can escape.
int main(int argc, char** argv) { return static_cast<int>(plumbline::run_program(argc, argv)); }
