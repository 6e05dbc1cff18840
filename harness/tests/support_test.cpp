#include <gmock/gmock.h>

#include <atomic>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <limits>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/glob.hpp"
#include "support/parallel.hpp"
#include "support/system/system.hpp"
#include "support/text.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

TEST(OutputFile, KeepsExistingFileWithoutCommit) {
    const TemporaryDirectory directory;
    write_file(directory / "a.txt", "old");
    OutputFile(directory / "a.txt").write("new");
    EXPECT_EQ(read_file(directory / "a.txt"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(directory.get_path()), {}), 1);
}

TEST(OutputFile, FollowsSymbolicLink) {
    if (is_windows) GTEST_SKIP() << "libstdc++ cannot create a symbolic link on Windows";
    const TemporaryDirectory directory;
    write_file(directory / "a.txt", "old");
    fs::create_symlink("a.txt", directory / "link");
    write_file(directory / "link", "new");
    EXPECT_EQ(read_file(directory / "a.txt"), "new");
}

TEST(OutputFile, ReportsFullDisk) {
    if (is_windows) GTEST_SKIP() << "Windows has no /dev/full";
    EXPECT_THAT(capture_input_error([] { write_file("/dev/full", "text"); }), HasSubstr("No space left"));
}

TEST(OutputFile, RemovesTemporaryFileOnSignal) {
    const auto interrupt_write = [] {
        bool is_directory_empty = false;
        {
            const TemporaryDirectory directory;
            try {
                OutputFile file(directory / "a.txt");
                std::raise(SIGTERM);
                file.commit();
            } catch (const Interrupted&) {
                is_directory_empty = fs::is_empty(directory.get_path());
            }
        }
        std::_Exit(is_directory_empty ? 0 : 1);
    };
    EXPECT_EXIT(interrupt_write(), ::testing::ExitedWithCode(0), "");
}

TEST(Glob, MatchesWildcardsSetsAndEscapes) {
    using Case = std::pair<std::string_view, std::string_view>;
    for (const auto& [pattern, text] : {Case{"", ""},
                                        {"*", ""},
                                        {"o*t", "oBat"},
                                        {"*a*b", "a/bab"},
                                        {"o?at", "oBat"},
                                        {"alarm[0-3]", "alarm2"},
                                        {"[!a-c]", "d"},
                                        {"[]a-]", "-"},
                                        {"[.[]*", "[1]"},
                                        {R"(\*\[)", "*["},
                                        {"a[1", "a[1"}})
        EXPECT_TRUE(matches_glob(pattern, text)) << pattern;
    for (const auto& [pattern, text] : {Case{"", "a"},
                                        {"?", ""},
                                        {"o*t", "oBats"},
                                        {"obat", "oBat"},
                                        {"alarm[0-3]", "alarm4"},
                                        {"[^a-c]", "b"},
                                        {R"(\*)", "a"},
                                        {R"(\?)", "a"}})
        EXPECT_FALSE(matches_glob(pattern, text)) << pattern;
}

TEST(InputFile, DecompressesGzipAndRejectsTruncatedData) {
    const TemporaryDirectory directory;
    const std::string text(100'000, 'a');
    write_file(directory / "a.gz", text);
    EXPECT_LT(fs::file_size(directory / "a.gz"), 1000);
    EXPECT_EQ(read_file(directory / "a.gz"), text);
    fs::resize_file(directory / "a.gz", fs::file_size(directory / "a.gz") - 2);
    EXPECT_THAT(capture_input_error([&] { read_file(directory / "a.gz"); }),
                HasSubstr("corrupt or truncated"));
}

TEST(InputFile, RejectsDecompressionBomb) {
    const TemporaryDirectory directory;
    write_file(directory / "a.gz", std::string(std::size_t{40} << 20U, ' '));
    EXPECT_THAT(capture_input_error([&] { read_file(directory / "a.gz"); }),
                HasSubstr("compression ratio exceeds 200"));
}

TEST(ParallelFor, RunsEachIndexOnce) {
    std::atomic<std::size_t> sum = 0;
    parallel_for(100, 3, [&](std::size_t index) { sum += index; });
    EXPECT_EQ(sum, 4950);
}

TEST(ParallelFor, RethrowsTaskException) {
    EXPECT_EQ(capture_input_error([] { parallel_for(9, 3, [](std::size_t) { throw InputError("bad"); }); }),
              "bad");
}

TEST(Text, FormatsShortestRoundTripNumber) {
    EXPECT_EQ(format_number(-1776230333), "-1776230333");
    EXPECT_EQ(format_number(-0.0), "-0.0");
    EXPECT_EQ(format_number(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(format_number(0.0001), "0.0001");
    EXPECT_EQ(format_number(0.00001), "1e-05");
}

TEST(Text, SwitchesToScientificNotationOutsideFixedRange) {
    EXPECT_EQ(format_number(std::nextafter(1e-4, 0)), "9.999999999999999e-05");
    EXPECT_EQ(format_number(std::nextafter(1e-4, 1)), "0.00010000000000000002");
    EXPECT_EQ(format_number(-1e-4), "-0.0001");
    EXPECT_EQ(format_number(-9e-5), "-9e-05");
    EXPECT_EQ(format_number(0x1p52 - 0.5), "4503599627370495.5");
}

TEST(Text, WritesIntegersBelow1e18WithoutExponent) {
    EXPECT_EQ(format_number(std::nextafter(1e16, 0)), "9999999999999998");
    EXPECT_EQ(format_number(1e16), "10000000000000000");
    EXPECT_EQ(format_number(-1e17), "-100000000000000000");
    EXPECT_EQ(format_number(std::nextafter(1e18, 0)), "999999999999999872");
    EXPECT_EQ(format_number(1e18), "1e+18");
    EXPECT_EQ(format_number(-1.5e18), "-1.5e+18");
}

TEST(Text, FormatsIntegersWithThousandsSeparators) {
    EXPECT_EQ(format_integer(0), "0");
    EXPECT_EQ(format_integer(999), "999");
    EXPECT_EQ(format_integer(1000), "1,000");
    EXPECT_EQ(format_integer(123'456), "123,456");
    EXPECT_EQ(format_integer(-999), "-999");
    EXPECT_EQ(format_integer(-123'456), "-123,456");
    EXPECT_EQ(format_integer(std::numeric_limits<std::int64_t>::min()), "-9,223,372,036,854,775,808");
}

TEST(Text, RejectsPartialAndOutOfRangeNumbers) {
    EXPECT_EQ(parse_number<int>("-060"), -60);
    for (const char* invalid_text : {"", "1 ", "1.5", "x", "99999999999"})
        EXPECT_FALSE(parse_number<int>(invalid_text)) << invalid_text;
    EXPECT_FALSE(parse_number<double>("1e999"));
}

TEST(Text, EscapesMarkup) {
    EXPECT_EQ(escape_markup("<a b=\"&\">\x01\xff"), "&lt;a b=&quot;&amp;&quot;&gt;?\xEF\xBF\xBD");
}

TEST(ExitStatusPrecedence, RanksBadInputThenMismatchThenUnmodelled) {
    EXPECT_EQ(get_worse_status(ExitStatus::unmodelled, ExitStatus::mismatch), ExitStatus::mismatch);
    EXPECT_EQ(get_worse_status(ExitStatus::ok, ExitStatus::unmodelled), ExitStatus::unmodelled);
    EXPECT_EQ(get_worse_status(ExitStatus::mismatch, ExitStatus::bad_input), ExitStatus::bad_input);
}

}  // namespace
}  // namespace plumbline::testing
