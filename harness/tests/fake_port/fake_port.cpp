// fake_port SCRIPT INPUT TRACE: a scripted port for the tests of --engine, which needs no shell.
//
// SCRIPT is a file of commands that are separated by "; ". In a command, $input is the path INPUT, $name its
// file name, $frames the frame count of the replay INPUT, and $pid the process id.
//
//   read FILE        loads the text        write        writes the text to TRACE
//   play             loads the engine's trace of INPUT
//   head N           keeps N lines         replace A B  replaces every A with B
//   print TEXT       prints a line         flood        prints lines forever
//   touch FILE       creates a file        await FILE   waits until a file exists
//   lock FILE        locks a file          sleep        waits forever
//   spawn SCRIPT     runs another script in a child process, and waits for it
//   echo             prints INPUT and TRACE, and copies standard input to standard output
//   exit N           exits with status N   crash        ends as after an access violation
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <ranges>
#include <sstream>
#include <string>
#include <thread>

#include "support/file_lock.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

void wait_for_file(const std::filesystem::path& file) {
    while (!exists(file)) std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

std::string keep_lines(const std::string& text, int line_count) {
    std::size_t size = 0;
    for (int line = 0; line < line_count; ++line) size = text.find('\n', size) + 1;
    return text.substr(0, size);
}

class FakePort {
public:
    FakePort(std::string input, std::string trace) : input_(std::move(input)), trace_(std::move(trace)) {}

    void run_command(const std::string& command) {
        const std::string verb = command.substr(0, command.find(' '));
        const std::string operand =
            expand_variables(command.substr(std::min(verb.size() + 1, command.size())));
        if (!edit_text(verb, operand) && !control_process(verb, operand))
            throw std::invalid_argument("unknown command: " + command);
    }

private:
    std::string expand_variables(std::string text) const {
        if (text.contains("$frames")) {
            const std::string replay = read_file(input_);
            const std::string_view key = "\nframes ";
            text = replace_all(text, "$frames",
                               std::to_string(std::stoi(replay.substr(replay.find(key) + key.size()))));
        }
        text = replace_all(text, "$pid", std::to_string(getpid()));
        text = replace_all(text, "$name", std::filesystem::path(input_).filename().string());
        return replace_all(text, "$input", input_);
    }

    bool edit_text(const std::string& verb, const std::string& operand) {
        if (verb == "read") {
            text_ = read_file(operand);
        } else if (verb == "play") {
            ChildProcess engine(
                {.arguments = {PLUMBLINE_PROGRAM, "run", input_, "-o", "-"}, .uses_pipes = true});
            while (engine.read(text_, std::chrono::minutes(10))) {
            }
        } else if (verb == "head") {
            text_ = keep_lines(text_, std::stoi(operand));
        } else if (verb == "replace") {
            text_ = replace_all(text_, operand.substr(0, operand.find(' ')),
                                operand.substr(operand.find(' ') + 1));
        } else if (verb == "write") {
            write_file(trace_, text_);
        } else {
            return false;
        }
        return true;
    }

    bool control_process(const std::string& verb, const std::string& operand) {
        if (verb == "print") {
            std::cout << operand << '\n' << std::flush;
        } else if (verb == "flood") {
            while (std::cout << "y\n") {
            }
        } else if (verb == "echo") {
            std::ostringstream text;  // The parent reads nothing until it has written everything.
            text << input_ << '\n' << trace_ << '\n' << std::cin.rdbuf();
            std::cout << text.view() << std::flush;
        } else if (verb == "touch") {
            write_file(operand, "");
        } else if (verb == "await") {
            wait_for_file(operand);
        } else if (verb == "lock") {
            lock_ = lock_file(operand, FileLock::Mode::shared);
        } else if (verb == "sleep") {
            std::this_thread::sleep_for(std::chrono::hours(1));
        } else if (verb == "spawn") {
            // Unlike a `ChildProcess`, this child survives its parent.
            // NOLINTNEXTLINE(bugprone-command-processor)
            std::exit(std::system(('"' + get_executable_path().string() + "\" " + operand + " - -").c_str()));
        } else if (verb == "exit") {
            std::exit(std::stoi(operand));
        } else if (verb == "crash") {
            std::signal(SIGSEGV, SIG_DFL);  // Sanitizers install a handler.
            is_windows ? std::_Exit(static_cast<int>(0xC0000005)) : static_cast<void>(std::raise(SIGSEGV));
        } else {
            return false;
        }
        return true;
    }

    std::string input_, trace_, text_;
    std::unique_ptr<FileLock> lock_;
};

}  // namespace
}  // namespace plumbline

// NOLINTNEXTLINE(bugprone-exception-escape): an invalid script is a fault of the test.
int main(int argc, char** argv) {
    using namespace std::string_view_literals;
    plumbline::initialize_process();
    if (argc != 4) return 2;
    plumbline::FakePort port(argv[2], argv[3]);
    const std::string script = plumbline::read_file(argv[1]);
    for (const auto command : std::views::split(script, "; "sv))
        port.run_command(std::string(std::string_view(command)));
}
