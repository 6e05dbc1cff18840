#include "support/system/windows/command_line.hpp"

#include <format>

#include "support/error.hpp"
#include "support/system/windows/win32.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// Quotes by the rules of the C runtime, in which backslashes are special only before a double quote.
std::string quote_argument(std::string_view argument) {
    std::string quoted = "\"";
    std::size_t backslash_count = 0;
    for (const char character : argument) {
        if (character == '"') quoted.append(backslash_count + 1, '\\');
        backslash_count = character == '\\' ? backslash_count + 1 : 0;
        quoted += character;
    }
    return quoted.append(backslash_count, '\\') + '"';
}

/// Whether `argument` is empty, or has a delimiter or an operator of cmd.exe.
bool needs_batch_quotes(std::string_view argument) {
    return argument.empty() || argument.find_first_of(" \t,;=&|<>^()") != std::string_view::npos;
}

std::string quote_batch_argument(std::string_view argument) {
    if (argument.find_first_of("%\"\r\n") != std::string_view::npos) {
        throw InputError(std::format(
            "a batch file cannot receive the argument {}, which has a percent sign, a double quote or a line "
            "break; run the program itself",
            quote_text(argument)));
    }
    return needs_batch_quotes(argument) ? quote_argument(argument) : std::string(argument);
}

std::filesystem::path get_command_interpreter() {
    wchar_t directory[MAX_PATH]{};
    GetSystemDirectoryW(directory, MAX_PATH);
    return std::filesystem::path(directory) / "cmd.exe";
}

}  // namespace

CommandLine make_command_line(const std::filesystem::path& program, std::span<const std::string> arguments) {
    const std::string extension = to_lower_case(program.extension().string());
    if (extension == ".bat" || extension == ".cmd") {
        std::string text = quote_batch_argument(program.string());
        for (const std::string& argument : arguments) text += ' ' + quote_batch_argument(argument);
        return {get_command_interpreter(), to_utf16(std::format("cmd.exe /d /v:off /s /c \"{}\"", text))};
    }
    std::string text = quote_argument(program.string());
    for (const std::string& argument : arguments) {
        const bool needs_quotes = argument.empty() || argument.find_first_of(" \t\n\"") != std::string::npos;
        text += ' ' + (needs_quotes ? quote_argument(argument) : argument);
    }
    return {program, to_utf16(text)};
}

}  // namespace plumbline
