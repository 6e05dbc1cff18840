// Tests of the behaviour that each operating system implements separately.
#include <gmock/gmock.h>

#include <chrono>
#include <format>
#include <thread>

#include "support/base64.hpp"
#include "support/file_lock.hpp"
#include "support/process.hpp"
#include "support/sha256.hpp"
#include "tests/project.hpp"

namespace plumbline::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using CommandWords = std::vector<std::string>;

constexpr std::chrono::minutes process_timeout(2);

/// Returns false if `condition` is still false after `process_timeout`.
bool wait_until(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + process_timeout;
    while (!condition() && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return condition();
}

class SystemInterface : public Project {
protected:
    /// Returns the output of a process that echoes two arguments and then `input`.
    std::string run_echo(const std::string& first, const std::string& second, std::string_view input = "") {
        write_file(directory_ / "script", "echo");
        ChildProcess process({.arguments = {PLUMBLINE_FAKE_PORT, "script", first, second},
                              .working_directory = directory_.get_path(),
                              .uses_pipes = true});
        EXPECT_TRUE(process.write(input, process_timeout));
        process.close_input();
        std::string output;
        while (process.read(output, process_timeout)) {
        }
        return output;
    }

    /// Starts `verify` with a port that starts a child of its own. Both hold a lock on the file `alive`.
    ChildProcess start_blocked_verification() const {
        write_file(directory_ / "alive", "");
        write_file(directory_ / "child", "lock alive; touch started; sleep");
        return ChildProcess({.arguments = {PLUMBLINE_PROGRAM, "verify", "--engine",
                                           make_port_command("lock alive; spawn child")},
                             .working_directory = directory_.get_path(),
                             .environment = {{"TMPDIR", directory_.get_path().string()}}});
    }

    bool have_ports_exited() const {
        return try_lock_file(directory_ / "alive", FileLock::Mode::exclusive) != nullptr;
    }
};

TEST_F(SystemInterface, PassesArgumentsUnchanged) {
    for (const std::string argument :
         {"", "a b", R"(C:\dir ectory\)", R"(a\\"b\" "c)", "*", "%PATH% $HOME &|^", "\u00E9\u65E5\U0001F40D"})
        EXPECT_EQ(run_echo(argument, "last"), argument + "\nlast\n");
}

TEST_F(SystemInterface, PipesBinaryDataBeyondPipeCapacity) {
    std::string bytes;
    for (std::size_t index = 0; index < 3 * NativeProcess::pipe_bytes; ++index)
        bytes += static_cast<char>(index % 251);
    EXPECT_TRUE(run_echo("a", "b", bytes) == "a\nb\n" + bytes);
}

TEST_F(SystemInterface, TimesOutWhenChildDoesNotUsePipes) {
    write_file(directory_ / "script", "sleep");
    ChildProcess process({.arguments = {PLUMBLINE_FAKE_PORT, "script", "-", "-"},
                          .working_directory = directory_.get_path(),
                          .uses_pipes = true});
    std::string output;
    EXPECT_FALSE(process.read(output, ChildProcess::Seconds(0.1)));
    EXPECT_FALSE(process.write(std::string(4 * NativeProcess::pipe_bytes, 'a'), ChildProcess::Seconds(0.1)));
}

TEST_F(SystemInterface, TerminatesPortAndItsChildWhenParentIsKilled) {
    const ChildProcess parent = start_blocked_verification();
    ASSERT_TRUE(wait_until([&] { return exists(directory_ / "started"); }));
    ASSERT_FALSE(have_ports_exited());
    const std::string id = std::to_string(parent.get_id());
    ChildProcess killer({.arguments = is_windows ? CommandWords{"taskkill", "/f", "/pid", id}
                                                 : CommandWords{"sh", "-c", "kill -s KILL " + id}});
    ASSERT_EQ(killer.wait_for_exit(process_timeout), 0);
    EXPECT_TRUE(wait_until([&] { return have_ports_exited(); }));
}

TEST_F(SystemInterface, GrantsSharedLocksAndOneExclusiveLock) {
    using enum FileLock::Mode;
    for (const fs::path& path : {directory_.get_path(), directory_ / "golden/swim.json"}) {
        std::unique_ptr<FileLock> lock = lock_file(path, shared);
        EXPECT_TRUE(try_lock_file(path, shared));
        EXPECT_FALSE(try_lock_file(path, exclusive));
        lock.reset();
        lock = lock_file(path, exclusive);
        EXPECT_FALSE(try_lock_file(path, shared));
    }
    EXPECT_THAT(capture_input_error([&] { lock_file(directory_ / "missing", shared); }),
                HasSubstr("cannot be locked"));
}

TEST_F(SystemInterface, AcceptsNativePathsWithSpacesAndAccents) {
    const fs::path root = directory_ / "caf\u00E9 \u65E5\u672C";
    const fs::path port = root / fs::path(PLUMBLINE_FAKE_PORT).filename();
    fs::create_directory(root);
    fs::copy_file(PLUMBLINE_FAKE_PORT, port);
    add_scenario("\u00E9t\u00E9 1");
    for (const char* name : {"scenarios", "golden"}) fs::rename(directory_ / name, root / name);
    write_file(root / "script", "read $input; read " + (root / "golden" / "$name").string() + "; write");
    const std::string engine =
        std::format(R"("{}" "{}" {{scenario}} {{trace}})", port.string(), (root / "script").string());
    const fs::path report = root / "r\u00E9sum\u00E9.xml";
    for (int run = 0; run < 2; ++run) {  // The second run replaces the report.
        EXPECT_THAT(run_in_project({"verify", root.string(), "--engine", engine, "--junit", report.string()}),
                    ExitsWith(0, StdoutContains("2 of 2")));
    }
    EXPECT_THAT(read_file(report), HasSubstr("\u00E9t\u00E9 1"));
}

TEST_F(SystemInterface, AcceptsPathThatStartsWithSlash) {
    const std::string path =
        "/" + get_source_path("scenarios/water/swim.json").relative_path().generic_string();
    EXPECT_THAT(run_plumbline({"verify", path}), ExitsWith(0, StdoutContains("1 of 1")));
}

TEST_F(SystemInterface, AcceptsCheckoutWithCrlfLineEndings) {
    const std::string port = "read golden/swim.json; write";
    const std::vector<std::string> update{"--baseline", "baseline.json", "--update-baseline"};
    ASSERT_EQ(verify_with_script(port, update).status, 0);
    for (const char* file : {"scenarios/swim.json", "golden/swim.json", "baseline.json"})
        write_file(directory_ / file, replace_all(read_file(directory_ / file), "\n", "\r\n"));
    EXPECT_THAT(run_in_project({"verify"}), ExitsWith(0, StdoutContains("1 of 1")));
    EXPECT_THAT(verify_with_script(port, update), ExitsWith(0, StdoutContains("1 the same")));
}

TEST_F(SystemInterface, ReplacesUnmodifiedOutputWithCrlfLineEndings) {
    for (const auto& [arguments, file] :
         {std::pair{CommandWords{"run", "swim", "-o", "trace.json"}, "trace.json"},
          {CommandWords{"verify", "--junit", "junit.xml"}, "junit.xml"},
          {CommandWords{"fuzz", "--kind", "terrain", "--seeds", "1..1", "--write", "out"},
           "out/terrain-1.json"}}) {
        ASSERT_EQ(run_in_project(arguments).status, 0) << file;
        write_file(directory_ / file, replace_all(read_file(directory_ / file), "\n", "\r\n"));
        EXPECT_EQ(run_in_project(arguments).status, 0) << file;
    }
}

TEST_F(SystemInterface, RunsBatchFileWithLiteralArguments) {
    if (!is_windows) GTEST_SKIP() << "only Windows has batch files";
    write_file(directory_ / "my port.bat", "@echo off\r\nif exist %1 copy golden\\swim.json %2\r\n");
    const std::vector<std::string> arguments{"verify", "--engine", "'my port' {scenario} {trace}"};
    add_scenario("a&mkdir hacked");
    EXPECT_THAT(run_in_project(arguments), ExitsWith(0, StdoutContains("2 of 2")));
    EXPECT_FALSE(exists(directory_ / "hacked"));
    add_scenario("%PATH%");
    EXPECT_THAT(run_in_project(arguments), PrintsResult(2, "a batch file cannot receive the argument"));
}

TEST_F(SystemInterface, KeepsOpenFileThatCannotBeReplaced) {
    if (!is_windows) GTEST_SKIP() << "only Windows refuses to replace an open file";
    write_file(directory_ / "out/a.txt", "old");
    const InputFile reader(directory_ / "out/a.txt");
    EXPECT_THAT(capture_input_error([&] { write_file(directory_ / "out/a.txt", "new"); }),
                HasSubstr("close any program that has it open"));
    EXPECT_EQ(read_file(directory_ / "out/a.txt"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(directory_ / "out"), {}), 1);
}

TEST_F(SystemInterface, WritesToNulAndRejectsUncPath) {
    if (!is_windows) GTEST_SKIP() << "only Windows has these paths";
    EXPECT_EQ(run_in_project({"run", "swim", "-o", "NUL"}).status, 0);
    EXPECT_THAT(run_in_project({"verify", R"(\\?\C:\scenarios)"}),
                ExitsWith(2, StderrContains("map the share to a drive letter")));
}

TEST(TemporaryDirectory, RemovesReadOnlyEntries) {
    fs::path path;
    {
        const TemporaryDirectory directory;
        path = directory.get_path();
        write_file(path / "port/settings.cfg", "1");
        fs::permissions(path / "port/settings.cfg", fs::perms::owner_read);
        fs::permissions(path / "port", fs::perms::owner_read | fs::perms::owner_exec);
    }
    EXPECT_FALSE(exists(path));
}

TEST(Base64, PadsAndDoesNotWrapLines) {
    EXPECT_EQ(encode_base64(""), "");
    EXPECT_EQ(encode_base64("foob"), "Zm9vYg==");
    EXPECT_EQ(encode_base64(std::string(300, '\0')), std::string(400, 'A'));
}

TEST(Sha256, MatchesPublishedTestVector) {
    EXPECT_EQ(compute_sha256_hex("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

}  // namespace
}  // namespace plumbline::testing
